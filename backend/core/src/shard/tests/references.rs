//! A message's `ref`, and the parts of a refusal.

use serde_json::{Value, json};

use super::moving::Pair;
use super::party::Party;
use crate::shard::Trigger;

fn answer(party: &mut Party, name: &str, message: Value) -> Value {
    party.refusal(name, message);
    party.last_heard(name)
}

#[test]
fn a_message_with_a_ref_is_answered_once_with_it_after_all_that_it_causes() {
    let mut party = Party::lobby("football", &["Ada", "Bo"]);
    let taken = [
        json!({"type": "CHAT", "text": "hi", "ref": 0}),
        json!({"type": "PING", "t": 1, "ref": u64::MAX}),
        json!({"type": "HELLO", "token": party.friends["Ada"].token, "ref": 2.0}),
        json!({"type": "JOIN_ROOM", "room": party.code, "ref": 3}),
    ];
    for message in taken {
        assert_eq!(
            answer(&mut party, "Ada", message.clone()),
            json!({"type": "OK", "ref": message["ref"]})
        );
    }
    assert_eq!(
        answer(&mut party, "Ada", json!({"type": "CHAT", "text": "hi", "ref": null}))["type"],
        "CHAT"
    );
    let oks = |name| party.received(name, |it| (json!(it)["type"] == "OK").then_some(())).len();
    assert_eq!([oks("Ada"), oks("Bo")], [4, 0]);
}

#[test]
fn a_refusal_carries_the_ref_its_cause_and_the_values_in_its_sentence() {
    let mut party = Party::lobby("football", &["Ada"]);
    let expected = json!({
        "type": "ERROR", "ref": 7, "code": "not_enough_players", "cause": "not_enough_players",
        "params": {"needed": 2}, "message": "This game needs 2 players. Invite a friend or add a bot.",
    });
    assert_eq!(answer(&mut party, "Ada", json!({"type": "START", "ref": 7})), expected);
    for malformed in
        [json!({"type": "CHAT", "ref": 8}), json!({"type": "DANCE", "ref": 8}), json!({"ref": 8})]
    {
        let error = answer(&mut party, "Ada", malformed);
        assert_eq!((&error["type"], &error["ref"]), (&json!("ERROR"), &json!(8)));
    }
    for bad in [json!("7"), json!(1.5), json!([7])] {
        let error = answer(&mut party, "Ada", json!({"type": "CHAT", "text": "hi", "ref": bad}));
        assert_eq!((&error["cause"], error.get("ref")), (&json!("bad_ref"), None));
    }
}

#[test]
fn an_action_is_not_confirmed_before_it_is_stored() {
    let mut party = Party::playing("football", &["Ada", "Bo"]);
    party.store_answers = false;
    let action =
        json!({"type": "ACTION", "turn": 0, "action": party.view("Ada").legal[0], "ref": 1});
    assert_eq!(answer(&mut party, "Ada", action)["turn"], 0);
    let id = party.room("Ada").current_match.unwrap().id;
    party.handle(Trigger::Logged(
        crate::records::MatchKey { room: party.code.parse().unwrap(), id },
        99,
    ));
    assert_eq!(
        (party.view("Ada").turn, party.last_heard("Ada")),
        (1, json!({"type": "OK", "ref": 1}))
    );
}

#[test]
fn the_ref_follows_a_connection_to_another_shard() {
    let mut pair = Pair::new(4);
    let (_, odd) = (pair.create(0), pair.create(1));
    let join = |reference| json!({"type": "JOIN_ROOM", "room": odd["room"], "ref": reference});
    assert_eq!(pair.say(2, join(1)), json!({"type": "OK", "ref": 1}));
    pair.say(1, json!({"type": "SET_LOCKED", "locked": true}));
    assert_eq!(pair.say(0, join(2))["ref"], 2);
    pair.say(1, json!({"type": "SET_LOCKED", "locked": false}));
    assert_eq!(pair.say(0, join(3)), json!({"type": "OK", "ref": 3}));
}
