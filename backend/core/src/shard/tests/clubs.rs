//! Clubs: owners, members, and sleeping between evenings.

use kickabout_protocol::{ClubState, ErrorCode};
use serde_json::json;

use super::party::{Party, ROOM_IDLE_SECONDS};
use crate::identity::TokenKey;
use crate::limits::{Limiter, Limits};
use crate::shard::AdminAct;

impl Party {
    fn in_club(names: &[&'static str]) -> Party {
        let mut party = Party::lobby("football", names);
        party.say(names[0], json!({"type": "MAKE_CLUB", "title": " Thursdays "}));
        party
    }

    fn club(&self, name: &str) -> ClubState {
        self.room(name).club.expect("a club")
    }

    fn try_joining(&mut self, name: &'static str) -> Option<ErrorCode> {
        self.connect(name);
        self.refusal(name, json!({"type": "JOIN_ROOM", "room": self.code}))
    }

    fn about(&mut self, sender: &str, kind: &str, name: &str) -> Option<ErrorCode> {
        self.refusal(sender, json!({"type": kind, "player": self.id(name), "owner": true}))
    }
}

#[test]
fn a_club_outlasts_the_game_that_it_last_played() {
    let mut party = Party::in_club(&["Ada", "Bo"]);
    party.games = kickabout_game::Registry::default().with(kickabout_futsal::GAME);
    party.restart();
    party.join("Ada");
    assert_eq!(
        (party.room("Ada").game, party.club("Ada").title),
        ("futsal".into(), "Thursdays".into())
    );
}

#[test]
fn a_club_sleeps_as_a_row_and_wakes_with_its_settings_and_no_seats_taken() {
    let mut party = Party::in_club(&["Ada", "Bo"]);
    party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"turn_seconds": 30}}));
    party.say("Ada", json!({"type": "SET_LOCKED", "locked": true}));
    party.command("Ada", "NEW_SEASON");
    party.command("Ada", "LEAVE_ROOM");
    party.drop_connection("Bo");
    party.advance(ROOM_IDLE_SECONDS + 1.0);
    assert_eq!((party.store.rooms.len(), party.store.clubs.len()), (0, 1));
    party.restart();
    assert_eq!(party.shard().census().lobbies, 0);

    assert_eq!(party.try_joining("Cyd"), Some(ErrorCode::RoomLocked));
    party.advance(20.0);
    assert_eq!(party.shard().census().lobbies, 0, "a stranger does not keep it awake");
    party.join("Bo");
    let room = party.room("Bo");
    assert_eq!((room.members.len(), room.options.number("turn_seconds")), (1, Some(30)));
    assert_eq!((room.host, party.seat("Bo")), (party.id("Bo"), Some(0)));
    let (title, owners) = ("Thursdays".into(), vec![party.id("Ada")]);
    assert_eq!(party.club("Bo"), ClubState { title, owners, season: 2, webhook: None });
    party.join("Ada");
    assert_eq!(party.room("Bo").host, party.id("Ada"));
}

#[test]
fn its_matches_have_their_season_and_their_order_through_a_restart() {
    let mut party = Party::in_club(&["Ada", "Bo"]);
    party.command("Ada", "START");
    assert_eq!(party.refusal("Ada", json!({"type": "NEW_SEASON"})), Some(ErrorCode::MatchRunning));
    party.server.now.utc_ms -= 3_600_000;
    party.restart();
    ["Ada", "Bo"].into_iter().for_each(|name| party.join(name));
    ["RESIGN", "NEW_SEASON", "START", "RESIGN"].into_iter().for_each(|it| party.command("Ada", it));
    let [first, second] = [0, 1].map(|index| party.store.results[index].club.clone().unwrap());
    assert_eq!((first.season, second.season, first.place < second.place), (1, 2, true));
}

#[test]
fn only_owners_run_it_and_they_can_bar_someone_who_is_not_there() {
    let mut party = Party::in_club(&["Ada", "Bo", "Cyd"]);
    party.command("Cyd", "LEAVE_ROOM");
    party.say("Ada", json!({"type": "SET_HOST", "player": party.id("Bo")}));
    for kind in
        ["NEW_SEASON", "SET_OWNER", "DELETE_CLUB", "SET_WEBHOOK", "READMIT", "REMOVE_MEMBER"]
    {
        assert_eq!(party.about("Bo", kind, "Ada"), Some(ErrorCode::NotOwner), "{kind}");
    }
    let open = json!({"type": "SET_OPEN", "open": true});
    assert_eq!(party.refusal("Bo", open), Some(ErrorCode::BadOption));
    let step_down = json!({"type": "SET_OWNER", "player": party.id("Ada"), "owner": false});
    assert_eq!(party.refusal("Ada", step_down.clone()), Some(ErrorCode::BadOption));

    assert_eq!(party.about("Ada", "REMOVE_MEMBER", "Cyd"), None);
    assert_eq!(party.about("Ada", "SET_OWNER", "Bo"), None);
    party.say("Ada", step_down);
    ["Ada", "Bo"].into_iter().for_each(|name| party.command(name, "LEAVE_ROOM"));
    assert_eq!(party.try_joining("Cyd"), Some(ErrorCode::Removed));
    party.join("Bo");
    assert_eq!(party.about("Bo", "READMIT", "Cyd"), None);
    party.join("Cyd");

    party.command("Bo", "START");
    assert_eq!(party.refusal("Bo", json!({"type": "DELETE_CLUB"})), Some(ErrorCode::RoomClosed));
    assert_eq!((party.store.clubs.len(), party.store.results.len()), (0, 1));
    assert_eq!(party.try_joining("Ada"), Some(ErrorCode::UnknownRoom));
}

#[test]
fn making_one_needs_a_title_and_a_place_under_the_limit() {
    let limiter = Limiter::new(Limits::OFF.with(&["clubs=1".parse().unwrap()]));
    let mut party = Party::empty();
    party.address = limiter.unlisted();
    let mut party = party.gathered("cards", &["Ada"]);
    let make = |title: &str| json!({"type": "MAKE_CLUB", "title": title});
    party.say("Ada", json!({"type": "SET_OPEN", "open": true}));
    assert_eq!(party.refusal("Ada", make(" \u{200b}")), Some(ErrorCode::BadName));
    party.say("Ada", make("First"));
    party.say("Ada", make("Renamed"));
    assert_eq!((&*party.club("Ada").title, party.room("Ada").open), ("Renamed", false));
    let hook = json!({"type": "SET_WEBHOOK", "url": "https://chat.example/1", "format": "slack"});
    assert_eq!(party.refusal("Ada", hook), Some(ErrorCode::BadOption));
    let mut party = party.gathered("cards", &["Bo"]);
    assert_eq!(party.refusal("Bo", make("Second")), Some(ErrorCode::ServerFull));
}

#[test]
fn a_linked_device_brings_its_role_and_its_bar_to_the_player() {
    let mut party = Party::in_club(&["Phone", "Rude"]);
    assert_eq!(party.about("Phone", "REMOVE_MEMBER", "Rude"), None);
    for (old, new) in [("Phone", "Laptop"), ("Rude", "Sly")] {
        party.connect(new);
        let merge = AdminAct::Merge(party.id(old), party.id(new));
        party.with_shard(|shard, cx| shard.administer(merge, cx)).unwrap();
    }
    assert_eq!(party.try_joining("Sly"), Some(ErrorCode::Removed));
    let laptop = party.id("Laptop");
    party.friend("Phone").token = Some(TokenKey::default().token_for(&laptop).reveal());
    party.drop_connection("Phone");
    party.join("Phone");
    assert_eq!((party.id("Phone"), party.room("Phone").host), (laptop.clone(), laptop.clone()));

    party.friend("Sly").token = Some(TokenKey([1; 32]).token_for(&laptop).reveal());
    party.connect("Sly");
    assert_ne!(party.id("Sly"), laptop, "a token under another key names nobody");
}

#[test]
fn a_member_who_comes_with_no_name_gets_the_one_that_the_club_knows() {
    let mut party = Party::in_club(&["Ada"]);
    party.command("Ada", "LEAVE_ROOM");
    party.say("Ada", json!({"type": "HELLO", "token": party.friends["Ada"].token}));
    party.say("Ada", json!({"type": "JOIN_ROOM", "room": party.code}));
    assert_eq!(party.room("Ada").members[0].name, "Ada");
}

#[test]
fn an_admins_removal_of_the_last_person_holds_and_their_knock_is_no_use_of_the_club() {
    let mut party = Party::in_club(&["Ada", "Bo"]);
    party.command("Ada", "LEAVE_ROOM");
    let (code, bo) = (party.code.parse().unwrap(), party.id("Bo"));
    party.with_shard(|shard, cx| shard.administer(AdminAct::Remove(code, bo), cx)).unwrap();
    let used_at = party.store.clubs[&code].used_at;
    party.advance(60.0);
    assert_eq!(party.try_joining("Bo"), Some(ErrorCode::Removed));
    party.advance(60.0);
    assert_eq!((party.store.clubs[&code].used_at, party.store.rooms.len()), (used_at, 0));
}

#[test]
fn linking_carries_a_place_in_an_event_and_puts_out_one_who_inherits_a_bar() {
    let mut party = Party::in_club(&["Ada", "Phone", "Rude"]);
    assert_eq!(party.about("Ada", "REMOVE_MEMBER", "Rude"), None);
    party.say("Ada", json!({"type": "SET_FORMAT", "format": "arena"}));
    party.command("Ada", "START");
    party.command("Ada", "RESIGN");
    party.watch("Sly");
    party.connect("Laptop");
    for (old, new) in [("Phone", "Laptop"), ("Rude", "Sly")] {
        let merge = AdminAct::Merge(party.id(old), party.id(new));
        party.with_shard(|shard, cx| shard.administer(merge, cx)).unwrap();
    }
    assert_eq!(party.errors("Sly"), [ErrorCode::Removed]);
    let standings = &party.store.events.values().next().unwrap().state.standings;
    assert_eq!((standings.len(), &standings[0].player), (2, &party.id("Laptop")));
}
