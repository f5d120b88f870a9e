//! A group that stays in one room: spectators, the queue, and the host's powers.

use kickabout_games::Reason;
use kickabout_protocol::{ErrorCode, Phase};
use serde_json::json;

use super::table::Table;
use crate::shard::Event;

fn seats<const N: usize>(table: &Table, names: [&str; N]) -> [Option<u8>; N] {
    names.map(|name| table.member("Ada", name).seat)
}

fn queue(table: &Table) -> Vec<String> {
    let room = table.room("Ada");
    let name = |id: &String| room.members.iter().find(|m| m.player == *id).unwrap().name.clone();
    room.queue.iter().map(name).collect()
}

fn set_game(table: &mut Table, game: &str) {
    table.say("Ada", json!({"type": "SET_GAME", "game": game}));
}

#[test]
fn the_winner_stays_and_the_next_sits() {
    let mut table = Table::playing("football", &["Ada", "Bo", "Cy", "Di"]);
    table.watch("Ed");
    assert_eq!(queue(&table), ["Cy", "Di"]);
    table.command("Bo", "RESIGN");
    assert_eq!(
        seats(&table, ["Ada", "Bo", "Cy", "Di", "Ed"]),
        [Some(0), None, Some(1), None, None]
    );
    assert_eq!(queue(&table), ["Di", "Bo"]);
    assert_eq!(table.member("Ed", "Ada").wins, 1);
    assert_eq!(table.results("Ed")[0].reason, Reason::Resigned);
    table.assert_records_replay();
}

#[test]
fn someone_in_the_queue_who_is_away_is_passed_over_and_keeps_their_place() {
    let mut table = Table::playing("football", &["Ada", "Bo", "Cy", "Di"]);
    table.drop_connection("Cy");
    table.command("Bo", "RESIGN");
    assert_eq!(table.seat("Di"), Some(1));
    assert_eq!(queue(&table), ["Cy", "Bo"]);
}

#[test]
fn anyone_can_sit_or_stand_and_a_person_displaces_a_bot() {
    let mut table = Table::lobby("football", &["Ada"]);
    table.command("Ada", "ADD_BOT");
    table.watch("Bo");
    assert_eq!(seats(&table, ["Bolt", "Bo"]), [Some(1), None]);
    table.command("Bo", "TAKE_SEAT");
    assert_eq!((table.seat("Bo"), table.room("Bo").members.len()), (Some(1), 2));
    table.join("Cy");
    table.command("Ada", "LEAVE_SEAT");
    assert_eq!(seats(&table, ["Ada", "Cy"]), [None, Some(0)]);
    assert!(queue(&table).is_empty());
}

#[test]
fn a_late_arrival_takes_a_bot_s_seat_only_once_the_match_is_over() {
    let mut table = Table::lobby("football", &["Ada"]);
    table.command("Ada", "ADD_BOT");
    table.command("Ada", "START");
    table.join("Bo");
    assert_eq!(table.seat("Bo"), None);
    table.command("Ada", "RESIGN");
    assert_eq!(seats(&table, ["Ada", "Bo"]), [Some(0), Some(1)]);
}

#[test]
fn a_change_of_game_seats_the_seated_then_the_queue_and_never_a_watcher() {
    let mut table = Table::lobby("volleyball", &["Ada", "Bo", "Cy", "Di"]);
    table.watch("Ed");
    set_game(&mut table, "cards");
    assert_eq!(
        seats(&table, ["Ada", "Bo", "Cy", "Di", "Ed"]),
        [Some(0), Some(1), Some(2), Some(3), None]
    );
    assert_eq!(table.room("Ed").options.number("target"), Some(100));
    table.command("Ada", "ADD_BOT");
    table.command("Bo", "LEAVE_SEAT");
    set_game(&mut table, "football");
    assert_eq!(seats(&table, ["Ada", "Bo", "Cy", "Di"]), [Some(0), None, Some(1), None]);
    assert_eq!((queue(&table), table.room("Ada").members.len()), (vec!["Di".into()], 5));
}

#[test]
fn a_locked_room_lets_only_its_members_back_in() {
    let mut table = Table::lobby("cards", &["Ada", "Bo"]);
    table.say("Ada", json!({"type": "SET_LOCKED", "locked": true}));
    table.drop_connection("Bo");
    table.join("Bo");
    table.say("Ada", json!({"type": "REMOVE_MEMBER", "player": table.id("Bo")}));
    assert_eq!(table.errors("Bo"), [ErrorCode::Removed]);
    assert_eq!(
        table.refusal("Bo", json!({"type": "CHAT", "text": "hi"})),
        Some(ErrorCode::NotInRoom)
    );
    let join = json!({"type": "JOIN_ROOM", "room": table.code});
    assert_eq!(table.refusal("Bo", join.clone()), Some(ErrorCode::RoomLocked));
    table.say("Ada", json!({"type": "SET_LOCKED", "locked": false}));
    table.say("Bo", join);
}

#[test]
fn the_host_can_end_a_match_and_hand_over_the_role_and_nobody_else_can() {
    let mut table = Table::playing("cards", &["Ada", "Bo"]);
    let bo = table.id("Bo");
    for kind in ["END_MATCH", "SET_HOST", "SET_LOCKED", "REMOVE_MEMBER", "GIVE_SEAT"] {
        let message = json!({"type": kind, "player": bo, "locked": true, "from": bo, "to": bo});
        assert_eq!(table.refusal("Bo", message), Some(ErrorCode::NotHost));
    }
    table.say("Ada", json!({"type": "SET_HOST", "player": bo}));
    table.command("Bo", "END_MATCH");
    let result = table.results("Ada").remove(0);
    assert_eq!((result.reason, result.winners.len()), (Reason::Abandoned, 0));
    assert_eq!(table.room("Ada").phase, Phase::Lobby);
    assert_eq!(table.refusal("Bo", json!({"type": "END_MATCH"})), Some(ErrorCode::NoMatch));
    table.assert_records_replay();
}

#[test]
fn the_host_can_give_an_absent_player_s_seat_and_hand_to_a_spectator() {
    let mut table = Table::playing("cards", &["Ada", "Bo"]);
    let hand = table.view("Bo").view["hand"].clone();
    table.join("Phone");
    let give = json!({"type": "GIVE_SEAT", "from": table.id("Bo"), "to": table.id("Phone")});
    assert_eq!(table.refusal("Ada", give.clone()), Some(ErrorCode::CannotGiveSeat));
    table.drop_connection("Bo");
    table.say("Ada", give);
    assert_eq!((table.seat("Phone"), &table.view("Phone").view["hand"]), (Some(1), &hand));
    table.join("Bo");
    assert_eq!((table.seat("Bo"), &table.view("Bo").view["hand"]), (None, &json!([])));
    table.command("Ada", "RESIGN");
    assert_eq!(table.records[0].result.players[1].name, "Phone");
}

#[test]
fn one_who_has_left_a_match_cannot_be_given_a_second_seat_in_it() {
    let mut table = Table::playing("cards", &["Ada", "Bo", "Cy"]);
    table.command("Cy", "LEAVE_ROOM");
    table.join("Cy");
    table.drop_connection("Bo");
    let give = json!({"type": "GIVE_SEAT", "from": table.id("Bo"), "to": table.id("Cy")});
    assert_eq!(table.refusal("Ada", give.clone()), Some(ErrorCode::CannotGiveSeat));
    table.command("Ada", "END_MATCH");
    table.command("Cy", "LEAVE_SEAT");
    table.say("Ada", give);
}

#[test]
fn a_seat_given_away_ends_a_duel_s_wait() {
    let mut table = Table::playing("volleyball", &["Ada", "Bo", "Phone"]);
    table.drop_connection("Bo");
    table.advance(20.0);
    table.say("Ada", json!({"type": "GIVE_SEAT", "from": table.id("Bo"), "to": table.id("Phone")}));
    table.advance(20.0);
    assert_eq!(table.room("Ada").current_match.unwrap().forfeit_in_ms, None);
}

#[test]
fn a_new_name_shows_at_once_and_goes_into_the_result() {
    let mut table = Table::playing("football", &["Ada", "Bo"]);
    table.say("Bo", json!({"type": "RENAME", "name": "ボー 🦊"}));
    assert_eq!(table.member("Ada", "ボー 🦊").seat, Some(1));
    table.command("Bo", "RESIGN");
    assert_eq!(table.records[0].result.players[1].name, "ボー 🦊");
}

#[test]
fn joining_twice_gives_one_seat_and_a_second_tab_takes_it_over() {
    let mut table = Table::playing("cards", &["Ada", "Bo"]);
    table.say("Bo", json!({"type": "JOIN_ROOM", "room": table.code}));
    assert_eq!((table.errors("Bo"), table.views("Bo").len()), (vec![], 2));

    table.guests.entry("Tab").or_default().token = table.guests["Bo"].token.clone();
    table.join("Tab");
    assert_eq!(table.errors("Bo"), [ErrorCode::Replaced]);
    assert_eq!((table.seat("Tab"), table.room("Ada").members.len()), (Some(1), 2));
    assert_eq!(table.view("Tab").view, table.view("Bo").view);
    assert_eq!(table.refusal("Bo", json!({"type": "RESIGN"})), Some(ErrorCode::NotInRoom));
    table.drop_connection("Bo");
    assert!(table.member("Ada", "Tab").connected);
}

#[test]
fn a_host_cannot_win_by_removing_the_opponent() {
    let mut table = Table::playing("football", &["Ada", "Bo"]);
    table.say("Ada", json!({"type": "REMOVE_MEMBER", "player": table.id("Bo")}));
    let result = table.results("Ada").remove(0);
    assert_eq!((result.reason, result.winners.len()), (Reason::Abandoned, 0));
    table.assert_records_replay();
}

#[test]
fn a_result_sent_down_a_dead_socket_is_sent_again_but_not_after_a_clean_close() {
    let mut table = Table::playing("cards", &["Ada", "Bo", "Cy", "Di"]);
    table.store_answers = false;
    table.command("Ada", "END_MATCH");
    table.advance(10.0);
    table.handle(Event::Stored(table.records[0].key()));
    table.handle(Event::WentSilent(table.guests["Bo"].connection.unwrap()));
    ["Bo", "Di"].into_iter().for_each(|name| table.drop_connection(name));
    table.guests.entry("Tab").or_default().token = table.guests["Cy"].token.clone();
    for (name, again) in [("Bo", vec![true]), ("Tab", vec![true]), ("Di", vec![])] {
        table.guest(name).messages.clear();
        table.join(name);
        assert_eq!(
            table.results(name).iter().map(|result| result.stored).collect::<Vec<_>>(),
            again,
            "{name}"
        );
    }
}
