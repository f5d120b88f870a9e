//! The `--name value` pairs of a task.

use std::str::FromStr;

use anyhow::{Context, Result, bail};

pub struct Flags<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Flags<'a> {
    pub fn parse(args: &[&'a str], known: &[&str]) -> Result<Flags<'a>> {
        let pair = |words: &[&'a str]| match *words {
            [name, value] if known.contains(&name) => Ok((name, value)),
            _ => {
                bail!("cannot read `{}`; give a value for {}", words.join(" "), known.join(" or "))
            }
        };
        Ok(Flags(args.chunks(2).map(pair).collect::<Result<_>>()?))
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let given = self.0.iter().rfind(|(flag, _)| *flag == name);
        given
            .map(|(_, value)| value.parse().ok().context(format!("{name} cannot be {value}")))
            .transpose()
    }
}
