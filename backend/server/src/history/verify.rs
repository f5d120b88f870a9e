//! `history verify`: plays each stored log again, and compares the result with the stored one.

use std::process::ExitCode;

use anyhow::Result;
use futures_util::{StreamExt, stream};
use kickabout_game::{BadSetup, Game, Judging, Registry, replay};
use kickabout_protocol::Refusal;
use serde::Serialize;
use serde_json::json;

use super::{print, progress_bar};
use kickabout_store::{Filter, ReplayRecord, Store};

const PAGE: u32 = 500;

#[derive(Serialize)]
struct Failure {
    id: String,
    cause: String,
}

pub async fn run(store: &Store, json: bool, games: &Registry) -> Result<ExitCode> {
    let bar = progress_bar(store.count_matches(&Filter::default()).await?)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut failures = Vec::new();
    let mut ids = store.match_ids(None, PAGE).await?;
    while let Some(last) = ids.last().cloned() {
        let mut verdicts =
            stream::iter(ids).map(|id| check(store, id, games.clone())).buffered(cores);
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

async fn check(
    store: &Store,
    id: String,
    games: Registry,
) -> kickabout_store::Result<Option<Failure>> {
    let verdict = match store.replay_record(&id).await {
        Ok(Some(record)) => {
            let replayed = tokio::task::spawn_blocking(move || compare(&record, &games)).await;
            replayed.unwrap_or_else(|_| Err("the rules cannot play its log".into()))
        }
        Ok(None) if store.has_match(&id).await? => Err("it has no log, or no players".into()),
        // A server's retention has deleted it in the meantime.
        Ok(None) => Ok(()),
        Err(
            kickabout_store::Error::Decode(cause)
            | kickabout_store::Error::ColumnDecode { source: cause, .. },
        ) => Err(cause.to_string()),
        Err(error) => return Err(error),
    };
    Ok(verdict.err().map(|cause| Failure { id, cause }))
}

fn compare(record: &ReplayRecord, games: &Registry) -> Result<(), String> {
    let ReplayRecord { stored, setup, .. } = record;
    let (game, judging) = terms(record, games)?;
    let replayed = replay(game, judging, setup, &record.log).map_err(|error| error.to_string())?;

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

/// The rules and the judging that the match was played under.
fn terms(record: &ReplayRecord, games: &Registry) -> Result<(Game, Judging), String> {
    let ReplayRecord { stored, setup, rules_version, judging_version, .. } = record;
    let newest = games
        .find(&stored.game)
        .ok_or(format!("unknown game {:?}: this server does not have its rules", stored.game))?;
    let game = (*rules_version).try_into().ok().and_then(|version| newest.version(version));
    let game = game.ok_or_else(|| {
        let known = newest.rules_version();
        format!("it has rules version {rules_version}, and this Kickabout plays up to {known}")
    })?;
    let judging = (*judging_version).try_into().ok().and_then(Judging::of_version);
    let judging = judging.ok_or(format!("its judging version {judging_version} is unknown"))?;
    let in_order = (0..).zip(&stored.players).all(|(seat, player)| player.seat == seat);
    match game.check(setup) {
        Ok(()) if in_order => Ok((game, judging)),
        Err(BadSetup::Options(error)) => {
            Err(format!("its options are wrong. {}", Refusal::from(error)))
        }
        _ => Err("its seats are not those of a match of this game".into()),
    }
}

#[cfg(test)]
#[path = "../../../core/src/shard/tests/toy.rs"]
mod toy;

#[cfg(test)]
mod tests {
    use kickabout_game::log::{Entry, Log};
    use kickabout_game::{Reason, Setup};
    use kickabout_store::{StoredMatch, StoredPlayer};

    use super::toy::{RACE_1, RACE_2};
    use super::*;

    /// Under the first rules, seat 0 reaches the target of 3 with two steps of 2.
    fn stored_as(rules_version: i64, judging_version: i64) -> ReplayRecord {
        let (setup, mut log) = (Setup::new([0; 32], RACE_1.default_options(), 2), Log::new(2));
        for step in 0..3 {
            log.push(step, step as u8 % 2, Entry::Action { place: 1, timed_out: false });
        }
        log.push(3, 0, Entry::End(Reason::Finished));
        let state_hash = replay(RACE_1, Judging::V1, &setup, log.bytes()).unwrap().state_hash;
        let player =
            |(seat, score)| StoredPlayer { seat, score, won: seat == 0, ..StoredPlayer::default() };
        let (id, room, started_at, ended_at) = Default::default();
        let (game, reason, players) =
            ("race".into(), "finished".into(), [(0, 4), (1, 2)].map(player).into());
        let stored =
            StoredMatch { event: None, id, game, room, started_at, ended_at, reason, players };
        ReplayRecord {
            stored,
            rules_version,
            judging_version,
            setup,
            log: log.bytes().into(),
            texts: Vec::new(),
            state_hash,
        }
    }

    #[test]
    fn a_match_verifies_under_the_versions_that_it_was_played_by_and_no_others() {
        let verify =
            |rules, judging| compare(&stored_as(rules, judging), &Registry::default().with(RACE_2));
        assert_eq!(verify(1, 1), Ok(()));
        assert!(verify(2, 1).unwrap_err().contains("target must be 10 to 99"));
        assert!(verify(3, 1).unwrap_err().contains("rules version 3"));
        assert!(verify(1, 99).unwrap_err().contains("judging version 99"));
    }
}
