//! One thread's loop: admits rooms, reads the sockets that are ready, and gives each player its pulse.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kickabout_client::{Endpoint, Error};
use kickabout_game::Rng;
use tokio::task::JoinSet;
use tokio::time::{timeout, timeout_at};
use tokio_tungstenite::tungstenite;

use super::args::{BenchArgs, Plan};
use super::connection::{Arrival, Connection};
use super::join::{Joined, join_room, leave};
use super::player::Player;
use super::ready::Ready;
use super::tally::{Measured, Tally};

const PLAYERS_JOINING_AT_ONCE: u32 = 100;
/// A room then starts without its missing channels, and measuring without its missing matches.
const PATIENCE: Duration = Duration::from_secs(10);
const JOINING_STEP: Duration = Duration::from_millis(2);
const MAX_PULSING: Duration = Duration::from_millis(16);
const PROGRESS_STEP: Duration = Duration::from_millis(250);
/// Its multiples spread evenly over 0 to 1, however many are taken.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// One thread's part of a run.
pub struct Share<'a> {
    pub players: u32,
    /// It alone prints.
    pub is_first: bool,
    /// How many threads are still admitting players.
    pub gathering: &'a AtomicUsize,
}

pub async fn run(args: &BenchArgs, plan: &Plan, endpoint: Endpoint, share: Share<'_>) -> Measured {
    let mut crowd = Crowd::new(plan);
    let bar = |stage, length| progress_bar(share.is_first && !args.json, stage, length);
    let joining = bar("Joining", share.players.into());
    let shut_out = crowd.gather(args, share.players, endpoint, &joining).await;
    share.gathering.fetch_sub(1, Ordering::Relaxed);
    let patience = crowd.origin + Duration::from_secs(args.join_timeout) + 3 * PATIENCE;
    while share.gathering.load(Ordering::Relaxed) > 0 && Instant::now() < patience {
        crowd.serve_until(Instant::now() + JOINING_STEP).await;
    }
    drop(joining);
    if crowd.players.is_empty() {
        return Measured { shut_out, ..Measured::default() };
    }
    let join_seconds = crowd.origin.elapsed().as_secs_f64();
    crowd.play(args.warm_up, &bar("Warming up", args.warm_up)).await;

    let refusals = std::mem::take(&mut crowd.tally.refusals);
    crowd.tally = Tally { refusals, ..Tally::default() };
    for player in &mut crowd.players {
        (player.snapshots, player.snapshots_by_udp) = (0, 0);
    }
    let mark = |line| (share.is_first && args.json).then(|| eprintln!("{line}"));
    mark("measuring");
    let seconds = crowd.play(args.seconds, &bar("Measuring", args.seconds)).await;
    mark("done");

    crowd.count_open_gaps();
    let players = crowd.players.iter().map(Player::served).collect();
    let sockets = crowd.players.into_iter().filter_map(|player| player.connection.into_socket());
    let goodbyes: Vec<_> = sockets.map(|socket| tokio::spawn(leave(socket))).collect();
    let _ = timeout(PATIENCE, join_all(goodbyes)).await;
    Measured { players, tally: crowd.tally, seconds, join_seconds, shut_out }
}

fn progress_bar(is_shown: bool, stage: &'static str, length: u64) -> ProgressBar {
    let bar = if is_shown { ProgressBar::new(length) } else { ProgressBar::hidden() };
    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_message(stage).with_finish(ProgressFinish::AndClear)
}

struct Crowd<'a> {
    plan: &'a Plan,
    origin: Instant,
    players: Vec<Player>,
    pulses: BinaryHeap<Reverse<(Instant, usize)>>,
    ready: Arc<Ready>,
    /// The rooms whose first match waits for their channels, each with the time that it gives up.
    unstarted: Vec<(Range<usize>, Instant)>,
    frames: Vec<Arrival>,
    rng: Rng,
    tally: Tally,
}

impl Crowd<'_> {
    fn new(plan: &Plan) -> Crowd<'_> {
        Crowd {
            plan,
            origin: Instant::now(),
            players: Vec::new(),
            pulses: BinaryHeap::new(),
            ready: Arc::default(),
            unstarted: Vec::new(),
            frames: Vec::new(),
            rng: Rng::from_number(0),
            tally: Tally::default(),
        }
    }

    /// Joins rooms while the earlier ones play. Gives the reason if some players were left out.
    async fn gather(
        &mut self,
        args: &BenchArgs,
        players: u32,
        endpoint: Endpoint,
        bar: &ProgressBar,
    ) -> Option<String> {
        let deadline = Instant::now() + Duration::from_secs(args.join_timeout);
        let rooms_at_once = PLAYERS_JOINING_AT_ONCE.div_ceil(self.plan.room_size) as usize;
        let (mut outside, mut joining, mut failure) = (players, JoinSet::new(), None);
        while !joining.is_empty() || outside > 0 && failure.is_none() {
            while outside > 0 && failure.is_none() && joining.len() < rooms_at_once {
                let size = outside.min(self.plan.room_size);
                outside -= size;
                let join = join_room(endpoint.clone(), self.plan.clone(), size);
                joining.spawn(timeout_at(deadline.into(), join));
            }
            self.serve_until(Instant::now() + JOINING_STEP).await;
            while let Some(result) = joining.try_join_next() {
                let reason = match result {
                    Ok(Ok(Ok(members))) => {
                        self.admit(members);
                        continue;
                    }
                    Ok(Ok(Err(error))) => explain(&error),
                    Ok(Err(_)) => format!("--join-timeout of {} s has passed", args.join_timeout),
                    Err(panic) => panic.to_string(),
                };
                failure.get_or_insert(reason);
            }
            self.start_ready_rooms();
            bar.set_position(self.players.len() as u64);
        }
        let deadline = Instant::now() + 2 * PATIENCE;
        let is_waiting = |player: &Player| !player.has_played && player.connection.is_open();
        while self.plan.workload.game().is_some()
            && self.players.iter().any(is_waiting)
            && (self.tally.refusals.count == 0 || !self.unstarted.is_empty())
            && Instant::now() < deadline
        {
            self.serve_until(Instant::now() + JOINING_STEP).await;
            self.start_ready_rooms();
        }
        failure
    }

    fn admit(&mut self, members: Vec<Joined>) {
        let (now, first) = (Instant::now(), self.players.len());
        for Joined { player, socket, link } in members {
            let index = self.players.len();
            // Browsers are not in step with the server's tick, nor with one another.
            let share = (index as f64 * GOLDEN_RATIO).fract();
            if let Some(period) = self.plan.period {
                let due = self.origin + first_pulse(now - self.origin, period, share);
                self.pulses.push(Reverse((due, index)));
            }
            let connection = Connection::new(socket, link, |it| self.ready.waker(index, it));
            self.players.push(Player::new(
                player,
                connection,
                self.plan.workload,
                share,
                self.ms(now),
            ));
        }
        if self.plan.workload.game().is_some() {
            self.unstarted.push((first..self.players.len(), now + PATIENCE));
        }
    }

    fn start_ready_rooms(&mut self) {
        let now = Instant::now();
        self.unstarted.retain(|(members, deadline)| {
            let members = &mut self.players[members.clone()];
            let waits = now < *deadline
                && members.iter().any(|member| member.connection.is_opening_channel());
            if let Some(host) = members.first_mut().filter(|_| !waits) {
                host.start_match(&mut self.tally);
            }
            waits
        });
    }

    /// Gives the seconds that it really took.
    async fn play(&mut self, seconds: u64, bar: &ProgressBar) -> f64 {
        let start = Instant::now();
        let end = start + Duration::from_secs(seconds);
        while Instant::now() < end {
            self.serve_until(end.min(Instant::now() + PROGRESS_STEP)).await;
            bar.set_position(start.elapsed().as_secs());
        }
        start.elapsed().as_secs_f64()
    }

    async fn serve_until(&mut self, end: Instant) {
        loop {
            let woke = Instant::now();
            self.pulse_until(woke);
            // If pulses alone fill the time, the sockets must still be read.
            let limit = woke + MAX_PULSING;
            for (index, transport) in self.ready.take() {
                // A tick's snapshots come in one burst, which must not hold the inputs up.
                self.players[index].connection.receive(transport, &mut self.frames);
                self.hear(index);
                self.pulse_until(limit.min(Instant::now()));
            }
            let now = Instant::now();
            self.tally.busy_ms += (now - woke).as_secs_f64() * 1000.0;
            let next = self.pulses.peek().map_or(end, |&Reverse((due, _))| due.min(end));
            if next > now && self.ready.is_empty() {
                let _ = timeout_at(next.into(), self.ready.wait()).await;
            } else {
                // The runtime looks at the sockets only when this task steps aside.
                tokio::task::yield_now().await;
            }
            if Instant::now() >= end {
                return;
            }
        }
    }

    fn hear(&mut self, index: usize) {
        for (frame, transport, arrived) in self.frames.drain(..) {
            let arrived_ms = (arrived - self.origin).as_secs_f64() * 1000.0;
            self.players[index].hear(&frame, transport, arrived_ms, &mut self.tally);
        }
    }

    fn pulse_until(&mut self, limit: Instant) {
        let Some(period) = self.plan.period else { return };
        while let Some(&Reverse((due, index))) = self.pulses.peek()
            && due <= limit
        {
            let now = Instant::now();
            self.tally.lateness.record((now - due).as_secs_f64() * 1000.0);
            // Pulses that were missed are not made up for.
            let due = due + period * (now - due).div_duration_f64(period) as u32;
            self.pulses.pop();
            self.pulses.push(Reverse((due + period, index)));
            let (due_ms, now_ms) = (self.ms(due), self.ms(now));
            self.players[index].connection.advance(now, &mut self.frames);
            self.hear(index);
            self.players[index].pulse(due_ms, now_ms, &mut self.rng, &mut self.tally);
        }
    }

    /// A stall that lasts to the end has no later snapshot to measure it by.
    fn count_open_gaps(&mut self) {
        for index in 0..self.players.len() {
            self.players[index].connection.advance(Instant::now(), &mut self.frames);
            self.hear(index);
        }
        let (now_ms, longest_ms) =
            (self.ms(Instant::now()), self.tally.gaps.max_ms().unwrap_or(0.0));
        let gaps = self.players.iter().filter_map(|player| player.open_gap_ms(now_ms));
        gaps.filter(|&ms| ms > longest_ms).for_each(|ms| self.tally.gaps.record(ms));
    }

    fn ms(&self, time: Instant) -> f64 {
        (time - self.origin).as_secs_f64() * 1000.0
    }
}

/// The next time that lies `share` of the way through a period.
fn first_pulse(elapsed: Duration, period: Duration, share: f64) -> Duration {
    period.mul_f64((elapsed.div_duration_f64(period) - share).ceil() + share)
}

fn explain(error: &Error) -> String {
    match error {
        Error::WebSocket(tungstenite::Error::Http(response)) => {
            let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
            format!("the server refused the WebSocket with {} {body:.300}", response.status())
        }
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_first_sends_within_one_period_of_joining() {
        let ms = Duration::from_millis;
        assert_eq!(first_pulse(ms(100), ms(1000), 0.25), ms(250));
        assert_eq!(first_pulse(ms(300), ms(1000), 0.25), ms(1250));
    }
}
