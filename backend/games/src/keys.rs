//! One player's input for one tick.

use std::ops::{BitAnd, BitOr, BitOrAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u8);

impl Keys {
    pub const NONE: Keys = Keys(0);
    pub const LEFT: Keys = Keys(1);
    pub const RIGHT: Keys = Keys(2);
    pub const UP: Keys = Keys(4);
    pub const DOWN: Keys = Keys(8);
    /// A one-shot press, such as dropping a bomb. The other keys are held.
    pub const ACTION: Keys = Keys(16);
    /// How many low bits of a byte the keys take.
    pub const BITS: u32 = 5;

    pub const fn from_bits(bits: u8) -> Keys {
        Keys(bits & ((1 << Self::BITS) - 1))
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    pub const fn has(self, key: Keys) -> bool {
        self.0 & key.0 != 0
    }

    pub const fn without(self, keys: Keys) -> Keys {
        Keys(self.0 & !keys.0)
    }

    /// What may be repeated when the next input is missing.
    pub const fn held(self) -> Keys {
        self.without(Self::ACTION)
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
