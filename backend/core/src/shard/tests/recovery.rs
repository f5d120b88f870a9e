//! Rooms and matches that outlive the process.

use kickabout_game::{Keys, Reason};
use kickabout_netcode::Hold;
use kickabout_protocol::{Phase, RoomState};
use serde_json::json;

use super::party::Party;
use super::volleyball::play;
use crate::shard::Trigger;

fn saved_steps(party: &Party) -> u64 {
    party.store.rooms[&party.code.parse().unwrap()].logs.values().map(|log| log.steps).sum()
}

#[test]
fn a_room_comes_back_whole_after_a_stop_or_a_crash() {
    for stopped in [true, false] {
        let mut party = Party::playing("football", &["Ada", "Bo", "Cy"]);
        party.watch("Di");
        party.command("Bo", "RESIGN");
        party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"turn_seconds": 30}}));
        party.say("Ada", json!({"type": "SET_NETCODE", "netcode": {"prediction": true}}));
        party.say("Ada", json!({"type": "SET_LOCKED", "locked": true}));
        party.say("Cy", json!({"type": "CHAT", "text": "my turn"}));
        let (before, chat): (RoomState, _) = (party.room("Ada"), party.chat("Ada"));
        if stopped {
            party.handle(Trigger::Shutdown);
        }
        party.restart();
        party.friends.values_mut().for_each(|friend| friend.messages.clear());
        ["Di", "Cy", "Bo", "Ada"].into_iter().for_each(|name| party.join(name));
        assert_eq!(
            (party.room("Di"), party.chat("Di"), party.results("Di")),
            (before, chat, vec![])
        );
        party.say("Ada", json!({"type": "CHAT", "text": "back"}));
        assert!(party.chat("Di")[1].id > 100_000, "past any that a crash may have lost");
    }
}

#[test]
fn a_turn_game_goes_on_from_the_same_view_after_a_crash_at_any_turn() {
    for (game, names) in [("football", &["Ada", "Bo"][..]), ("cards", &["Ada", "Bo", "Cy"])] {
        let mut party = Party::playing(game, names);
        while party.results("Ada").is_empty() {
            let views =
                |party: &Party| names.iter().map(|name| party.view(name)).collect::<Vec<_>>();
            let before = views(&party);
            party.restart();
            party.friends.values_mut().for_each(|friend| friend.messages.clear());
            names.iter().for_each(|name| party.join(name));
            assert_eq!(views(&party), before);
            party.play_turns(if game == "cards" { 9 } else { 1 });
        }
        assert_eq!(
            (party.store.results.len(), party.store.results[0].result.reason),
            (1, Reason::Finished)
        );
        party.assert_records_replay();
    }
}

#[test]
fn views_wait_for_the_store_but_only_for_250_ms_and_keep_their_order() {
    let mut party = Party::playing("football", &["Ada", "Bo"]);
    party.store_answers = false;
    party.play_turns(1);
    party.advance(0.1);
    party.join("Cy");
    party.advance(0.14);
    assert_eq!((party.view("Bo").turn, party.views("Cy").len()), (0, 0));
    party.advance(0.2);
    assert_eq!((party.view("Bo").turn, party.view("Cy").turn), (1, 1));
    party.store_answers = true;
    party.play_turns(1);
    assert_eq!(party.view("Ada").turn, 2);
}

#[test]
fn a_result_that_was_stored_but_not_announced_is_announced_and_not_stored_again() {
    let mut party = Party::playing("football", &["Ada", "Bo", "Cy"]);
    party.store_answers = false;
    party.command("Bo", "RESIGN");
    party.restart();
    party.join("Ada");
    let [result] = &party.results("Ada")[..] else { panic!("one result") };
    assert_eq!(
        (result.stored, &result.winners[..], party.store.results.len()),
        (true, &[0][..], 1)
    );
    assert_eq!((party.room("Ada").phase, party.member("Ada", "Ada").wins), (Phase::Lobby, 1));
    party.join("Cy");
    assert_eq!(party.seat("Cy"), Some(1));
}

#[test]
fn a_stop_loses_no_tick_and_play_resumes_after_a_countdown() {
    let mut party = Party::playing("volleyball", &["Ada", "Bo"]);
    play(&mut party, "Ada", Keys::UP, 6.2);
    party.drop_connection("Bo");
    let before = play(&mut party, "Ada", Keys::NONE, 1.5).view;
    party.handle(Trigger::Shutdown);
    party.restart();
    party.advance(1.0);
    ["Ada", "Bo"].into_iter().for_each(|name| party.join(name));
    let after = play(&mut party, "Ada", Keys::NONE, 0.5);
    assert_eq!((after.view, after.hold), (before, Some(Hold::Resuming { seconds: 3 })));
    assert_ne!(play(&mut party, "Ada", Keys::LEFT, 4.0).view, before);
    party.command("Ada", "END_MATCH");
    party.assert_records_replay();
}

#[test]
fn a_crash_at_any_tick_loses_less_than_a_second() {
    let mut party = Party::playing("volleyball", &["Ada", "Bo"]);
    party.advance(0.001);
    for played in 1..400 {
        party.advance(1.0 / 60.0);
        assert!(played - saved_steps(&party) <= 45, "at tick {played}");
    }
}

#[test]
fn a_crowd_waits_five_seconds_for_stragglers_and_remembers_who_quit() {
    let mut party = Party::lobby("bomber", &["Ada", "Bo", "Cy"]);
    party.command("Ada", "ADD_BOT");
    party.command("Ada", "START");
    party.advance(5.0);
    party.command("Cy", "RESIGN");
    party.restart();
    let steps = saved_steps(&party);
    party.join("Ada");
    party.advance(7.9);
    assert_eq!(
        (saved_steps(&party), party.room("Ada").current_match.unwrap().quit),
        (steps, vec![2])
    );
    party.advance(2.0);
    assert!(saved_steps(&party) > steps);
    party.command("Ada", "END_MATCH");
    party.assert_records_replay();
}

#[test]
fn a_damaged_log_or_room_harms_no_other() {
    let mut party = Party::playing("football", &["Ada", "Bo"]);
    party.play_turns(2);
    party
        .store
        .rooms
        .get_mut(&party.code.parse().unwrap())
        .unwrap()
        .logs
        .values_mut()
        .for_each(|log| log.bytes.push(0xff));
    party.store.rooms.entry("AAAAAA".parse().unwrap()).or_default().state = "{".into();
    party.restart();
    party.join("Ada");
    assert_eq!((party.room("Ada").phase, party.store.rooms.len()), (Phase::Lobby, 2));
}

#[test]
fn chat_ids_do_not_repeat_when_two_starts_find_the_same_rows() {
    let mut party = Party::lobby("cards", &["Ada"]);
    party.handle(Trigger::Shutdown);
    let rows = party.store.rooms.clone();
    for _ in 0..2 {
        party.store.rooms = rows.clone();
        party.restart();
        party.join("Ada");
        party.say("Ada", json!({"type": "CHAT", "text": "lost in the crash"}));
        party.advance(1.0);
    }
    assert!(matches!(&party.chat("Ada")[..], [first, second] if first.id < second.id));
}
