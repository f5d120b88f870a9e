//! One player's input for one tick.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Point;

/// An input as it is sent, merged and logged. 0 is a player who touches nothing.
pub type InputBits = u32;

/// What a player gives in one tick: [`Keys`] or [`Stick`](crate::Stick). The page makes no other, so
/// do not implement it.
pub trait Input: Copy + DeserializeOwned + 'static {
    #[doc(hidden)]
    const LAYOUT: InputLayout;

    /// As it is sent: 5 bits for keys, and 9 for a stick.
    fn to_bits(self) -> u32;

    /// The inverse of `to_bits`. It takes any value.
    fn from_bits(bits: u32) -> Self;

    /// The way that it steers the player, by which `netsim` times how soon an input shows.
    #[doc(hidden)]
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

/// Four directions and an action, from keys, a cross on the screen or a gamepad.
///
/// ```
/// # use kickabout_game as kickabout;
/// use kickabout::Keys;
///
/// let keys = Keys::LEFT | Keys::UP;
/// assert!(keys.has(Keys::UP) && !keys.has(Keys::ACTION));
/// assert_eq!((Keys::UP.push().y, Keys::NONE.push().direction().length()), (-1.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "PlainKeys")]
pub struct Keys(u8);

/// A button in a plain client's map. Programs write `1` and nil as readily as `true` and `false`.
#[derive(Default, Deserialize)]
#[serde(untagged, expecting = "a button must be true or false")]
pub(crate) enum Pressed {
    #[default]
    Nil,
    Flag(bool),
    Number(f64),
}

impl Pressed {
    pub fn is_down(&self) -> bool {
        !matches!(self, Pressed::Nil | Pressed::Flag(false) | Pressed::Number(0.0))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PlainKeys {
    left: Pressed,
    right: Pressed,
    up: Pressed,
    down: Pressed,
    action: Pressed,
}

impl From<PlainKeys> for Keys {
    fn from(PlainKeys { left, right, up, down, action }: PlainKeys) -> Keys {
        let keys = [action, down, up, right, left];
        Keys(keys.iter().fold(0, |bits, key| bits << 1 | u8::from(key.is_down())))
    }
}

impl Keys {
    /// Nothing is pressed.
    pub const NONE: Keys = Keys(0);
    /// Left, while it is held.
    pub const LEFT: Keys = Keys(1);
    /// Right, while it is held.
    pub const RIGHT: Keys = Keys(2);
    /// Up, while it is held.
    pub const UP: Keys = Keys(4);
    /// Down, while it is held.
    pub const DOWN: Keys = Keys(8);
    /// The action, for one tick at each press.
    pub const ACTION: Keys = Keys(16);

    /// Whether any of `key` is among these.
    pub const fn has(self, key: Keys) -> bool {
        self.0 & key.0 != 0
    }

    /// The same as `|`, for constants.
    pub const fn with(self, keys: Keys) -> Keys {
        Keys(self.0 | keys.0)
    }

    /// These, less `keys`.
    pub const fn without(self, keys: Keys) -> Keys {
        Keys(self.0 & !keys.0)
    }

    /// Where the four ways point together. That is no longer than 1, so that a diagonal is no faster.
    pub fn push(self) -> Point {
        let axis = |less, more| f32::from(i8::from(self.has(more)) - i8::from(self.has(less)));
        Point { x: axis(Keys::LEFT, Keys::RIGHT), y: axis(Keys::UP, Keys::DOWN) }.at_most(1.0)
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
        self.push()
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
