//! Open rooms, and visitors who come alone.

use std::collections::BTreeMap;

use kickabout_protocol::{ErrorCode, OpenRoom, TransportKind, encode};
use serde_json::json;

use super::party::Party;
use crate::shard::AdminAct;
use crate::virtual_time::Inbound;

const TEN: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];

impl Party {
    /// Gives the room's code.
    fn quick_play(&mut self, name: &'static str, game: &str) -> String {
        self.connect(name);
        self.say(name, json!({"type": "QUICK_PLAY", "game": game}));
        self.room(name).room
    }

    fn listed(&mut self) -> Vec<OpenRoom> {
        self.with_shard(|shard, cx| shard.open_rooms(cx.now).rooms)
    }
}

#[test]
fn the_listing_carries_an_announcement_for_ten_minutes_or_until_an_erasure() {
    let mut party = Party::empty();
    let act =
        |party: &mut Party, act| party.with_shard(|shard, cx| shard.administer(act, cx).unwrap());
    let shown =
        |party: &mut Party| party.with_shard(|shard, cx| shard.open_rooms(cx.now).announcement);
    act(&mut party, AdminAct::Announce("Back at 9".into()));
    party.advance(599.0);
    assert_eq!(shown(&mut party).as_deref(), Some("Back at 9"));
    party.advance(2.0);
    assert_eq!(shown(&mut party), None);
    act(&mut party, AdminAct::Announce("Well played, Zed".into()));
    act(&mut party, AdminAct::Erase("zed".into()));
    assert_eq!(shown(&mut party), None);
}

#[test]
fn ten_who_ask_at_once_on_any_shards_make_five_duels() {
    for shards in 1..=4 {
        let mut party = Party::on(Party::empty().games, shards);
        TEN.into_iter().for_each(|name| party.connect(name));
        let frame = encode(&json!({"type": "QUICK_PLAY", "game": "volleyball"}));
        for friend in party.friends.values() {
            let frame = Inbound::Frame(TransportKind::WebSocket, frame.clone().into());
            party.server.receive(friend.connection.unwrap(), frame);
        }
        party.say("A", json!({"type": "QUICK_PLAY", "game": "volleyball"}));
        let mut rooms = BTreeMap::<_, u32>::new();
        for name in TEN {
            assert!(party.seat(name).is_some());
            *rooms.entry(party.room(name).room).or_default() += 1;
        }
        assert_eq!(rooms.into_values().collect::<Vec<_>>(), [2; 5]);
    }
}

#[test]
fn a_room_is_listed_only_while_it_is_open_unlocked_and_attended() {
    let mut party = Party::lobby("football", &["Ada"]);
    assert_eq!(party.listed(), []);
    party.say("Ada", json!({"type": "SET_OPEN", "open": true}));
    let (room, game) = (party.code.clone(), "football".into());
    assert_eq!(party.listed(), [OpenRoom { room, game, people: 1, free_seats: 1 }]);
    party.restart();
    assert_eq!(party.listed(), []);
    party.join("Ada");
    assert_eq!(party.listed().len(), 1);

    party.say("Ada", json!({"type": "SET_LOCKED", "locked": true}));
    assert_eq!(party.listed(), []);
    assert_ne!(party.quick_play("Bo", "football"), party.code);
    party.command("Bo", "LEAVE_ROOM");
    party.say("Ada", json!({"type": "SET_LOCKED", "locked": false}));
    assert_ne!(party.quick_play("Cyd", "cards"), party.code);
    assert_eq!(party.quick_play("Dee", "football"), party.code);
    let close = json!({"type": "SET_OPEN", "open": false});
    assert_eq!(party.refusal("Dee", close), Some(ErrorCode::NotHost));

    party.say("Ada", json!({"type": "REMOVE_MEMBER", "player": party.id("Dee")}));
    assert_ne!(party.quick_play("Dee", "football"), party.code);
}

#[test]
fn a_visitor_goes_to_one_who_waits_before_one_who_plays_a_bot_on_any_shard() {
    let mut party = Party::on(Party::empty().games, 3);
    let with_bot = party.quick_play("Ada", "football");
    party.command("Ada", "ADD_BOT");
    party.command("Ada", "START");
    let mut party = party.gathered("football", &["Bo"]);
    party.say("Bo", json!({"type": "SET_OPEN", "open": true}));
    assert_eq!(party.quick_play("Cyd", "football"), party.code);
    assert_eq!(party.quick_play("Dee", "football"), with_bot);
    party.command("Ada", "END_MATCH");
    assert!(party.seat("Dee").is_some());
}

#[test]
fn two_who_were_each_left_alone_meet_when_they_ask_again() {
    let mut party = Party::on(Party::empty().games, 2);
    ["A", "B", "C", "D"].into_iter().for_each(|name| _ = party.quick_play(name, "football"));
    ["B", "D"].into_iter().for_each(|name| party.command(name, "LEAVE_ROOM"));
    for name in ["A", "C"] {
        party.say(name, json!({"type": "QUICK_PLAY", "game": "football"}));
    }
    assert_eq!(party.room("A").room, party.room("C").room);
}
