//! Hides corrections: when news changes where something was, the difference goes into an offset
//! that fades.

use kickabout_game::{Point, TICK_MS};

use super::timeline::Moment;

const HALF_LIFE_MS: f64 = 60.0;
/// Players act on where the ball is drawn, so it must be true sooner than it is smooth.
const BALL_HALF_LIFE_MS: f64 = 15.0;
/// The fastest that the drawing clock runs. Any more progress than that is a jump to hide.
const MAX_CLOCK_RATE: f64 = 1.25;
/// Half again the fastest ball. A large offset fades no faster, so the eye can follow it.
const MAX_PX_PER_TICK: f64 = 36.0;
/// A smaller offset is dropped, so that things come to rest.
const NEGLIGIBLE_PX: f32 = 0.01;

/// One body in the last frame.
#[derive(Clone, Copy)]
struct Body {
    /// Where the timeline put it.
    position: Point,
    offset: Point,
}

#[derive(Default)]
pub struct Corrections {
    /// The players, then the ball.
    bodies: Vec<Option<Body>>,
    scene: Option<u8>,
    tick: f64,
    drawn_ms: f64,
    largest_px: f32,
}

impl Corrections {
    /// The next frame has the ball where it truly is.
    pub fn snap_ball(&mut self) {
        if let Some(ball) = self.bodies.last_mut() {
            *ball = None;
        }
    }

    /// The largest correction that the last frame had to hide.
    pub fn largest_px(&self) -> f32 {
        self.largest_px
    }

    /// The moment at `tick`, with each body moved by its offset.
    pub fn smooth(
        &mut self,
        tick: f64,
        now_ms: f64,
        moment_at: impl Fn(f64) -> Option<Moment>,
    ) -> Option<Moment> {
        let elapsed_ms = (now_ms - self.drawn_ms).max(0.0);
        let mut moment = moment_at(tick)?;
        // The last frame, as it would be drawn with what is known now.
        let mut revised = moment_at(self.tick.max(tick - elapsed_ms * MAX_CLOCK_RATE / TICK_MS))?;
        let scene = Some(moment.frame.view.scene());
        if scene != self.scene {
            self.bodies.clear();
        }
        self.bodies.resize(moment.players.len() + 1, None);
        self.largest_px = 0.0;
        let reach = (MAX_PX_PER_TICK * elapsed_ms / TICK_MS) as f32;
        let half_lives = std::iter::repeat_n(HALF_LIFE_MS, moment.players.len());
        let kept = half_lives.chain([BALL_HALF_LIFE_MS]).map(|ms| decay(elapsed_ms / ms));
        for (((body, drawn), revised), kept) in
            self.bodies.iter_mut().zip(moment.bodies()).zip(revised.bodies()).zip(kept)
        {
            let mut offset = Point::default();
            if let (Some(last), Some(position), Some(revised)) = (*body, *drawn, *revised) {
                let error = last.position - revised;
                self.largest_px = self.largest_px.max(error.length());
                offset = (last.offset + error) * kept;
                let step = position + offset - (last.position + last.offset);
                if step.length() > reach {
                    offset = offset - step * (1.0 - reach / step.length());
                }
            }
            let offset = if offset.length() > NEGLIGIBLE_PX { offset } else { Point::default() };
            *body = drawn.map(|position| Body { position, offset });
            *drawn = drawn.map(|position| position + offset);
        }
        (self.scene, self.tick, self.drawn_ms) = (scene, tick, now_ms);
        Some(moment)
    }
}

/// About `0.5 ^ half_lives`, without `powf`, which differs between targets.
fn decay(half_lives: f64) -> f32 {
    let x = half_lives * std::f64::consts::LN_2;
    (1.0 / (1.0 + x + x * x / 2.0 + x * x * x / 6.0)) as f32
}
