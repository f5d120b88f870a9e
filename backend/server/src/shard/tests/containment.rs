//! A panic, or a match that cannot be resumed, costs one room at most and no record.

use kickabout_games::{Keys, Reason};
use kickabout_protocol::{ErrorCode, Phase};
use serde_json::json;

use super::table::Table;
use super::volleyball::play;
use crate::effect::MatchKey;
use crate::shard::Event;

fn panic_in_the_room(table: &mut Table) {
    let code = table.code.parse().unwrap();
    table.with_shard(|shard, cx| shard.rooms.update::<()>(code, cx, |_, _| panic!("planted")));
}

fn panic_on_an_input(table: &mut Table) {
    let code = table.code.parse().unwrap();
    table.with_shard(|shard, cx| shard.rooms.touch::<()>(code, cx, |_, _| panic!("planted")));
}

fn panic_in_a_search(table: &mut Table) {
    let id = table.room("Ada").current_match.unwrap().id;
    let key = MatchKey { room: table.code.parse().unwrap(), id };
    table.with_shard(|_, cx| cx.think::<()>(&key, || panic!("planted")));
}

#[test]
fn a_panic_ends_its_room_alone_tells_the_players_and_stores_the_match() {
    for fault in [panic_in_the_room, panic_on_an_input, panic_in_a_search] {
        let mut table = Table::playing("volleyball", &["Ada", "Bo"]);
        table.connect("Cy");
        table.say("Cy", json!({"type": "CREATE_ROOM", "game": "volleyball"}));
        ["ADD_BOT", "START"].into_iter().for_each(|kind| table.command("Cy", kind));
        play(&mut table, "Ada", Keys::UP, 6.0);
        table.panics_allowed = 1;
        fault(&mut table);

        assert_eq!([table.errors("Ada"), table.errors("Bo")], [[ErrorCode::RoomClosed]; 2]);
        assert_eq!(table.shard.census(|_| false).panics, 1);
        let [record] = &table.records[..] else { panic!("one record") };
        assert_eq!(record.result.reason, Reason::Abandoned);
        assert!(record.log.len() > 2, "the play so far is kept");
        table.assert_records_replay();

        let before = table.guests["Cy"].snapshots.len();
        table.advance(1.0);
        assert!(table.guests["Cy"].snapshots.len() >= before + 59);
        table.say("Ada", json!({"type": "CREATE_ROOM", "game": "cards"}));
        table.restart();
        table.connect("Bo");
        let back = json!({"type": "JOIN_ROOM", "room": table.code});
        assert_eq!(table.refusal("Bo", back), Some(ErrorCode::UnknownRoom));
    }
}

#[test]
fn a_room_that_panics_while_it_is_restored_is_not_restored_again() {
    let mut table = Table::lobby("cards", &["Ada"]);
    table.handle(Event::Shutdown);
    table.panics_allowed = 1;
    let code = table.code.parse().unwrap();
    table.with_shard(|shard, cx| shard.rooms.restore(code, cx, |_| panic!("planted")));
    assert!(table.disk.is_empty());
}

#[test]
fn a_match_that_cannot_be_resumed_is_stored_once_as_abandoned() {
    for other_rules in [false, true] {
        let mut table = Table::playing("football", &["Ada", "Bo"]);
        table.play_turns(2);
        let stored = table.disk.get_mut(&table.code).unwrap();
        if other_rules {
            stored.state = stored.state.replace("\"rules_version\":", "\"rules_version\":9");
        } else {
            stored.logs.values_mut().for_each(|(log, _)| log.push(0xff));
        }
        table.restart();
        table.restart();
        table.join("Ada");
        let [result] = &table.results("Ada")[..] else { panic!("one result") };
        assert_eq!(
            (result.reason, result.stored, result.players.len()),
            (Reason::Abandoned, true, 2)
        );
        assert_eq!((table.room("Ada").phase, table.records.len()), (Phase::Lobby, 1));
        table.assert_records_replay();
    }
}
