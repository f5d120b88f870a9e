//! The limits that an operator can set, and what enforces them. `docs/limits.md` lists them.
//! Time is always an argument here, so a shard that uses them stays pure.

mod gate;
mod pass;
mod rate;
#[cfg(test)]
mod tests;

use std::str::FromStr;
use std::time::Duration;

use kickabout_protocol::{ErrorCode, Refusal};

pub use self::gate::{Address, Gate, Guess, Ticket};
pub use self::pass::Pass;
pub use self::rate::{Bucket, Rate};
use crate::telemetry::METRICS;

macro_rules! limits {
    ($($limit:ident: $name:literal = $default:literal, $code:ident, $why:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Limit { $($limit),* }

        impl Limit {
            pub const ALL: [Limit; [$($name),*].len()] = [$(Limit::$limit),*];

            /// Its name, its default, and the code and first words of its refusal.
            fn row(self) -> (&'static str, u32, ErrorCode, &'static str) {
                match self { $(Limit::$limit => ($name, $default, ErrorCode::$code, $why)),* }
            }
        }
    };
}

limits! {
    Connections: "connections" = 20_000, ServerFull, "The server is full";
    ConnectionsPerAddress: "connections-per-address" = 512, TooMany, "Your network has too many connections";
    Rooms: "rooms" = 20_000, ServerFull, "The server is full";
    RoomsPerAddress: "rooms-per-address" = 300, TooMany, "Your network has too many rooms open";
    BotsPerAddress: "bots-per-address" = 2000, TooMany, "Your network has too many bots in play";
    Offers: "offers" = 2000, ServerFull, "Too many data channels are opening";
    OffersPerAddress: "offers-per-address" = 256, TooMany, "Your network is opening too many data channels";
    Messages: "messages-per-second" = 300, RateLimited, "You sent too many messages";
    Commands: "commands-per-second" = 20, RateLimited, "You are going too fast";
    Datagrams: "datagrams-per-second" = 500, RateLimited, "You sent too many datagrams";
    Output: "output-kib-per-second" = 8192, RateLimited, "Your network has caused too much traffic";
    Requests: "requests-per-second" = 200, RateLimited, "Your network made too many requests";
    Replays: "replays-per-minute" = 240, RateLimited, "Your network asked for too much history";
    WrongCodes: "wrong-codes-per-minute" = 60, RateLimited, "Your network tried too many wrong room codes";
    WrongTokens: "wrong-tokens-per-minute" = 30, RateLimited, "Your network tried too many wrong tokens";
    HelloSeconds: "hello-seconds" = 20, TooSlow, "HELLO did not come in time";
    RequestSeconds: "request-seconds" = 10, TooSlow, "The request did not come in time";
}

impl Limit {
    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// For a rate: the seconds that its value is counted over, and how many of those can be saved up.
    fn period_and_burst(self) -> Option<(u64, u32)> {
        match self {
            Limit::Messages | Limit::Requests => Some((1, 10)),
            Limit::Commands => Some((1, 30)),
            Limit::Datagrams => Some((1, 4)),
            Limit::Output => Some((1, 20)),
            Limit::Replays | Limit::WrongCodes | Limit::WrongTokens => Some((60, 2)),
            _ => None,
        }
    }
}

/// One `--limit` value. `None` lifts the limit.
#[derive(Clone, Copy, Debug)]
pub struct LimitSetting(Limit, Option<u32>);

impl FromStr for LimitSetting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MOST: u32 = 1_000_000;
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let limit = Limit::ALL.into_iter().find(|limit| limit.name() == name.trim());
        let limit = limit.ok_or_else(|| {
            let names = Limit::ALL.map(Limit::name).join(", ");
            format!("give NAME=VALUE, such as rooms=100; the names are {names}")
        })?;
        match (value.trim(), value.trim().parse()) {
            ("off", _) => Ok(LimitSetting(limit, None)),
            (_, Ok(value @ 1..=MOST)) => Ok(LimitSetting(limit, Some(value))),
            _ => Err(format!("give 1 to {MOST}, or off, such as {name}={}", limit.row().1)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limits([Option<u32>; Limit::ALL.len()]);

impl Default for Limits {
    fn default() -> Limits {
        Limits(Limit::ALL.map(|limit| Some(limit.row().1)))
    }
}

impl Limits {
    pub const OFF: Limits = Limits([None; Limit::ALL.len()]);

    pub fn with(mut self, settings: &[LimitSetting]) -> Limits {
        settings.iter().for_each(|&LimitSetting(limit, value)| self.0[limit as usize] = value);
        self
    }

    /// Keeps some files for the database, so that a crowd cannot stop results from being stored.
    pub fn within_open_files(mut self, files: u64) -> Limits {
        let spare = files - (files / 4).min(512);
        let most = &mut self.0[Limit::Connections as usize];
        *most = most.map(|most| spare.min(most.into()) as u32);
        self
    }

    pub fn get(&self, limit: Limit) -> Option<u32> {
        self.0[limit as usize]
    }

    pub fn duration(&self, limit: Limit) -> Option<Duration> {
        self.get(limit).map(|seconds| Duration::from_secs(seconds.into()))
    }

    pub fn rate(&self, limit: Limit) -> Option<Rate> {
        let (value, (seconds, burst)) = self.get(limit).zip(limit.period_and_burst())?;
        Rate::new(Duration::from_secs(seconds) / value, value * burst)
    }

    /// Counts the refusal too.
    pub fn refuse(&self, limit: Limit) -> Refusal {
        let (name, _, code, why) = limit.row();
        METRICS.refusals(name).increment(1);
        code.because(format!("{why} (limit {name}={}).", self.get(limit).unwrap_or(0)))
    }
}

/// The limits that have no setting, as the metric names them.
#[derive(Clone, Copy)]
pub enum Fixed {
    Frame,
    Name,
    Chat,
    Members,
    Body,
    ChannelWork,
    Load,
}

impl Fixed {
    pub const NAMES: [&str; 7] =
        ["frame", "name", "chat", "members", "body", "channel-work", "load"];

    pub fn count(self) {
        METRICS.refusals(Fixed::NAMES[self as usize]).increment(1);
    }
}
