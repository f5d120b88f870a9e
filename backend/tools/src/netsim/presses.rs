//! How long each press took to show.

use kickabout_game::Point;

use super::recording::{Drawn, Recording};

/// A press is timed only if nothing has pushed that way for longer than any delay.
const FRESH_PRESS_MS: f64 = 700.0;
const SHOWN_PX: f32 = 0.05;
const WAYS: [Point; 4] = [
    Point { x: -1.0, y: 0.0 },
    Point { x: 1.0, y: 0.0 },
    Point { x: 0.0, y: -1.0 },
    Point { x: 0.0, y: 1.0 },
];

pub fn delays_ms(recording: &Recording) -> Vec<f64> {
    // On a grid a turn waits for its corner, which is no fault of the netcode. So there only starts
    // from standing are timed, whichever way they go.
    if recording.truth.first().is_some_and(|truth| truth.stride.is_some()) {
        return delays_along(recording, Point::length);
    }
    WAYS.into_iter().flat_map(|way| delays_along(recording, move |it| it.dot(way))).collect()
}

/// `along` gives how far a heading or a step goes the way that is timed.
fn delays_along(recording: &Recording, along: impl Fn(Point) -> f32) -> Vec<f64> {
    let step = |two: &[Drawn]| Some(along(two[1].scene.own? - two[0].scene.own?));
    let (mut up_since_ms, mut delays_ms) = (Some(f64::MIN), Vec::new());
    for &(at_ms, heading) in &recording.headings {
        if along(heading) <= 0.0 {
            up_since_ms.get_or_insert(at_ms);
        } else if up_since_ms.take().is_some_and(|since_ms| at_ms - since_ms > FRESH_PRESS_MS) {
            let next = recording.frames.partition_point(|frame| frame.at_ms <= at_ms);
            let mut pairs = recording.frames[next.saturating_sub(2)..].windows(2);
            // One who is still moving the other way may have momentum to lose first.
            let stands = |two: &[Drawn]| step(two).is_some_and(|px| px.abs() <= SHOWN_PX);
            if pairs.next().is_some_and(|two| two[1].live && stands(two)) {
                let mut soon = pairs.take_while(|two| two[1].at_ms - at_ms < FRESH_PRESS_MS);
                let shown = soon.find(|two| step(two) > Some(SHOWN_PX));
                delays_ms.extend(shown.map(|two| two[1].at_ms - at_ms));
            }
        }
    }
    delays_ms
}
