//! The free input that an action may carry.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::text::INDEX;

pub(crate) const MAX_FIELDS: usize = 8;
const MAX_CHARACTERS: u16 = 500;

/// A field of an action in which a player may put a value of their own. See
/// [`TurnGame::form`](crate::TurnGame::form), and [`Text`](crate::Text) for an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub wanted: Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Wanted {
    /// One line of up to `max` characters, as people see them. `min` is 0 if it may be blank, or 1.
    Text { min: u16, max: u16 },
    /// A whole one.
    Number { min: i32, max: i32 },
}

impl Field {
    /// One line of 1 to `most` characters, and never over 500. The field's type is
    /// [`Text`](crate::Text).
    pub fn text(name: &'static str, most: u16) -> Field {
        Field { name, wanted: Wanted::Text { min: 1, max: most.min(MAX_CHARACTERS) } }
    }

    /// As [`text`](Field::text), but it may be left blank.
    pub fn optional_text(name: &'static str, most: u16) -> Field {
        Field { name, wanted: Wanted::Text { min: 0, max: most.min(MAX_CHARACTERS) } }
    }

    /// A whole number, in a field of any integer type. The range is cut to what an `i32` holds.
    pub fn number<N>(name: &'static str, range: RangeInclusive<N>) -> Field
    where
        N: TryInto<i32> + PartialOrd + Default,
    {
        let cut = |end: N| {
            let limit = if end < N::default() { i32::MIN } else { i32::MAX };
            end.try_into().unwrap_or(limit)
        };
        let (min, max) = range.into_inner();
        Field { name, wanted: Wanted::Number { min: cut(min), max: cut(max) } }
    }

    /// Its value in an action. It may lie deeper, as it does in an enum's variant.
    pub(crate) fn within<'a>(&self, action: &'a mut Value) -> Option<&'a mut Value> {
        let fields = action.as_object_mut()?;
        if fields.get(self.name).is_some_and(|it| !it.is_object() || it.get(INDEX).is_some()) {
            return fields.get_mut(self.name);
        }
        fields.values_mut().find_map(|inner| self.within(inner))
    }
}
