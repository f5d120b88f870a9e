use kickabout_game::{Input, Keys, Reason, TICK_MS};
use kickabout_netcode::{Client, Flags, Hold, Picture};
use kickabout_protocol::{ErrorCode, Phase, encode_realtime};
use kickabout_volleyball::{GAME, State};
use serde_json::json;

use super::party::{Party, ROOM_IDLE_SECONDS};
use crate::shard::Trigger;

fn duel() -> Party {
    Party::playing("volleyball", &["Ada", "Bo"])
}

fn short_match_against_a_bot() -> Party {
    let mut party = Party::lobby("volleyball", &["Ada"]);
    party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"points": 2, "win_by": 1}}));
    party.say("Ada", json!({"type": "ADD_BOT", "level": "hard"}));
    party.command("Ada", "START");
    party
}

pub struct Drawn {
    pub hold: Option<Hold>,
    pub live: bool,
    pub view: State,
}

/// Runs a new client for the friend with `keys` held, and gives what it draws at the end.
pub fn play(party: &mut Party, name: &str, keys: Keys, seconds: f64) -> Drawn {
    let mut client = Client::new(GAME.as_realtime().unwrap(), party.seat(name), Flags::BASELINE);
    client.set_input(keys.to_bits());
    party.friend(name).snapshots.clear();
    for _ in 0..(seconds * 1000.0 / TICK_MS) as u32 {
        party.advance(TICK_MS / 1000.0);
        for snapshot in std::mem::take(&mut party.friend(name).snapshots) {
            client.receive(&snapshot, party.server.now.ms);
        }
        if let Some(input) = client.poll_input(party.server.now.ms) {
            party.send_bytes(name, &encode_realtime(&input));
        }
    }
    let Picture { hold, live, view, .. } = client.draw(party.server.now.ms).unwrap();
    Drawn { hold, live, view: *view.downcast::<State>().unwrap() }
}

#[test]
fn everyone_gets_one_snapshot_a_tick_without_sending_anything() {
    let mut party = duel();
    party.join("Cy");
    party.advance(10.001);
    assert_eq!(party.seat("Cy"), None);
    for name in ["Ada", "Bo", "Cy"] {
        assert_eq!(party.friends[name].snapshots.len(), 600);
    }
}

#[test]
fn a_system_clock_that_steps_by_an_hour_changes_no_tick() {
    let mut party = duel();
    for hours in [1, -2] {
        party.server.now.utc_ms += hours * 3_600_000;
        party.advance(5.001);
    }
    assert_eq!(party.friends["Ada"].snapshots.len(), 600);
    party.command("Ada", "RESIGN");
    assert!(party.store.results[0].ended_at >= party.store.results[0].started_at);
}

#[test]
fn keys_move_the_sender_s_blob_and_a_spectator_s_move_nothing() {
    let mut party = duel();
    party.watch("Cy");
    party.advance(3.0);
    let moved = play(&mut party, "Bo", Keys::RIGHT, 1.0)
        .view
        .blobs
        .iter()
        .map(|blob| blob.x)
        .collect::<Vec<_>>();
    assert_eq!(moved, [200.0, 767.0]);
    assert_eq!(
        play(&mut party, "Cy", Keys::LEFT, 1.0)
            .view
            .blobs
            .iter()
            .map(|blob| blob.x)
            .collect::<Vec<_>>(),
        moved
    );
    assert_eq!(party.try_bytes("Bo", &encode_realtime(&[0x10])), Some(ErrorCode::BadMessage));
}

#[test]
fn a_match_is_stored_once_announced_and_replays_to_its_result() {
    let mut party = short_match_against_a_bot();
    play(&mut party, "Ada", Keys::LEFT | Keys::UP, 60.0);
    let [result] = &party.results("Ada")[..] else { panic!("one result") };
    assert_eq!(
        (result.reason, result.stored, &result.winners[..]),
        (Reason::Finished, true, &[1][..])
    );
    assert_eq!((party.store.results.len(), party.room("Ada").phase), (1, Phase::Lobby));
    assert_eq!(party.shard().deadline_ms(), None);
    party.assert_records_replay();
}

#[test]
fn a_result_is_announced_after_two_seconds_when_the_store_is_silent() {
    let mut party = duel();
    party.store_answers = false;
    party.command("Bo", "LEAVE_ROOM");
    party.advance(1.9);
    assert_eq!(party.results("Ada"), []);
    party.advance(0.2);
    let result = party.results("Ada").remove(0);
    assert_eq!((result.reason, result.stored, result.winners), (Reason::Forfeit, false, vec![0]));
    party.handle(Trigger::Stored(party.store.results[0].key()));
    assert_eq!(party.results("Ada").len(), 1);
}

#[test]
fn a_duel_waits_for_a_player_who_dropped_and_resumes_after_a_countdown() {
    let mut party = duel();
    party.advance(4.0);
    party.drop_connection("Bo");
    assert_eq!(party.room("Ada").current_match.unwrap().forfeit_in_ms, Some(30_000));
    let paused = play(&mut party, "Ada", Keys::LEFT, 20.0);
    assert_eq!(
        (paused.hold, paused.live, paused.view.blobs[0].x),
        (Some(Hold::Waiting), false, 200.0)
    );
    party.join("Bo");
    let counting = play(&mut party, "Bo", Keys::NONE, 1.5);
    assert_eq!((counting.hold, counting.view), (Some(Hold::Resuming { seconds: 2 }), paused.view));
    assert!(play(&mut party, "Bo", Keys::NONE, 15.0).live);
    assert_eq!(party.results("Ada"), []);
}

#[test]
fn thirty_seconds_away_is_a_forfeit_which_the_player_learns_on_return() {
    let mut party = duel();
    party.drop_connection("Ada");
    party.advance(30.1);
    let result = party.results("Bo").remove(0);
    assert_eq!((result.reason, &result.winners[..]), (Reason::Forfeit, &[1][..]));
    party.join("Ada");
    assert_eq!(party.results("Ada"), [result]);
    party.assert_records_replay();
}

#[test]
fn a_duel_that_both_drop_out_of_costs_no_ticks_and_has_no_winner() {
    let mut party = duel();
    party.drop_connection("Ada");
    party.drop_connection("Bo");
    party.advance(ROOM_IDLE_SECONDS + 1.0);
    assert_eq!((party.wakes, party.shard().rooms.len()), (2, 0));
    let result = &party.store.results[0].result;
    assert_eq!((result.reason, result.winners.len()), (Reason::Abandoned, 0));
}

#[test]
fn three_minutes_without_a_key_press_abandons_the_match() {
    let mut party = duel();
    party.advance(100.0);
    play(&mut party, "Ada", Keys::DOWN, 1.0);
    party.advance(170.0);
    assert_eq!(party.results("Ada"), []);
    party.advance(10.0);
    assert_eq!(party.results("Ada")[0].reason, Reason::Abandoned);
    party.assert_records_replay();
}

#[test]
fn a_rematch_swaps_sides_and_wins_are_tallied() {
    let mut party = short_match_against_a_bot();
    party.advance(60.0);
    party.command("Ada", "START");
    assert_eq!(party.seat("Ada"), Some(1));
    party.advance(60.0);
    assert_eq!((party.member("Ada", "Bolt").wins, party.member("Ada", "Ada").wins), (2, 0));
}

#[test]
fn a_match_needs_its_players_and_fixes_the_settings() {
    let mut party = Party::lobby("volleyball", &["Ada"]);
    assert_eq!(party.refusal("Ada", json!({"type": "START"})), Some(ErrorCode::NotEnoughPlayers));
    party.join("Bo");
    party.command("Ada", "START");
    for kind in ["START", "LEAVE_SEAT", "ADD_BOT"] {
        assert_eq!(party.refusal("Ada", json!({"type": kind})), Some(ErrorCode::MatchRunning));
    }
    assert_eq!(party.errors("Bo"), []);
}

#[test]
fn a_duel_waits_30_s_for_someone_who_drops_at_the_start() {
    let mut party = Party::lobby("volleyball", &["Ada", "Bo"]);
    party.command("Ada", "START");
    party.drop_connection("Bo");
    assert_eq!(play(&mut party, "Ada", Keys::NONE, 29.0).hold, Some(Hold::Waiting));
    party.advance(2.0);
    assert_eq!(party.results("Ada")[0].reason, Reason::Forfeit);
}
