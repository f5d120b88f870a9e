//! A ready-made input: a stick and a button.

use serde::Deserialize;

use crate::input::Pressed;
use crate::{Input, InputBits, InputLayout, Point};

/// From the middle to the edge.
const STEPS: f32 = 7.0;
const BUTTON: InputBits = 1 << 8;

/// A stick and a button that is held, from keys, a stick on the screen or a gamepad.
///
/// ```
/// # use kickabout_game as kickabout;
/// use kickabout::{Point, Stick};
///
/// let stick = Stick::new(Point { x: 0.0, y: -5.0 }, true);
/// assert_eq!((stick.push(), stick.button()), (Point { x: 0.0, y: -1.0 }, true));
/// ```
// Each axis takes four bits, in two's complement, and the button the one above them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "PlainStick")]
pub struct Stick(u16);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PlainStick {
    x: Option<f32>,
    y: Option<f32>,
    #[serde(alias = "action")]
    kick: Pressed,
}

impl From<PlainStick> for Stick {
    fn from(PlainStick { x, y, kick }: PlainStick) -> Stick {
        Stick::new(Point { x: x.unwrap_or(0.0), y: y.unwrap_or(0.0) }, kick.is_down())
    }
}

impl Stick {
    /// Each axis of `push` is from -1 to 1, with y pointing down.
    pub fn new(push: Point, button: bool) -> Stick {
        let axis = |value: f32| {
            let steps = (value.clamp(-1.0, 1.0) * STEPS + 0.5_f32.copysign(value)) as i8;
            u16::from(steps.cast_unsigned() & 0xf)
        };
        Stick(axis(push.x) | axis(push.y) << 4 | u16::from(button) << 8)
    }

    /// Where it points. That is no longer than 1, so that a diagonal is no faster.
    pub fn push(self) -> Point {
        let axis = |bits: u16| f32::from((bits as u8).cast_signed() >> 4) / STEPS;
        Point { x: axis(self.0 << 4), y: axis(self.0) }.at_most(1.0)
    }

    /// Whether the button is down.
    pub fn button(self) -> bool {
        self.to_bits() & BUTTON != 0
    }
}

impl Input for Stick {
    const LAYOUT: InputLayout = InputLayout { width: 9, buttons: BUTTON, one_shots: 0 };

    fn to_bits(self) -> InputBits {
        self.0.into()
    }

    fn from_bits(bits: InputBits) -> Stick {
        Stick((bits & Self::LAYOUT.mask()) as u16)
    }

    fn heading(self) -> Point {
        self.push()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_push_comes_back_within_half_a_step_and_never_longer_than_one() {
        assert_eq!(Stick::new(Point { x: -1.0, y: 0.3 }, true).to_bits(), 0x129);
        assert_eq!(Stick::new(Point { x: 0.0, y: -9.0 }, false).push(), Point { x: 0.0, y: -1.0 });
        for stick in (0..=Stick::LAYOUT.mask()).map(Stick::from_bits) {
            assert!(stick.push().length() < 1.001);
            let again = Stick::new(stick.push(), stick.button());
            assert!((again.push() - stick.push()).length() < 0.75 / STEPS);
            assert_eq!(again.button(), stick.button());
        }
    }
}
