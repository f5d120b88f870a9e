//! Players' text. It is kept beside the log, with only its index in the state, so that erasing it
//! changes no result.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The key under which a `Text` holds its index, until `spell_out` has put the words there.
pub(crate) const INDEX: &str = "$text";

/// Words in a turn game's action, state or view: the game's own, or a player's.
///
/// The rules hold only a handle to a player's words. Wherever one is in a view or a legal action,
/// the page gets a string in its place, or `null` if that player has been erased.
///
/// ```
/// # use kickabout_game as kickabout;
/// use kickabout::{Field, Text};
///
/// #[derive(PartialEq, serde::Serialize, serde::Deserialize)]
/// struct Answer {
///     text: Text,
/// }
///
/// // What `legal` and `form` might give:
/// let legal = vec![Answer { text: Text::own("No idea") }];
/// let form = vec![Field::text("text", 80)];
/// assert_eq!(legal[0].text.reading(), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text(Words);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
enum Words {
    Own(String),
    Players {
        #[serde(rename = "$text")]
        index: u32,
        reading: u32,
    },
}

impl Text {
    /// The game's own words, such as an answer for a bot to give.
    pub fn own(words: &str) -> Text {
        Text(Words::Own(words.into()))
    }

    /// What [`TurnGame::read`](crate::TurnGame::read) made of a player's words, or `None` for the
    /// game's own.
    pub fn reading(&self) -> Option<u32> {
        match self.0 {
            Words::Own(_) => None,
            Words::Players { reading, .. } => Some(reading),
        }
    }

    pub(crate) fn of_player(index: u32, reading: u32) -> Text {
        Text(Words::Players { index, reading })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerText {
    pub index: u32,
    /// The id of who wrote it, which a replay does not tell.
    #[serde(skip)]
    pub player: String,
    pub text: String,
}

/// Puts the words in place of each handle. `texts` are by rising index.
pub(crate) fn spell_out(value: &mut Value, texts: &[PlayerText]) {
    if let Some(index) = value.get(INDEX).and_then(Value::as_u64) {
        let found = texts.binary_search_by_key(&index, |text| text.index.into());
        *value = found.ok().map(|place| &*texts[place].text).into();
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| spell_out(item, texts)),
        Value::Object(fields) => fields.values_mut().for_each(|field| spell_out(field, texts)),
        _ => {}
    }
}
