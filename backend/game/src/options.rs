//! The settings that a host chooses between matches.

use std::collections::BTreeMap;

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

pub struct OptionSpec {
    pub name: &'static str,
    pub allowed: Allowed,
}

impl OptionSpec {
    /// Its value, or its default in the options of a match from before it was added.
    pub fn number(&self, options: &Options) -> u32 {
        match self.allowed {
            Allowed::Numbers { default, .. } => options.number(self.name).unwrap_or(default),
            Allowed::Words(_) => 0,
        }
    }
}

pub enum Allowed {
    /// A whole number in any of the inclusive ranges.
    Numbers { ranges: &'static [(u32, u32)], default: u32 },
    /// One of the words. The first is the default.
    Words(&'static [&'static str]),
}

impl Allowed {
    fn default_value(&self) -> OptionValue {
        match self {
            Self::Numbers { default, .. } => OptionValue::Number(*default),
            Self::Words(words) => OptionValue::Word(words[0].into()),
        }
    }

    fn accept(&self, value: &Value) -> Option<OptionValue> {
        match self {
            Self::Numbers { ranges, .. } => {
                // Some encoders write every number as a float.
                let number = value.as_f64().filter(|number| number.fract() == 0.0)?;
                let fits = |&(min, max): &(u32, u32)| (min.into()..=max.into()).contains(&number);
                ranges.iter().any(fits).then_some(OptionValue::Number(number as u32))
            }
            Self::Words(words) => {
                let word = value.as_str().filter(|word| words.contains(word))?;
                Some(OptionValue::Word(word.into()))
            }
        }
    }

    fn describe(&self) -> String {
        let range = |&(min, max): &(u32, u32)| {
            if min == max { min.to_string() } else { format!("{min} to {max}") }
        };
        match self {
            Self::Numbers { ranges, .. } => {
                ranges.iter().map(range).collect::<Vec<_>>().join(" or ")
            }
            Self::Words(words) => words.join(" or "),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum OptionError {
    Unknown { known: String },
    OutOfRange { name: &'static str, allowed: String },
}

/// A checked value for each option of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Options(BTreeMap<String, OptionValue>);

impl Options {
    pub fn defaults(specs: &[OptionSpec]) -> Options {
        Options(specs.iter().map(|spec| (spec.name.into(), spec.allowed.default_value())).collect())
    }

    /// For checks that should not stop at the defaults.
    pub fn random(specs: &[OptionSpec], rng: &mut Rng) -> Options {
        let mut value = |allowed: &Allowed| match allowed {
            Allowed::Numbers { ranges, .. } => {
                let &(least, most) = rng.pick(ranges)?;
                Some(OptionValue::Number(least + rng.below(most - least + 1)))
            }
            Allowed::Words(words) => Some(OptionValue::Word(rng.pick(words)?.to_string())),
        };
        Options(specs.iter().filter_map(|it| Some((it.name.into(), value(&it.allowed)?))).collect())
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
            let value = spec.allowed.accept(value).ok_or_else(|| OptionError::OutOfRange {
                name: spec.name,
                allowed: spec.allowed.describe(),
            })?;
            options.0.insert(name.clone(), value);
        }
        Ok(options)
    }

    /// For another version of the game: each value that it still takes, and defaults for the rest.
    pub fn carried_over(&self, specs: &[OptionSpec]) -> Options {
        let value = |spec: &OptionSpec| {
            let kept = self.0.get(spec.name).and_then(|old| spec.allowed.accept(&json!(old)));
            (spec.name.into(), kept.unwrap_or_else(|| spec.allowed.default_value()))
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
