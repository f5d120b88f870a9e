//! The command line.

use std::path::{PathBuf, absolute};

use anyhow::{Context, Result, bail, ensure};

use super::cases::{self, Case};

const CAPACITY: &str = "capacity";

pub struct Options {
    pub binary: Option<PathBuf>,
    pub load_binary: Option<PathBuf>,
    pub cases: Vec<Case>,
    pub capacity: bool,
    pub repeats: u32,
    pub seconds: u32,
}

pub fn help() -> String {
    format!(
        "Usage: cargo xtask bench [FLAGS]

  --binary PATH       Measure this server, and make no release build
  --load-binary PATH  Take `kickabout bench` from here [default: the server]
  --only CASE,...     Run only these cases
  --repeats N         Runs of each case [default: 3]
  --seconds S         How long each run measures [default: 5]

Cases: {}, {CAPACITY}
The number is that of the players, and can be changed.",
        cases::ALL.map(Case::name).join(", ")
    )
}

impl Options {
    pub fn parse(args: &[&str]) -> Result<Options> {
        let mut options = Options {
            binary: None,
            load_binary: None,
            cases: cases::ALL.into(),
            capacity: true,
            repeats: 3,
            seconds: 5,
        };
        for pair in args.chunks(2) {
            let count = |text: &str| {
                let count = text.parse().ok().filter(|count| (1..=3600).contains(count));
                count.with_context(|| format!("{} takes a number from 1 to 3600", pair[0]))
            };
            match *pair {
                ["--binary", path] => options.binary = Some(absolute(path)?),
                ["--load-binary", path] => options.load_binary = Some(absolute(path)?),
                ["--repeats", text] => options.repeats = count(text)?,
                ["--seconds", text] => options.seconds = count(text)?,
                ["--only", names] => {
                    options.capacity = names.split(',').any(|name| name == CAPACITY);
                    let names = names.split(',').filter(|&name| name != CAPACITY);
                    options.cases = names.map(case).collect::<Result<_>>()?;
                }
                _ => bail!("cannot read `{}`\n\n{}", pair.join(" "), help()),
            }
        }
        Ok(options)
    }
}

fn case(name: &str) -> Result<Case> {
    let players = name.rsplit('-').next().and_then(|count| count.parse().ok()).unwrap_or(0);
    let mut known = cases::ALL.into_iter().map(|case| Case { players, ..case });
    let case = known.find(|case| case.name() == name);
    let case = case.with_context(|| format!("there is no case `{name}`\n\n{}", help()))?;
    let size = case.work.room_size();
    ensure!(players > 0 && players.is_multiple_of(size), "`{name}` must fill rooms of {size}");
    Ok(case)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cases_are_chosen_by_name() -> Result<()> {
        for known in cases::ALL {
            assert_eq!(case(&known.name())?, known);
        }
        let options = Options::parse(&["--only", "geckos-6,join-100"])?;
        assert_eq!(options.cases, [cases::volleyball(cases::Subject::Geckos, 6), cases::JOIN]);
        assert!(!options.capacity);
        for bad in
            [&["--only", "udp-7"][..], &["--only", "tcp"], &["--repeats", "0"], &["--seconds"]]
        {
            assert!(Options::parse(bad).is_err(), "{bad:?}");
        }
        Ok(())
    }
}
