//! The settings that a host chooses between matches.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::Rng;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum OptionValue {
    Number(u32),
    Word(String),
}

/// A setting that the host chooses in the lobby. List it in [`Rules::OPTIONS`](crate::Rules::OPTIONS).
///
/// ```
/// # use kickabout_game as kickabout;
/// use kickabout::{OptionSpec, Options};
///
/// const ROUNDS: OptionSpec = OptionSpec::range("rounds", 1..=9, 3);
/// const BOARD: OptionSpec = OptionSpec::words("board", &["small", "large"]);
///
/// let options = Options::default(); // in `start`, this is `setup.options`
/// assert_eq!((ROUNDS.number(&options), BOARD.word(&options)), (3, "small"));
/// ```
#[derive(Clone, Copy)]
pub struct OptionSpec {
    #[doc(hidden)]
    pub name: &'static str,
    allowed: Allowed,
    default_number: u32,
}

#[derive(Clone, Copy)]
enum Allowed {
    Range((u32, u32)),
    Ranges(&'static [(u32, u32)]),
    Words(&'static [&'static str]),
}

impl OptionSpec {
    /// A whole number in the range.
    pub const fn range(name: &'static str, range: RangeInclusive<u32>, default: u32) -> OptionSpec {
        let (min, max) = (*range.start(), *range.end());
        assert!(min <= default && default <= max, "the default must be in the range");
        OptionSpec { name, allowed: Allowed::Range((min, max)), default_number: default }
    }

    /// A whole number in any of these inclusive ranges.
    pub const fn ranges(
        name: &'static str,
        ranges: &'static [(u32, u32)],
        default: u32,
    ) -> OptionSpec {
        OptionSpec { name, allowed: Allowed::Ranges(ranges), default_number: default }
    }

    /// One of the words, of which the first is the default.
    pub const fn words(name: &'static str, words: &'static [&'static str]) -> OptionSpec {
        assert!(!words.is_empty(), "an option needs a word");
        OptionSpec { name, allowed: Allowed::Words(words), default_number: 0 }
    }

    /// The chosen number, or the default in a match from before the option was added.
    pub fn number(&self, options: &Options) -> u32 {
        options.number(self.name).unwrap_or(self.default_number)
    }

    /// The same for an option of words.
    pub fn word(&self, options: &Options) -> &'static str {
        let words = self.allowed_words();
        let chosen = words.iter().find(|&&word| Some(word) == options.word(self.name));
        chosen.or(words.first()).copied().unwrap_or_default()
    }

    #[doc(hidden)]
    pub fn allowed_ranges(&self) -> &[(u32, u32)] {
        match &self.allowed {
            Allowed::Range(range) => std::slice::from_ref(range),
            Allowed::Ranges(ranges) => ranges,
            Allowed::Words(_) => &[],
        }
    }

    #[doc(hidden)]
    pub fn allowed_words(&self) -> &'static [&'static str] {
        if let Allowed::Words(words) = self.allowed { words } else { &[] }
    }

    fn default_value(&self) -> OptionValue {
        let word = self.allowed_words().first();
        word.map_or(OptionValue::Number(self.default_number), |&it| OptionValue::Word(it.into()))
    }

    fn accept(&self, value: &Value) -> Option<OptionValue> {
        if let Some(word) = value.as_str() {
            return self.allowed_words().contains(&word).then(|| OptionValue::Word(word.into()));
        }
        // Some encoders write every number as a float.
        let number = value.as_f64().filter(|number| number.fract() == 0.0)?;
        let fits = |&(min, max): &(u32, u32)| (min.into()..=max.into()).contains(&number);
        self.allowed_ranges().iter().any(fits).then_some(OptionValue::Number(number as u32))
    }

    fn describe(&self) -> String {
        let range = |&(min, max): &(u32, u32)| {
            if min == max { min.to_string() } else { format!("{min} to {max}") }
        };
        let words = self.allowed_words().iter().map(|word| word.to_string());
        self.allowed_ranges().iter().map(range).chain(words).collect::<Vec<_>>().join(" or ")
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum OptionError {
    Unknown { known: String },
    OutOfRange { name: &'static str, allowed: String },
}

/// A checked value for each option of one game. Read each through its [`OptionSpec`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Options(BTreeMap<String, OptionValue>);

#[doc(hidden)]
impl Options {
    pub fn defaults(specs: &[OptionSpec]) -> Options {
        Options(specs.iter().map(|spec| (spec.name.into(), spec.default_value())).collect())
    }

    /// For checks that should not stop at the defaults.
    pub fn random(specs: &[OptionSpec], rng: &mut Rng) -> Options {
        let mut value = |spec: &OptionSpec| match rng.pick(spec.allowed_ranges()) {
            Some(&(min, max)) => {
                Some(OptionValue::Number(min + rng.below((max - min).saturating_add(1))))
            }
            None => Some(OptionValue::Word(rng.pick(spec.allowed_words())?.to_string())),
        };
        Options(specs.iter().filter_map(|it| Some((it.name.into(), value(it)?))).collect())
    }

    /// These options with all of `changes`, or the first fault in them.
    pub fn with(
        &self,
        specs: &[OptionSpec],
        changes: &BTreeMap<String, Value>,
    ) -> Result<Options, OptionError> {
        let mut options = self.clone();
        for (name, value) in changes {
            let Some(spec) = specs.iter().find(|spec| spec.name == name) else {
                let known = specs.iter().map(|spec| spec.name).collect::<Vec<_>>().join(", ");
                return Err(OptionError::Unknown { known });
            };
            let value = spec.accept(value).ok_or_else(|| OptionError::OutOfRange {
                name: spec.name,
                allowed: spec.describe(),
            })?;
            options.0.insert(name.clone(), value);
        }
        Ok(options)
    }

    /// For another version of the game: each value that it still takes, and defaults for the rest.
    pub fn carried_over(&self, specs: &[OptionSpec]) -> Options {
        let value = |spec: &OptionSpec| {
            let kept = self.0.get(spec.name).and_then(|old| spec.accept(&json!(old)));
            (spec.name.into(), kept.unwrap_or_else(|| spec.default_value()))
        };
        Options(specs.iter().map(value).collect())
    }

    /// In the form that `with` takes.
    pub fn values(&self) -> BTreeMap<String, Value> {
        self.0.iter().map(|(name, value)| (name.clone(), json!(value))).collect()
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        match self.0.get(name)? {
            OptionValue::Number(number) => Some(*number),
            OptionValue::Word(_) => None,
        }
    }

    pub fn word(&self, name: &str) -> Option<&str> {
        match self.0.get(name)? {
            OptionValue::Word(word) => Some(word),
            OptionValue::Number(_) => None,
        }
    }
}
