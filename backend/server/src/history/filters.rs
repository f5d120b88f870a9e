//! The admin API's filters, as flags.

use anyhow::{Result, anyhow};
use clap::Args;
use jiff::tz::TimeZone;
use kickabout_game::Registry;

use kickabout_store::{Filter, FilterParams, Store};

#[derive(Args)]
pub struct FilterArgs {
    /// Only this game, by its id
    #[arg(long)]
    game: Option<String>,
    /// A player's id, or their whole name in any letter case
    #[arg(long, value_name = "ID|NAME")]
    player: Option<String>,
    /// Only this room
    #[arg(long, value_name = "CODE")]
    room: Option<String>,
    /// Only this event, by its id or its link
    #[arg(long, value_name = "ID")]
    event: Option<String>,
    /// How it ended: finished, resigned, forfeit or abandoned
    #[arg(long)]
    reason: Option<String>,
    /// Only matches with bots, or only those without
    #[arg(long, value_name = "true|false", num_args = 0..=1, default_missing_value = "true")]
    bots: Option<String>,
    /// The earliest end, such as 2026-12-25, "25 Dec 2026" or an RFC 3339 time
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    /// The latest end; a date alone includes that day
    #[arg(long, value_name = "DATE")]
    to: Option<String>,
    /// The IANA zone of those dates, and of times in a table [default: UTC]
    #[arg(long, value_name = "ZONE")]
    tz: Option<String>,
}

impl FilterArgs {
    /// `parse` reports a zone that is unknown.
    pub fn zone(&self) -> TimeZone {
        self.tz.as_ref().and_then(|name| TimeZone::get(name.trim()).ok()).unwrap_or(TimeZone::UTC)
    }

    pub async fn parse(self, store: &Store, games: &Registry) -> Result<Filter> {
        let FilterArgs { game, player, room, event, reason, bots, from, to, tz } = self;
        let params = FilterParams { game, player, room, event, reason, bots, from, to, tz };
        Filter::new(&params, store.known_games(games).await?)
            .map_err(|refusal| anyhow!(refusal.message))
    }
}
