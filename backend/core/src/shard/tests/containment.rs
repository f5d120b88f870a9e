//! A panic, or a match that cannot be resumed, costs one room at most and no record.

use kickabout_game::{Keys, Reason};
use kickabout_protocol::{ErrorCode, Phase};
use serde_json::json;

use super::party::Party;
use super::volleyball::play;
use crate::records::MatchKey;
use crate::shard::Trigger;

fn panic_in_the_room(party: &mut Party) {
    let code = party.code.parse().unwrap();
    party.with_shard(|shard, cx| shard.rooms.update::<()>(code, cx, |_, _| panic!("planted")));
}

fn panic_on_an_input(party: &mut Party) {
    let code = party.code.parse().unwrap();
    party.with_shard(|shard, cx| shard.rooms.touch::<()>(code, cx, |_, _| panic!("planted")));
}

fn panic_in_a_search(party: &mut Party) {
    let id = party.room("Ada").current_match.unwrap().id;
    let key = MatchKey { room: party.code.parse().unwrap(), id };
    party.with_shard(|_, cx| cx.search::<()>(&key, || panic!("planted")));
}

#[test]
fn a_panic_ends_its_room_alone_tells_the_players_and_stores_the_match() {
    for fault in [panic_in_the_room, panic_on_an_input, panic_in_a_search] {
        let mut party = Party::playing("volleyball", &["Ada", "Bo"]);
        party.connect("Cy");
        party.say("Cy", json!({"type": "CREATE_ROOM", "game": "volleyball"}));
        ["ADD_BOT", "START"].into_iter().for_each(|kind| party.command("Cy", kind));
        play(&mut party, "Ada", Keys::UP, 6.0);
        party.panics_allowed = 1;
        fault(&mut party);

        assert_eq!([party.errors("Ada"), party.errors("Bo")], [[ErrorCode::RoomClosed]; 2]);
        assert_eq!(party.shard().census().panics, 1);
        let [record] = &party.store.results[..] else { panic!("one record") };
        assert_eq!(record.result.reason, Reason::Abandoned);
        assert!(record.log.len() > 2, "the play so far is kept");
        party.assert_records_replay();

        let before = party.friends["Cy"].snapshots.len();
        party.advance(1.0);
        assert!(party.friends["Cy"].snapshots.len() >= before + 59);
        party.say("Ada", json!({"type": "CREATE_ROOM", "game": "cards"}));
        party.restart();
        party.connect("Bo");
        let back = json!({"type": "JOIN_ROOM", "room": party.code});
        assert_eq!(party.refusal("Bo", back), Some(ErrorCode::UnknownRoom));
    }
}

#[test]
fn a_panic_in_an_earlier_matchs_search_ends_nothing() {
    let mut party = Party::playing("football", &["Ada", "Bo"]);
    let id = party.room("Ada").current_match.unwrap().id;
    ["RESIGN", "START"].into_iter().for_each(|kind| party.command("Ada", kind));
    let key = MatchKey { room: party.code.parse().unwrap(), id };
    party.with_shard(|_, cx| cx.search::<()>(&key, || panic!("planted")));
    assert_eq!((party.errors("Ada"), party.shard().census().matches), (vec![], 1));
}

#[test]
fn a_room_that_panics_while_it_is_restored_is_not_restored_again() {
    let mut party = Party::lobby("cards", &["Ada"]);
    party.handle(Trigger::Shutdown);
    party.panics_allowed = 1;
    let code = party.code.parse().unwrap();
    party.with_shard(|shard, cx| shard.rooms.restore(code, cx, |_| panic!("planted")));
    assert!(party.store.rooms.is_empty());
}

#[test]
fn a_match_that_cannot_be_resumed_is_stored_once_as_abandoned() {
    for other_rules in [false, true] {
        let mut party = Party::playing("football", &["Ada", "Bo"]);
        party.play_turns(2);
        let stored = party.store.rooms.get_mut(&party.code.parse().unwrap()).unwrap();
        if other_rules {
            stored.state = stored.state.replace("\"rules_version\":", "\"rules_version\":9");
        } else {
            stored.logs.values_mut().for_each(|log| log.bytes.push(0xff));
        }
        party.restart();
        party.restart();
        party.join("Ada");
        let [result] = &party.results("Ada")[..] else { panic!("one result") };
        assert_eq!(
            (result.reason, result.stored, result.players.len()),
            (Reason::Abandoned, true, 2)
        );
        assert_eq!((party.room("Ada").phase, party.store.results.len()), (Phase::Lobby, 1));
        party.assert_records_replay();
    }
}
