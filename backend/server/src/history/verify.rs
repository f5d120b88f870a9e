//! `history verify`: plays each stored log again, and compares the result with the stored one.

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::Result;
use futures_util::{StreamExt, stream};
use kickabout_games::{Game, Options, log};
use serde::Serialize;
use serde_json::json;

use super::{print, progress_bar};
use crate::store::{Filter, ReplayRecord, Store};

const PAGE: u32 = 500;

#[derive(Serialize)]
struct Failure {
    id: String,
    cause: String,
}

pub async fn run(store: &Store, json: bool) -> Result<ExitCode> {
    let bar = progress_bar(store.count_matches(&Filter::default()).await?)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut failures = Vec::new();
    let mut ids = store.match_ids(None, PAGE).await?;
    while let Some(last) = ids.last().cloned() {
        let mut verdicts = stream::iter(ids).map(|id| check(store, id)).buffered(cores);
        while let Some(verdict) = verdicts.next().await {
            failures.extend(verdict?);
            bar.inc(1);
        }
        ids = store.match_ids(Some(&last), PAGE).await?;
    }
    bar.finish_and_clear();

    let (checked, failed) = (bar.position(), failures.len());
    if json {
        print(&json!({"checked": checked, "failed": failed, "failures": failures}).to_string())?;
    } else {
        for Failure { id, cause } in failures {
            print(&format!("{}: {cause}", id.escape_debug()))?;
        }
        let noun = if checked == 1 { "match" } else { "matches" };
        print(&format!("Checked {checked} {noun}; {failed} failed."))?;
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn check(store: &Store, id: String) -> sqlx::Result<Option<Failure>> {
    let verdict = match store.replay_record(&id).await {
        Ok(Some(record)) => {
            let replayed = tokio::task::spawn_blocking(move || compare(&record)).await;
            replayed.unwrap_or_else(|_| Err("the rules cannot play its log".into()))
        }
        Ok(None) if store.has_match(&id).await? => Err("it has no log, or no players".into()),
        // A server's retention has deleted it in the meantime.
        Ok(None) => Ok(()),
        Err(sqlx::Error::Decode(cause) | sqlx::Error::ColumnDecode { source: cause, .. }) => {
            Err(cause.to_string())
        }
        Err(error) => return Err(error),
    };
    Ok(verdict.err().map(|cause| Failure { id, cause }))
}

fn compare(record: &ReplayRecord) -> Result<(), String> {
    let ReplayRecord { stored, setup, .. } = record;
    let game = playable_game(record)?;
    let replayed = log::replay(game, setup, &record.log).map_err(|error| error.to_string())?;

    let scores: Vec<_> = stored.players.iter().map(|player| player.score).collect();
    let winners: Vec<_> =
        stored.players.iter().filter(|player| player.won).map(|player| player.seat).collect();
    let mut replayed_winners = replayed.winners;
    replayed_winners.sort_unstable();
    let parts = [
        ("scores", format!("{scores:?}"), format!("{:?}", replayed.scores)),
        ("winners", format!("{winners:?}"), format!("{replayed_winners:?}")),
        ("reason", stored.reason.escape_debug().to_string(), replayed.reason.as_str().into()),
        (
            "state hash",
            format!("{:016x}", record.state_hash),
            format!("{:016x}", replayed.state_hash),
        ),
    ];
    let differences: Vec<_> = parts
        .into_iter()
        .filter(|(_, stored, replayed)| stored != replayed)
        .map(|(part, stored, replayed)| {
            format!("{part} stored as {stored}, replayed as {replayed}")
        })
        .collect();
    if differences.is_empty() { Ok(()) } else { Err(differences.join("; ")) }
}

/// The rules may assume a setup that a room could have had.
fn playable_game(
    ReplayRecord { stored, setup, rules_version, .. }: &ReplayRecord,
) -> Result<Game, String> {
    let game: Game = stored.game.parse().map_err(|_| format!("unknown game {:?}", stored.game))?;
    let (info, known) = (game.info(), game.info().rules_version);
    if *rules_version != i64::from(known) {
        return Err(format!(
            "it has rules version {rules_version}, and this Kickabout plays {known}"
        ));
    }
    let values: BTreeMap<_, _> = serde_json::from_value(json!(setup.options)).unwrap_or_default();
    let options = Options::defaults(info.options).with(info.options, &values);
    let options = options.map_err(|error| format!("its options are wrong. {error}"))?;
    let in_order = (0..).zip(&stored.players).all(|(seat, player)| player.seat == seat);
    if !in_order || !(info.seats)(&options).contains(&setup.seats) {
        return Err("its seats are not those of a match of this game".into());
    }
    Ok(game)
}
