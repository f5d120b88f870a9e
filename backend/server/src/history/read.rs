//! `history list` and `history show`.

use anyhow::{Context, Result, anyhow};
use clap::Args;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use super::filters::FilterArgs;
use super::print;
use super::table::table;
use kickabout_game::Registry;
use kickabout_store::{Cursor, Store, StoredMatch, StoredPlayer};

#[derive(Args)]
pub struct ListArgs {
    #[command(flatten)]
    filters: FilterArgs,
    /// How many to list; `export` gives them all
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1000))]
    limit: u32,
    /// Go on from where an earlier list ended
    #[arg(long)]
    cursor: Option<String>,
    /// Print JSON, as the admin API gives it
    #[arg(long)]
    json: bool,
}

pub async fn list(store: &Store, args: ListArgs, games: &Registry) -> Result<()> {
    let (zone, filter) = (args.filters.zone(), args.filters.parse(store, games).await?);
    let after = args.cursor.map(|cursor| cursor.trim().parse::<Cursor>()).transpose();
    let after = after.map_err(|_| anyhow!("--cursor must be one that an earlier list printed"))?;
    let (matches, next) = store.matches(&filter, after, args.limit).await?;
    let next = next.map(|next| next.to_string());
    if args.json {
        return print(&json!({"matches": matches, "next": next}).to_string());
    }
    if matches.is_empty() {
        return print("No matches found.");
    }
    let row = |stored: &StoredMatch| {
        let players = stored.players.iter().map(|player| {
            format!("{} {}{}", player.name, player.score, if player.won { " (won)" } else { "" })
        });
        let StoredMatch { id, game, room, reason, .. } = stored.clone();
        let ended = time(stored.ended_at, &zone);
        [id, ended, game, room, reason, players.collect::<Vec<_>>().join(", ")]
    };
    print(&table(["ID", "ENDED", "GAME", "ROOM", "REASON", "PLAYERS"], matches.iter().map(row)))?;
    next.map_or(Ok(()), |next| print(&format!("\nFor older matches, add --cursor {next}")))
}

pub async fn show(store: &Store, id: &str, json: bool) -> Result<()> {
    let record = store.replay_record(id).await?;
    let record = record.with_context(|| format!("no match has the id {id:?}"))?;
    let (stored, options) = (&record.stored, json!(record.setup.options));
    if json {
        let mut detail = json!(stored);
        detail["options"] = options;
        detail["rules_version"] = record.rules_version.into();
        detail["netcode"] = json!(store.netcode(id).await?);
        return print(&detail.to_string());
    }
    let seconds = stored.ended_at.saturating_sub(stored.started_at) / 1000;
    let options = options.as_object().into_iter().flatten();
    let options = options.map(|(name, value)| format!("{name} {value}").replace('"', ""));
    let facts = [
        ("Game", format!("{}, rules version {}", stored.game, record.rules_version)),
        ("Options", options.collect::<Vec<_>>().join(", ")),
        ("Room", stored.room.clone()),
        ("Started", time(stored.started_at, &TimeZone::UTC)),
        ("Ended", format!("{} after {} min {} s", stored.reason, seconds / 60, seconds % 60)),
        ("Replay", format!("/replay/{id}, from a log of {} bytes", record.log.len())),
    ];
    print(&table(["Match", id], facts.into_iter().map(|(name, value)| [name.into(), value])))?;
    let yes = |flag| if flag { "yes" } else { "no" }.to_owned();
    let players = stored.players.iter().cloned().map(|player| {
        let (seat, score) = (player.seat.to_string(), player.score.to_string());
        [seat, player.name, score, yes(player.won), yes(player.bot), player.id]
    });
    print(&format!("\n{}", table(["SEAT", "NAME", "SCORE", "WON", "BOT", "PLAYER ID"], players)))?;
    let notes: Vec<_> = stored.players.iter().flat_map(seat_notes).collect();
    if notes.is_empty() {
        return Ok(());
    }
    print(&format!("\n{}", table(["SEAT", "HELD BY", "PLAYED", "LEFT", "ID"], notes.into_iter())))
}

/// Who played how much of a seat, unless one player made all of its play and stayed.
fn seat_notes(last: &StoredPlayer) -> Vec<[String; 5]> {
    if last.left_by.is_none() && last.earlier.is_empty() && last.stand_in_pct == 0 {
        return Vec::new();
    }
    let row = |name: &str, pct: i64, left: &str, id: &str| {
        [last.seat.to_string(), name.into(), format!("{pct}%"), left.into(), id.into()]
    };
    let left = last.left_by.as_deref().unwrap_or_default();
    (last.earlier.iter().map(|holder| row(&holder.name, holder.played_pct, "", &holder.id)))
        .chain([row(&last.name, last.played_pct, left, &last.id)])
        .chain((last.stand_in_pct > 0).then(|| row("(stand-in)", last.stand_in_pct, "", "")))
        .collect()
}

fn time(utc_ms: i64, zone: &TimeZone) -> String {
    let written =
        |time: Timestamp| time.to_zoned_datetime(zone.clone()).strftime("%F %R %Z").to_string();
    Timestamp::from_millisecond(utc_ms).map_or_else(|_| utc_ms.to_string(), written)
}
