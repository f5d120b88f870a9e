//! A group that stays in one room: spectators, the queue, and the host's powers.

use kickabout_game::Reason;
use kickabout_protocol::{ErrorCode, Phase};
use serde_json::json;

use super::party::Party;
use crate::shard::Trigger;

fn seats<const N: usize>(party: &Party, names: [&str; N]) -> [Option<u8>; N] {
    names.map(|name| party.member("Ada", name).seat)
}

fn queue(party: &Party) -> Vec<String> {
    let room = party.room("Ada");
    let name = |id: &String| room.members.iter().find(|m| m.player == *id).unwrap().name.clone();
    room.queue.iter().map(name).collect()
}

fn set_game(party: &mut Party, game: &str) {
    party.say("Ada", json!({"type": "SET_GAME", "game": game}));
}

#[test]
fn the_winner_stays_and_the_next_sits() {
    let mut party = Party::playing("football", &["Ada", "Bo", "Cy", "Di"]);
    party.watch("Ed");
    assert_eq!(queue(&party), ["Cy", "Di"]);
    party.command("Bo", "RESIGN");
    assert_eq!(
        seats(&party, ["Ada", "Bo", "Cy", "Di", "Ed"]),
        [Some(0), None, Some(1), None, None]
    );
    assert_eq!(queue(&party), ["Di", "Bo"]);
    assert_eq!(party.member("Ed", "Ada").wins, 1);
    assert_eq!(party.results("Ed")[0].reason, Reason::Resigned);
    party.assert_records_replay();
}

#[test]
fn someone_in_the_queue_who_is_away_is_passed_over_and_keeps_their_place() {
    let mut party = Party::playing("football", &["Ada", "Bo", "Cy", "Di"]);
    party.drop_connection("Cy");
    party.command("Bo", "RESIGN");
    assert_eq!(party.seat("Di"), Some(1));
    assert_eq!(queue(&party), ["Cy", "Bo"]);
}

#[test]
fn anyone_can_sit_or_stand_and_a_person_displaces_a_bot() {
    let mut party = Party::lobby("football", &["Ada"]);
    party.command("Ada", "ADD_BOT");
    party.watch("Bo");
    assert_eq!(seats(&party, ["Bolt", "Bo"]), [Some(1), None]);
    party.command("Bo", "TAKE_SEAT");
    assert_eq!((party.seat("Bo"), party.room("Bo").members.len()), (Some(1), 2));
    party.join("Cy");
    party.command("Ada", "LEAVE_SEAT");
    assert_eq!(seats(&party, ["Ada", "Cy"]), [None, Some(0)]);
    assert!(queue(&party).is_empty());
}

#[test]
fn a_late_arrival_takes_a_bot_s_seat_only_once_the_match_is_over() {
    let mut party = Party::lobby("football", &["Ada"]);
    party.command("Ada", "ADD_BOT");
    party.command("Ada", "START");
    party.join("Bo");
    assert_eq!(party.seat("Bo"), None);
    party.command("Ada", "RESIGN");
    assert_eq!(seats(&party, ["Ada", "Bo"]), [Some(0), Some(1)]);
}

#[test]
fn a_change_of_game_seats_the_seated_then_the_queue_and_never_a_watcher() {
    let mut party = Party::lobby("volleyball", &["Ada", "Bo", "Cy", "Di"]);
    party.watch("Ed");
    set_game(&mut party, "cards");
    assert_eq!(
        seats(&party, ["Ada", "Bo", "Cy", "Di", "Ed"]),
        [Some(0), Some(1), Some(2), Some(3), None]
    );
    assert_eq!(party.room("Ed").options.number("target"), Some(100));
    party.command("Ada", "ADD_BOT");
    party.command("Bo", "LEAVE_SEAT");
    set_game(&mut party, "football");
    assert_eq!(seats(&party, ["Ada", "Bo", "Cy", "Di"]), [Some(0), None, Some(1), None]);
    assert_eq!((queue(&party), party.room("Ada").members.len()), (vec!["Di".into()], 5));
}

#[test]
fn a_locked_room_lets_only_its_members_back_in() {
    let mut party = Party::lobby("cards", &["Ada", "Bo"]);
    party.say("Ada", json!({"type": "SET_LOCKED", "locked": true}));
    party.drop_connection("Bo");
    party.join("Bo");
    party.say("Ada", json!({"type": "REMOVE_MEMBER", "player": party.id("Bo")}));
    assert_eq!(party.errors("Bo"), [ErrorCode::Removed]);
    assert_eq!(
        party.refusal("Bo", json!({"type": "CHAT", "text": "hi"})),
        Some(ErrorCode::NotInRoom)
    );
    let join = json!({"type": "JOIN_ROOM", "room": party.code});
    assert_eq!(party.refusal("Bo", join.clone()), Some(ErrorCode::RoomLocked));
    party.say("Ada", json!({"type": "SET_LOCKED", "locked": false}));
    party.say("Ada", json!({"type": "READMIT", "player": party.id("Bo")}));
    party.say("Bo", join);
}

#[test]
fn the_host_can_end_a_match_and_hand_over_the_role_and_nobody_else_can() {
    let mut party = Party::playing("cards", &["Ada", "Bo"]);
    let bo = party.id("Bo");
    for kind in ["END_MATCH", "SET_HOST", "SET_LOCKED", "REMOVE_MEMBER", "GIVE_SEAT"] {
        let message = json!({"type": kind, "player": bo, "locked": true, "from": bo, "to": bo});
        assert_eq!(party.refusal("Bo", message), Some(ErrorCode::NotHost));
    }
    party.say("Ada", json!({"type": "SET_HOST", "player": bo}));
    party.command("Bo", "END_MATCH");
    let result = party.results("Ada").remove(0);
    assert_eq!((result.reason, result.winners.len()), (Reason::Abandoned, 0));
    assert_eq!(party.room("Ada").phase, Phase::Lobby);
    assert_eq!(party.refusal("Bo", json!({"type": "END_MATCH"})), Some(ErrorCode::NoMatch));
    party.assert_records_replay();
}

#[test]
fn the_host_can_give_an_absent_player_s_seat_and_hand_to_a_spectator() {
    let mut party = Party::playing("cards", &["Ada", "Bo"]);
    let hand = party.view("Bo").view["hand"].clone();
    party.join("Phone");
    let give = json!({"type": "GIVE_SEAT", "from": party.id("Bo"), "to": party.id("Phone")});
    assert_eq!(party.refusal("Ada", give.clone()), Some(ErrorCode::CannotGiveSeat));
    party.drop_connection("Bo");
    party.say("Ada", give);
    assert_eq!((party.seat("Phone"), &party.view("Phone").view["hand"]), (Some(1), &hand));
    party.join("Bo");
    assert_eq!((party.seat("Bo"), &party.view("Bo").view["hand"]), (None, &json!([])));
    party.command("Ada", "RESIGN");
    assert_eq!(party.store.results[0].result.players[1].name, "Phone");
}

#[test]
fn one_who_has_left_a_match_cannot_be_given_a_second_seat_in_it() {
    let mut party = Party::playing("cards", &["Ada", "Bo", "Cy"]);
    party.command("Cy", "LEAVE_ROOM");
    party.join("Cy");
    party.drop_connection("Bo");
    let give = json!({"type": "GIVE_SEAT", "from": party.id("Bo"), "to": party.id("Cy")});
    assert_eq!(party.refusal("Ada", give.clone()), Some(ErrorCode::CannotGiveSeat));
    party.command("Ada", "END_MATCH");
    party.command("Cy", "LEAVE_SEAT");
    party.say("Ada", give);
}

#[test]
fn a_seat_given_away_ends_a_duel_s_wait() {
    let mut party = Party::playing("volleyball", &["Ada", "Bo", "Phone"]);
    party.drop_connection("Bo");
    party.advance(20.0);
    party.say("Ada", json!({"type": "GIVE_SEAT", "from": party.id("Bo"), "to": party.id("Phone")}));
    party.advance(20.0);
    assert_eq!(party.room("Ada").current_match.unwrap().forfeit_in_ms, None);
}

#[test]
fn a_new_name_shows_at_once_and_goes_into_the_result() {
    let mut party = Party::playing("football", &["Ada", "Bo"]);
    party.say("Bo", json!({"type": "RENAME", "name": "ボー 🦊"}));
    assert_eq!(party.member("Ada", "ボー 🦊").seat, Some(1));
    party.command("Bo", "RESIGN");
    assert_eq!(party.store.results[0].result.players[1].name, "ボー 🦊");
}

#[test]
fn joining_twice_gives_one_seat_and_a_second_tab_takes_it_over() {
    let mut party = Party::playing("cards", &["Ada", "Bo"]);
    party.say("Bo", json!({"type": "JOIN_ROOM", "room": party.code}));
    assert_eq!((party.errors("Bo"), party.views("Bo").len()), (vec![], 2));

    party.friends.entry("Tab").or_default().token = party.friends["Bo"].token.clone();
    party.join("Tab");
    assert_eq!(party.errors("Bo"), [ErrorCode::Replaced]);
    assert_eq!((party.seat("Tab"), party.room("Ada").members.len()), (Some(1), 2));
    assert_eq!(party.view("Tab").view, party.view("Bo").view);
    assert_eq!(party.refusal("Bo", json!({"type": "RESIGN"})), Some(ErrorCode::NotInRoom));
    party.drop_connection("Bo");
    assert!(party.member("Ada", "Tab").connected);
}

#[test]
fn a_host_cannot_win_by_removing_the_opponent() {
    let mut party = Party::playing("football", &["Ada", "Bo"]);
    party.say("Ada", json!({"type": "REMOVE_MEMBER", "player": party.id("Bo")}));
    let result = party.results("Ada").remove(0);
    assert_eq!((result.reason, result.winners.len()), (Reason::Abandoned, 0));
    party.assert_records_replay();
}

#[test]
fn a_result_sent_down_a_dead_socket_is_sent_again_but_not_after_a_clean_close() {
    let mut party = Party::playing("cards", &["Ada", "Bo", "Cy", "Di"]);
    party.store_answers = false;
    party.command("Ada", "END_MATCH");
    party.advance(10.0);
    party.handle(Trigger::Stored(party.store.results[0].key()));
    party.handle(Trigger::WentSilent(party.friends["Bo"].connection.unwrap()));
    ["Bo", "Di"].into_iter().for_each(|name| party.drop_connection(name));
    party.friends.entry("Tab").or_default().token = party.friends["Cy"].token.clone();
    for (name, again) in [("Bo", vec![true]), ("Tab", vec![true]), ("Di", vec![])] {
        party.friend(name).messages.clear();
        party.join(name);
        assert_eq!(
            party.results(name).iter().map(|result| result.stored).collect::<Vec<_>>(),
            again,
            "{name}"
        );
    }
}
