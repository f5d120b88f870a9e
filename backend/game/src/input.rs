//! One player's input for one tick.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use crate::Point;

/// An input as it is sent, merged and logged. 0 is a player who touches nothing.
pub type InputBits = u32;

pub trait Input: Copy + 'static {
    const LAYOUT: InputLayout;

    fn to_bits(self) -> InputBits;

    /// Must take any value within the layout.
    fn from_bits(bits: InputBits) -> Self;

    /// The way that it steers the player, by which `netsim` times how soon an input shows.
    fn heading(self) -> Point {
        Point::default()
    }
}

/// What the netcode must know of an input. Where it merges several, a press of a button is never
/// lost, and other bits, such as a stick's, come from the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputLayout {
    /// How many low bits it takes: 1 to 29.
    pub width: u32,
    pub buttons: InputBits,
    /// The buttons that act once, such as dropping a bomb. The others are held.
    pub one_shots: InputBits,
}

impl InputLayout {
    /// Every bit that an input may have.
    pub const fn mask(self) -> InputBits {
        (1 << self.width) - 1
    }

    /// What may be repeated when the next input is missing.
    pub const fn held(self, input: InputBits) -> InputBits {
        input & !self.one_shots
    }

    /// The buttons that have gone down.
    pub const fn presses(self, before: InputBits, input: InputBits) -> InputBits {
        input & !before & self.buttons
    }
}

/// A ready-made input: four directions and an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u8);

impl Keys {
    pub const NONE: Keys = Keys(0);
    pub const LEFT: Keys = Keys(1);
    pub const RIGHT: Keys = Keys(2);
    pub const UP: Keys = Keys(4);
    pub const DOWN: Keys = Keys(8);
    /// It acts once. The other keys are held.
    pub const ACTION: Keys = Keys(16);

    pub const fn has(self, key: Keys) -> bool {
        self.0 & key.0 != 0
    }

    pub const fn with(self, keys: Keys) -> Keys {
        Keys(self.0 | keys.0)
    }

    pub const fn without(self, keys: Keys) -> Keys {
        Keys(self.0 & !keys.0)
    }
}

impl Input for Keys {
    const LAYOUT: InputLayout =
        InputLayout { width: 5, buttons: 0b11111, one_shots: Keys::ACTION.0 as InputBits };

    fn to_bits(self) -> InputBits {
        self.0.into()
    }

    fn from_bits(bits: InputBits) -> Keys {
        Keys((bits & Self::LAYOUT.mask()) as u8)
    }

    fn heading(self) -> Point {
        let axis = |less, more| f32::from(i8::from(self.has(more)) - i8::from(self.has(less)));
        Point { x: axis(Keys::LEFT, Keys::RIGHT), y: axis(Keys::UP, Keys::DOWN) }
    }
}

impl BitOr for Keys {
    type Output = Keys;

    fn bitor(self, other: Keys) -> Keys {
        Keys(self.0 | other.0)
    }
}

impl BitOrAssign for Keys {
    fn bitor_assign(&mut self, other: Keys) {
        self.0 |= other.0;
    }
}

impl BitAnd for Keys {
    type Output = Keys;

    fn bitand(self, other: Keys) -> Keys {
        Keys(self.0 & other.0)
    }
}
