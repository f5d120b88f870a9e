use kickabout_games::volleyball::State;
use kickabout_games::{Keys, Reason, TICK_MS};
use kickabout_netcode::{Client, Flags, Hold, Picture};
use kickabout_protocol::{ErrorCode, Phase, encode_realtime};
use serde_json::json;

use super::table::{ROOM_IDLE_SECONDS, Table};
use crate::shard::Event;

fn duel() -> Table {
    Table::playing("volleyball", &["Ada", "Bo"])
}

fn short_match_against_a_bot() -> Table {
    let mut table = Table::lobby("volleyball", &["Ada"]);
    table.say("Ada", json!({"type": "SET_OPTIONS", "options": {"points": 2, "win_by": 1}}));
    table.say("Ada", json!({"type": "ADD_BOT", "level": "hard"}));
    table.command("Ada", "START");
    table
}

/// Runs a new client for the guest with `keys` held, and gives what it draws at the end.
pub fn play(table: &mut Table, name: &str, keys: Keys, seconds: f64) -> Picture<State> {
    let mut client = Client::<State>::new(table.seat(name), Flags::BASELINE);
    client.set_keys(keys);
    table.guest(name).snapshots.clear();
    for _ in 0..(seconds * 1000.0 / TICK_MS) as u32 {
        table.advance(TICK_MS / 1000.0);
        for snapshot in std::mem::take(&mut table.guest(name).snapshots) {
            client.receive(&snapshot, table.now_ms);
        }
        if let Some(input) = client.poll_input(table.now_ms) {
            table.send_bytes(name, &encode_realtime(&input));
        }
    }
    client.draw(table.now_ms).unwrap()
}

#[test]
fn everyone_gets_one_snapshot_a_tick_without_sending_anything() {
    let mut table = duel();
    table.join("Cy");
    table.advance(10.001);
    assert_eq!(table.seat("Cy"), None);
    for name in ["Ada", "Bo", "Cy"] {
        assert_eq!(table.guests[name].snapshots.len(), 600);
    }
}

#[test]
fn a_system_clock_that_steps_by_an_hour_changes_no_tick() {
    let mut table = duel();
    for hours in [1, -2] {
        table.utc_origin_ms += hours * 3_600_000;
        table.advance(5.001);
    }
    assert_eq!(table.guests["Ada"].snapshots.len(), 600);
    table.command("Ada", "RESIGN");
    assert!(table.records[0].ended_at >= table.records[0].started_at);
}

#[test]
fn keys_move_the_sender_s_blob_and_a_spectator_s_move_nothing() {
    let mut table = duel();
    table.watch("Cy");
    table.advance(3.0);
    let moved = play(&mut table, "Bo", Keys::RIGHT, 1.0).view.blobs.map(|blob| blob.x);
    assert_eq!(moved, [200.0, 767.0]);
    assert_eq!(play(&mut table, "Cy", Keys::LEFT, 1.0).view.blobs.map(|blob| blob.x), moved);
    assert_eq!(table.try_bytes("Bo", &encode_realtime(&[0x10])), Some(ErrorCode::BadMessage));
}

#[test]
fn a_match_is_stored_once_announced_and_replays_to_its_result() {
    let mut table = short_match_against_a_bot();
    play(&mut table, "Ada", Keys::LEFT | Keys::UP, 60.0);
    let [result] = &table.results("Ada")[..] else { panic!("one result") };
    assert_eq!(
        (result.reason, result.stored, &result.winners[..]),
        (Reason::Finished, true, &[1][..])
    );
    assert_eq!((table.records.len(), table.room("Ada").phase), (1, Phase::Lobby));
    assert_eq!(table.shard.deadline_ms(), None);
    table.assert_records_replay();
}

#[test]
fn a_result_is_announced_after_two_seconds_when_the_store_is_silent() {
    let mut table = duel();
    table.store_answers = false;
    table.command("Bo", "LEAVE_ROOM");
    table.advance(1.9);
    assert_eq!(table.results("Ada"), []);
    table.advance(0.2);
    let result = table.results("Ada").remove(0);
    assert_eq!((result.reason, result.stored, result.winners), (Reason::Forfeit, false, vec![0]));
    table.handle(Event::Stored(table.records[0].key()));
    assert_eq!(table.results("Ada").len(), 1);
}

#[test]
fn a_duel_waits_for_a_player_who_dropped_and_resumes_after_a_countdown() {
    let mut table = duel();
    table.advance(4.0);
    table.drop_connection("Bo");
    assert_eq!(table.room("Ada").current_match.unwrap().forfeit_in_ms, Some(30_000));
    let paused = play(&mut table, "Ada", Keys::LEFT, 20.0);
    assert_eq!(
        (paused.hold, paused.live, paused.view.blobs[0].x),
        (Some(Hold::Waiting), false, 200.0)
    );
    table.join("Bo");
    let counting = play(&mut table, "Bo", Keys::NONE, 1.5);
    assert_eq!((counting.hold, counting.view), (Some(Hold::Resuming { seconds: 2 }), paused.view));
    assert!(play(&mut table, "Bo", Keys::NONE, 15.0).live);
    assert_eq!(table.results("Ada"), []);
}

#[test]
fn thirty_seconds_away_is_a_forfeit_which_the_player_learns_on_return() {
    let mut table = duel();
    table.drop_connection("Ada");
    table.advance(30.1);
    let result = table.results("Bo").remove(0);
    assert_eq!((result.reason, &result.winners[..]), (Reason::Forfeit, &[1][..]));
    table.join("Ada");
    assert_eq!(table.results("Ada"), [result]);
    table.assert_records_replay();
}

#[test]
fn a_duel_that_both_drop_out_of_costs_no_ticks_and_has_no_winner() {
    let mut table = duel();
    table.drop_connection("Ada");
    table.drop_connection("Bo");
    table.advance(ROOM_IDLE_SECONDS + 1.0);
    assert_eq!((table.wakes, table.shard.rooms.len()), (2, 0));
    let result = &table.records[0].result;
    assert_eq!((result.reason, result.winners.len()), (Reason::Abandoned, 0));
}

#[test]
fn three_minutes_without_a_key_press_abandons_the_match() {
    let mut table = duel();
    table.advance(100.0);
    play(&mut table, "Ada", Keys::DOWN, 1.0);
    table.advance(170.0);
    assert_eq!(table.results("Ada"), []);
    table.advance(10.0);
    assert_eq!(table.results("Ada")[0].reason, Reason::Abandoned);
    table.assert_records_replay();
}

#[test]
fn a_rematch_swaps_sides_and_wins_are_tallied() {
    let mut table = short_match_against_a_bot();
    table.advance(60.0);
    table.command("Ada", "START");
    assert_eq!(table.seat("Ada"), Some(1));
    table.advance(60.0);
    assert_eq!((table.member("Ada", "Bolt").wins, table.member("Ada", "Ada").wins), (2, 0));
}

#[test]
fn a_match_needs_its_players_and_fixes_the_settings() {
    let mut table = Table::lobby("volleyball", &["Ada"]);
    assert_eq!(table.refusal("Ada", json!({"type": "START"})), Some(ErrorCode::NotEnoughPlayers));
    table.join("Bo");
    table.command("Ada", "START");
    for kind in ["START", "LEAVE_SEAT", "ADD_BOT"] {
        assert_eq!(table.refusal("Ada", json!({"type": kind})), Some(ErrorCode::MatchRunning));
    }
    assert_eq!(table.errors("Bo"), []);
}

#[test]
fn a_duel_started_against_someone_long_away_waits_and_has_no_stand_in() {
    let mut table = Table::lobby("volleyball", &["Ada", "Bo"]);
    table.drop_connection("Bo");
    table.advance(100.0);
    table.command("Ada", "START");
    assert_eq!(play(&mut table, "Ada", Keys::NONE, 29.0).hold, Some(Hold::Waiting));
    table.advance(2.0);
    assert_eq!(table.results("Ada")[0].reason, Reason::Forfeit);
}
