//! Hides corrections: when news changes where something was, the difference goes into an offset
//! that fades.

use kickabout_games::{Point, RealtimeView, TICK_MS};

use super::timeline::Moment;

const HALF_LIFE_MS: f64 = 60.0;
/// The fastest that the drawing clock runs. Any more progress than that is a jump to hide.
const MAX_CLOCK_RATE: f64 = 1.25;
/// A smaller offset is dropped, so that things come to rest.
const NEGLIGIBLE_PX: f32 = 0.01;

#[derive(Clone, Copy, Default)]
struct Body {
    /// Where the timeline put it in the last frame.
    position: Option<Point>,
    offset: Point,
}

#[derive(Default)]
pub struct Corrections {
    bodies: Vec<Body>,
    scene: Option<u8>,
    tick: f64,
    drawn_ms: f64,
}

impl Corrections {
    /// The moment at `tick`, with each body moved by its offset.
    pub fn smooth<View: RealtimeView>(
        &mut self,
        tick: f64,
        now_ms: f64,
        moment_at: impl Fn(f64) -> Option<Moment<View>>,
    ) -> Option<Moment<View>> {
        let elapsed_ms = (now_ms - self.drawn_ms).max(0.0);
        let mut moment = moment_at(tick)?;
        // The last frame, as it would be drawn with what is known now.
        let mut revised = moment_at(self.tick.max(tick - elapsed_ms * MAX_CLOCK_RATE / TICK_MS))?;
        let scene = Some(moment.frame.view.scene());
        if scene != self.scene || scene != Some(revised.frame.view.scene()) {
            self.bodies.clear();
        }
        self.bodies.resize(moment.players.len() + 1, Body::default());
        let kept = decay(elapsed_ms);
        for ((body, drawn), revised) in
            self.bodies.iter_mut().zip(moment.bodies()).zip(revised.bodies())
        {
            let error = body.position.zip(*revised).map(|(was, revised)| was - revised);
            let offset = error.map(|error| (body.offset + error) * kept);
            body.offset =
                offset.filter(|offset| offset.length() > NEGLIGIBLE_PX).unwrap_or_default();
            body.position = *drawn;
            *drawn = drawn.map(|position| position + body.offset);
        }
        (self.scene, self.tick, self.drawn_ms) = (scene, tick, now_ms);
        Some(moment)
    }
}

/// About `0.5 ^ (elapsed / half-life)`, without `powf`, which differs between targets.
fn decay(elapsed_ms: f64) -> f32 {
    let x = elapsed_ms / HALF_LIFE_MS * std::f64::consts::LN_2;
    (1.0 / (1.0 + x + x * x / 2.0 + x * x * x / 6.0)) as f32
}
