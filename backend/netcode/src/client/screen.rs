//! Composes a frame from the timeline.
//!
//! Things that meet, such as a ball and those who hit it, must share one moment, so a view that can
//! be predicted whole is drawn by the play clock. In any other only the own player is, and the rest
//! is drawn by the buffer clock.

use kickabout_game::any::View;
use kickabout_game::{InputBits, Point, Seat, TICK_MS};

use super::ball_snap::BallSnap;
use super::corrections::Corrections;
use super::sampler::Sampler;
use super::smoothing::{Sighting, Smoothing, Walker};
use super::timeline::{Moment, Timeline};
use crate::{Frame, Picture};

const MAX_EXTRAPOLATION_TICKS: f64 = 6.0;
const MAX_PREDICTION_TICKS: f64 = 45.0;

/// What one frame is drawn from.
pub struct Sources<'a> {
    pub timeline: &'a Timeline,
    pub sampler: &'a Sampler,
    pub seat: Option<Seat>,
    pub buffer_tick: f64,
    pub play_tick: f64,
    pub predicting: bool,
    pub ball_snap: bool,
}

/// A picture, and what the meters need to know of it.
pub struct Composed {
    pub picture: Picture<View>,
    /// Where the own or watched player is drawn, and whether they should be moving.
    pub watched: (Option<Point>, bool),
    /// The sequence number of the last input whose effect is in the picture's view.
    pub shown_input: u16,
    /// The same for the own player's movement, which leads into the next tick.
    pub moving_input: Option<u16>,
}

/// What is drawn by one clock.
#[derive(Default)]
struct Layer {
    corrections: Corrections,
    tick: f64,
}

impl Layer {
    fn draw(
        &mut self,
        timeline: &Timeline,
        tick: f64,
        own_input: impl Fn(u64) -> Option<(Seat, InputBits)> + Copy,
        now_ms: f64,
    ) -> Option<Moment> {
        self.tick = self.tick.max(tick);
        self.corrections.smooth(self.tick, now_ms, |tick| timeline.at(tick, own_input))
    }
}

#[derive(Default)]
pub struct Screen {
    pub smoothing: Smoothing,
    play: Layer,
    surroundings: Layer,
    ball_snap: BallSnap,
    walkers: Vec<Option<Walker>>,
    scene: u8,
}

impl Screen {
    pub fn compose(&mut self, sources: &Sources, now_ms: f64) -> Option<Composed> {
        let Sources { timeline, sampler, seat, buffer_tick, play_tick, predicting, .. } = *sources;
        let newest = timeline.newest()?;
        let (newest_tick, newest) = (newest.tick as f64, &newest.frame);
        let is_whole = newest.view.is_predicted_whole();
        let limit =
            newest_tick + if predicting { MAX_PREDICTION_TICKS } else { MAX_EXTRAPOLATION_TICKS };
        let predicted_seat = seat.filter(|_| predicting || self.play.tick > limit);
        let own_input = |tick| Some((predicted_seat?, sampler.input_at(tick)));
        if sources.ball_snap && predicting && self.ball_snap.is_due(&newest.view, seat) {
            self.play.corrections.snap_ball();
        }
        let played = self.play.draw(timeline, play_tick.min(limit), own_input, now_ms)?;
        self.ball_snap.record_frame(&newest.view, &played.frame.view, seat);

        let (mut moment, own) = if is_whole {
            (played, None)
        } else {
            let tick = buffer_tick.min(newest_tick + MAX_EXTRAPOLATION_TICKS);
            let moment = self.surroundings.draw(timeline, tick, |_| None, now_ms)?;
            let same_scene = played.frame.view.scene() == moment.frame.view.scene();
            (moment, seat.filter(|_| same_scene).zip(Some(played)))
        };
        let watched = moment.frame.view.focus().or(seat).unwrap_or(0);
        let mut watched_moves = moment.frame.view.is_moving(watched);

        if std::mem::replace(&mut self.scene, moment.frame.view.scene()) != self.scene {
            self.walkers.clear();
        }
        self.walkers.resize(moment.players.len(), None);
        let newest_places = newest.view.players();
        for ((player, drawn), walker) in (0..).zip(&mut moment.players).zip(&mut self.walkers) {
            let index = usize::from(player);
            let (mut on_time, mut latest) = (&moment.frame.view, &newest.view);
            let mut place = newest_places.get(index).copied().flatten();
            if let Some((_, played)) =
                own.as_ref().filter(|&&(own, _)| own == player && drawn.is_some())
            {
                *drawn = played.players.get(index).copied().flatten().or(*drawn);
                on_time = &played.frame.view;
                if predicted_seat.is_some() {
                    (latest, place) = (on_time, on_time.players().get(index).copied().flatten());
                }
            }
            let stride = latest.stride(player).filter(|_| latest.scene() == self.scene);
            let (Some(on_timeline), Some(newest_place), Some(stride)) = (*drawn, place, stride)
            else {
                *walker = None;
                continue;
            };
            let interval_ms = f64::from(newest.interval) * TICK_MS;
            let sighting = Sighting { newest: newest_place, stride, on_timeline, interval_ms };
            let walker = walker.get_or_insert(Walker::standing_at(newest_place));
            *drawn = Some(walker.place(self.smoothing, &sighting, now_ms));
            if player == watched {
                let source = if self.smoothing == Smoothing::Timeline { on_time } else { latest };
                watched_moves = source.is_moving(player);
            }
        }

        let predicted_input =
            predicted_seat.filter(|_| is_whole).and_then(|_| sampler.sequence_at(moment.tick));
        let next_tick = self.play.tick as u64 + 1;
        let moving_input = match predicted_seat {
            Some(_) => sampler.sequence_at(next_tick),
            None => seat.and(timeline.applied_by(next_tick)),
        };
        let Frame { hold, flight, view, .. } = moment.frame;
        Some(Composed {
            watched: (
                moment.players.get(usize::from(watched)).copied().flatten(),
                hold.is_none() && watched_moves,
            ),
            shown_input: predicted_input.unwrap_or(moment.applied),
            moving_input,
            picture: Picture {
                tick: self.play.tick,
                buffer_tick,
                view_tick: moment.tick,
                flight,
                live: hold.is_none() && seat.is_some_and(|seat| view.is_live(seat)),
                hold,
                players: moment.players,
                ball: moment.ball,
                newest: newest_places.into_iter().chain([newest.view.ball()]).flatten().collect(),
                correction_px: self
                    .play
                    .corrections
                    .largest_px()
                    .max(self.surroundings.corrections.largest_px()),
                scores: view.scores(),
                view,
            },
        })
    }
}
