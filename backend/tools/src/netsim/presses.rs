//! How long each press took to show.

use kickabout_game::Point;

use super::recording::{Drawn, Recording};

/// A press is timed only if nothing has been pressed for longer than any delay.
const FRESH_PRESS_MS: f64 = 700.0;
const SHOWN_PX: f32 = 0.05;

/// Only starts from standing are timed. A turn may wait for its corner, or for momentum to fade,
/// which is no fault of the netcode.
pub fn delays_ms(recording: &Recording) -> Vec<f64> {
    let moves = |two: &[Drawn]| Some((two[1].scene.own? - two[0].scene.own?).length() > SHOWN_PX);
    let (mut idle_since_ms, mut delays_ms) = (Some(f64::MIN), Vec::new());
    for &(at_ms, heading) in &recording.headings {
        if heading == Point::default() {
            idle_since_ms.get_or_insert(at_ms);
        } else if idle_since_ms.take().is_some_and(|since_ms| at_ms - since_ms > FRESH_PRESS_MS) {
            let next = recording.frames.partition_point(|frame| frame.at_ms <= at_ms);
            let mut pairs = recording.frames[next.saturating_sub(2)..].windows(2);
            if pairs.next().is_some_and(|two| two[1].live && moves(two) == Some(false)) {
                let mut soon = pairs.take_while(|two| two[1].at_ms - at_ms < FRESH_PRESS_MS);
                let shown = soon.find(|two| moves(two) == Some(true));
                delays_ms.extend(shown.map(|two| two[1].at_ms - at_ms));
            }
        }
    }
    delays_ms
}
