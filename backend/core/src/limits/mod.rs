//! The limits that an operator can set, and what enforces them. `docs/operate/limits.md` lists them.
//! Time is always an argument here, so a shard that uses them stays pure.

mod connection;
mod limiter;
mod rate;
#[cfg(test)]
mod tests;

use std::str::FromStr;
use std::time::Duration;

use kickabout_protocol::Refusal;

pub use self::connection::ConnectionQuota;
pub use self::limiter::{Address, Limiter, PendingGuess, Reservation};
pub use self::rate::{Bucket, Rate};

macro_rules! limits {
    ($($limit:ident: $name:literal = $default:literal, $refusal:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Limit { $($limit),* }

        impl Limit {
            pub const ALL: [Limit; [$($name),*].len()] = [$(Limit::$limit),*];

            /// Its name, its default, and its refusal.
            fn row(self) -> (&'static str, u32, fn(&str, u32) -> Refusal) {
                match self { $(Limit::$limit => ($name, $default, Refusal::$refusal)),* }
            }
        }
    };
}

limits! {
    Connections: "connections" = 20_000, at_capacity;
    ConnectionsPerAddress: "connections-per-address" = 512, too_many_connections;
    Rooms: "rooms" = 20_000, at_capacity;
    RoomsPerAddress: "rooms-per-address" = 300, too_many_rooms;
    Clubs: "clubs" = 100_000, at_capacity;
    NewClubs: "new-clubs-per-hour" = 60, too_many_clubs;
    BotsPerAddress: "bots-per-address" = 2000, too_many_bots;
    Offers: "offers" = 2000, channels_at_capacity;
    OffersPerAddress: "offers-per-address" = 256, too_many_channels;
    Messages: "messages-per-second" = 300, too_many_messages;
    Commands: "commands-per-second" = 20, too_many_commands;
    Datagrams: "datagrams-per-second" = 500, too_many_datagrams;
    Output: "output-kib-per-second" = 8192, too_much_output;
    Requests: "requests-per-second" = 200, too_many_requests;
    Replays: "replays-per-minute" = 240, too_many_replays;
    WrongCodes: "wrong-codes-per-minute" = 60, too_many_wrong_codes;
    WrongTokens: "wrong-tokens-per-minute" = 30, too_many_wrong_tokens;
    HelloSeconds: "hello-seconds" = 20, hello_too_slow;
    RequestSeconds: "request-seconds" = 10, request_too_slow;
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
            Limit::NewClubs => Some((3600, 1)),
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

    pub fn refuse(&self, limit: Limit) -> Refusal {
        let (name, _, refusal) = limit.row();
        Refusal { limit: Some(name), ..refusal(name, self.get(limit).unwrap_or(0)) }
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

    pub fn name(self) -> &'static str {
        Fixed::NAMES[self as usize]
    }

    /// Has the refusal counted against this limit when it is sent.
    pub fn count(self, refusal: Refusal) -> Refusal {
        Refusal { limit: Some(self.name()), ..refusal }
    }
}
