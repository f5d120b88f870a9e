//! Rooms and matches that outlive the process.

use kickabout_games::{Keys, Reason};
use kickabout_netcode::Hold;
use kickabout_protocol::{Phase, RoomState};
use serde_json::json;

use super::table::Table;
use super::volleyball::play;
use crate::shard::Event;

fn saved_steps(table: &Table) -> u64 {
    table.disk[&table.code].logs.values().map(|&(_, steps)| steps).sum()
}

#[test]
fn a_room_comes_back_whole_after_a_stop_or_a_crash() {
    for stopped in [true, false] {
        let mut table = Table::playing("football", &["Ada", "Bo", "Cy"]);
        table.watch("Di");
        table.command("Bo", "RESIGN");
        table.say("Ada", json!({"type": "SET_OPTIONS", "options": {"turn_seconds": 30}}));
        table.say("Ada", json!({"type": "SET_NETCODE", "netcode": {"prediction": true}}));
        table.say("Ada", json!({"type": "SET_LOCKED", "locked": true}));
        table.say("Cy", json!({"type": "CHAT", "text": "my turn"}));
        let (before, chat): (RoomState, _) = (table.room("Ada"), table.chat("Ada"));
        if stopped {
            table.handle(Event::Shutdown);
        }
        table.restart();
        table.guests.values_mut().for_each(|guest| guest.messages.clear());
        ["Di", "Cy", "Bo", "Ada"].into_iter().for_each(|name| table.join(name));
        assert_eq!(
            (table.room("Di"), table.chat("Di"), table.results("Di")),
            (before, chat, vec![])
        );
        table.say("Ada", json!({"type": "CHAT", "text": "back"}));
        assert_eq!(table.chat("Di")[1].id, if stopped { 2 } else { 100_002 });
    }
}

#[test]
fn a_turn_game_goes_on_from_the_same_view_after_a_crash_at_any_turn() {
    for (game, names) in [("football", &["Ada", "Bo"][..]), ("cards", &["Ada", "Bo", "Cy"])] {
        let mut table = Table::playing(game, names);
        while table.results("Ada").is_empty() {
            let views =
                |table: &Table| names.iter().map(|name| table.view(name)).collect::<Vec<_>>();
            let before = views(&table);
            table.restart();
            table.guests.values_mut().for_each(|guest| guest.messages.clear());
            names.iter().for_each(|name| table.join(name));
            assert_eq!(views(&table), before);
            table.play_turns(if game == "cards" { 9 } else { 1 });
        }
        assert_eq!((table.records.len(), table.records[0].result.reason), (1, Reason::Finished));
        table.assert_records_replay();
    }
}

#[test]
fn views_wait_for_the_store_but_only_for_250_ms_and_keep_their_order() {
    let mut table = Table::playing("football", &["Ada", "Bo"]);
    table.store_answers = false;
    table.play_turns(1);
    table.advance(0.1);
    table.join("Cy");
    table.advance(0.14);
    assert_eq!((table.view("Bo").turn, table.views("Cy").len()), (0, 0));
    table.advance(0.2);
    assert_eq!((table.view("Bo").turn, table.view("Cy").turn), (1, 1));
    table.store_answers = true;
    table.play_turns(1);
    assert_eq!(table.view("Ada").turn, 2);
}

#[test]
fn a_result_that_was_stored_but_not_announced_is_announced_and_not_stored_again() {
    let mut table = Table::playing("football", &["Ada", "Bo", "Cy"]);
    table.store_answers = false;
    table.command("Bo", "RESIGN");
    table.restart();
    table.join("Ada");
    let [result] = &table.results("Ada")[..] else { panic!("one result") };
    assert_eq!((result.stored, &result.winners[..], table.records.len()), (true, &[0][..], 1));
    assert_eq!((table.room("Ada").phase, table.member("Ada", "Ada").wins), (Phase::Lobby, 1));
    table.join("Cy");
    assert_eq!(table.seat("Cy"), Some(1));
}

#[test]
fn a_stop_loses_no_tick_and_play_resumes_after_a_countdown() {
    let mut table = Table::playing("volleyball", &["Ada", "Bo"]);
    play(&mut table, "Ada", Keys::UP, 6.2);
    table.drop_connection("Bo");
    let before = play(&mut table, "Ada", Keys::NONE, 1.5).view;
    table.handle(Event::Shutdown);
    table.restart();
    table.advance(1.0);
    ["Ada", "Bo"].into_iter().for_each(|name| table.join(name));
    let after = play(&mut table, "Ada", Keys::NONE, 0.5);
    assert_eq!((after.view, after.hold), (before, Some(Hold::Resuming { seconds: 3 })));
    assert_ne!(play(&mut table, "Ada", Keys::LEFT, 4.0).view, before);
    table.command("Ada", "END_MATCH");
    table.assert_records_replay();
}

#[test]
fn a_crash_at_any_tick_loses_less_than_a_second() {
    let mut table = Table::playing("volleyball", &["Ada", "Bo"]);
    table.advance(0.001);
    for played in 1..400 {
        table.advance(1.0 / 60.0);
        assert!(played - saved_steps(&table) <= 45, "at tick {played}");
    }
}

#[test]
fn a_crowd_waits_five_seconds_for_stragglers_and_remembers_who_quit() {
    let mut table = Table::lobby("bomber", &["Ada", "Bo", "Cy"]);
    table.command("Ada", "ADD_BOT");
    table.command("Ada", "START");
    table.advance(5.0);
    table.command("Cy", "RESIGN");
    table.restart();
    let steps = saved_steps(&table);
    table.join("Ada");
    table.advance(7.9);
    assert_eq!(
        (saved_steps(&table), table.room("Ada").current_match.unwrap().quit),
        (steps, vec![2])
    );
    table.advance(2.0);
    assert!(saved_steps(&table) > steps);
    table.command("Ada", "END_MATCH");
    table.assert_records_replay();
}

#[test]
fn a_damaged_log_or_room_harms_no_other() {
    let mut table = Table::playing("football", &["Ada", "Bo"]);
    table.play_turns(2);
    table.disk.get_mut(&table.code).unwrap().logs.values_mut().for_each(|(log, _)| log.push(0xff));
    table.disk.entry("AAAAAA".into()).or_default().state = "{".into();
    table.restart();
    table.join("Ada");
    assert_eq!((table.room("Ada").phase, table.disk.len()), (Phase::Lobby, 2));
}
