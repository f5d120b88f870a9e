//! Shared screens.

use kickabout_protocol::ErrorCode;
use serde_json::json;

use super::events::crowd;
use super::party::{Party, ROOM_IDLE_SECONDS};

impl Party {
    fn try_screen(&mut self, name: &'static str) -> Option<ErrorCode> {
        self.connect(name);
        self.refusal(name, json!({"type": "JOIN_ROOM", "room": self.code, "screen": true}))
    }
}

#[test]
fn a_screen_with_a_players_own_token_takes_nothing_of_theirs() {
    let mut party = Party::playing("cards", &["Ada", "Bo"]);
    party.watch("Cy");
    let token = party.friend("Ada").token.clone();
    party.friends.entry("TV").or_default().token = token;
    assert_eq!(party.try_screen("TV"), None);
    party.play_turns(5);

    assert_eq!((party.errors("Ada"), party.view("Ada").seat), (vec![], Some(0)));
    assert_eq!(party.view("TV"), party.view("Cy"));
    let room = party.room("Bo");
    assert_eq!((room.members.len(), room.screens.len()), (3, 1));
    for kind in ["TAKE_SEAT", "START", "RESIGN", "END_MATCH"] {
        assert_eq!(party.refusal("TV", json!({"type": kind})), Some(ErrorCode::NotPlaying));
    }
    party.command("TV", "LEAVE_ROOM");
    assert_eq!((party.room("Bo").screens.len(), party.seat("Ada")), (0, Some(0)));
}

#[test]
fn a_screen_is_never_host_and_keeps_no_room_alive() {
    let mut party = Party::lobby("bomber", &["Ada"]);
    assert_eq!(party.try_screen("TV"), None);
    let make_host = json!({"type": "SET_HOST", "player": party.room("Ada").screens[0]});
    assert_eq!(party.refusal("Ada", make_host), Some(ErrorCode::UnknownMember));
    party.drop_connection("Ada");
    party.advance(ROOM_IDLE_SECONDS - 1.0);
    assert_eq!((party.room("TV").host, party.errors("TV")), (party.id("Ada"), vec![]));
    party.advance(2.0);
    assert_eq!((party.errors("TV"), party.shard().rooms.len()), (vec![ErrorCode::RoomClosed], 0));
}

#[test]
fn a_screen_follows_an_event_that_it_is_not_in() {
    let mut party = Party::lobby("volleyball", &["Ada", "Bo"]);
    assert_eq!(party.try_screen("TV"), None);
    party.say("Ada", json!({"type": "SET_FORMAT", "format": "arena"}));
    party.command("Ada", "START");
    let event = party.event("TV");
    party.say("TV", json!({"type": "WATCH", "table": event.tables[0].table}));
    party.advance(0.501);
    assert_eq!((event.standings.len(), party.friends["TV"].snapshots.len()), (2, 30));
}

#[test]
fn a_locked_room_lets_its_own_screens_back_and_has_only_so_many() {
    let (mut party, screens) = (Party::lobby("cards", &["Ada"]), crowd(9));
    screens[..8].iter().for_each(|name| assert_eq!(party.try_screen(name), None));
    assert_eq!(party.try_screen(screens[8]), Some(ErrorCode::RoomFull));
    party.say("Ada", json!({"type": "SET_LOCKED", "locked": true}));
    party.restart();
    party.join("Ada");
    assert_eq!(party.try_screen(screens[8]), Some(ErrorCode::RoomLocked));
    let as_a_player = json!({"type": "JOIN_ROOM", "room": party.code});
    assert_eq!(party.try_screen(screens[0]), None);
    assert_eq!(party.refusal(screens[0], as_a_player), Some(ErrorCode::RoomLocked));

    party.say("Ada", json!({"type": "SET_LOCKED", "locked": false}));
    assert_eq!(party.try_screen(screens[8]), None);
    party.say("Ada", json!({"type": "REMOVE_MEMBER", "player": party.room("Ada").screens.last()}));
    assert_eq!(party.try_screen(screens[8]), Some(ErrorCode::Removed));
}
