use kickabout_protocol::{ErrorCode, ServerMessage};
use serde_json::json;

use super::table::{ROOM_IDLE_SECONDS, Table};

fn pair() -> Table {
    Table::lobby("volleyball", &["Ada", "Bo"])
}

#[test]
fn a_code_works_in_any_case_and_with_spaces_around_it() {
    let mut table = Table::lobby("volleyball", &["Ada"]);
    table.connect("Bo");
    table.say(
        "Bo",
        json!({"type": "JOIN_ROOM", "room": format!(" {} ", table.code.to_lowercase())}),
    );
    assert_eq!((table.seat("Ada"), table.seat("Bo")), (Some(0), Some(1)));
    assert_eq!(table.room("Bo").host, table.id("Ada"));
}

#[test]
fn a_token_brings_back_the_same_player_and_a_bad_one_makes_a_new_one() {
    let mut table = pair();
    let id = table.id("Ada");
    table.drop_connection("Ada");
    table.connect("Ada");
    assert_eq!(table.id("Ada"), id);
    table.say("Ada", json!({"type": "HELLO", "name": "Ada", "token": id}));
    assert_ne!(table.id("Ada"), id);
}

#[test]
fn a_dropped_connection_keeps_the_seat_and_is_shown_as_away() {
    let mut table = pair();
    table.drop_connection("Bo");
    let bo = table.member("Ada", "Bo");
    assert_eq!((bo.connected, bo.seat), (false, Some(1)));
    table.advance(600.0);
    table.join("Bo");
    let bo = table.member("Ada", "Bo");
    assert_eq!((bo.connected, bo.seat), (true, Some(1)));
}

#[test]
fn the_host_s_role_passes_on_leaving_or_after_a_minute_away() {
    let mut table = Table::lobby("volleyball", &["Ada", "Bo", "Cy"]);
    table.drop_connection("Ada");
    table.advance(59.0);
    assert_eq!(table.room("Cy").host, table.id("Ada"));
    table.advance(2.0);
    assert_eq!(table.room("Cy").host, table.id("Bo"));
    table.command("Bo", "LEAVE_ROOM");
    assert_eq!(table.room("Cy").host, table.id("Cy"));
}

#[test]
fn a_host_who_is_alone_keeps_the_role_however_long_they_are_away() {
    let mut table = Table::lobby("volleyball", &["Ada"]);
    table.drop_connection("Ada");
    table.advance(300.0);
    table.join("Ada");
    assert_eq!(table.room("Ada").host, table.id("Ada"));
}

#[test]
fn a_room_goes_when_all_have_left_even_with_a_bot_in_it() {
    let mut table = Table::lobby("volleyball", &["Ada"]);
    table.command("Ada", "ADD_BOT");
    table.command("Ada", "LEAVE_ROOM");
    let rejoin = json!({"type": "JOIN_ROOM", "room": table.code});
    assert_eq!(table.refusal("Ada", rejoin), Some(ErrorCode::UnknownRoom));
}

#[test]
fn a_thousand_deserted_rooms_cost_no_ticks_and_then_go() {
    let mut table = Table::empty();
    for _ in 0..1000 {
        table.connect("Ada");
        table.say("Ada", json!({"type": "CREATE_ROOM", "game": "volleyball"}));
        table.drop_connection("Ada");
    }
    table.connect("Ada");
    let one_more = json!({"type": "CREATE_ROOM", "game": "volleyball"});
    assert_eq!(table.refusal("Ada", one_more), Some(ErrorCode::ServerFull));
    table.drop_connection("Ada");
    table.advance(ROOM_IDLE_SECONDS - 1.0);
    assert_eq!((table.shard.rooms.len(), table.wakes), (1000, 0));
    table.advance(2.0);
    assert_eq!((table.shard.rooms.len(), table.shard.connections.len()), (0, 0));
    assert_eq!((table.shard.deadline_ms(), table.disk.len()), (None, 0));
}

#[test]
fn entering_another_room_leaves_the_last_but_a_mistyped_code_does_not() {
    let mut table = pair();
    assert_eq!(
        table.refusal("Bo", json!({"type": "JOIN_ROOM", "room": "nope"})),
        Some(ErrorCode::UnknownRoom)
    );
    assert_eq!(table.room("Ada").members.len(), 2);
    table.say("Bo", json!({"type": "CREATE_ROOM", "game": "volleyball"}));
    assert_eq!(table.room("Ada").members.len(), 1);
}

#[test]
fn chat_has_one_order_and_a_late_joiner_gets_the_recent_lines() {
    let mut table = pair();
    for number in 0..150 {
        table.say(
            ["Ada", "Bo"][number % 2],
            json!({"type": "CHAT", "text": format!("<b>{number}")}),
        );
    }
    table.join("Cy");
    assert_eq!(table.chat("Ada"), table.chat("Bo"));
    assert_eq!(table.chat("Cy"), table.chat("Ada")[50..]);
    let last = table.chat("Cy").pop().unwrap();
    assert_eq!(
        (last.id, last.from, &*last.name, &*last.text),
        (150, table.id("Bo"), "Bo", "<b>149")
    );
}

#[test]
fn a_pong_echoes_any_number() {
    let mut table = Table::empty();
    table.open_socket("Ada");
    table.advance(1.5);
    for t in [json!(-3), json!(0.25), json!(u64::MAX)] {
        table.say("Ada", json!({"type": "PING", "t": t, "unknown": [1]}));
        let pong = ServerMessage::Pong { t: t.as_number().unwrap().clone(), server_time: 1500.0 };
        assert_eq!(table.guest("Ada").messages.pop(), Some(pong));
    }
}

#[test]
fn a_bad_command_is_refused_and_nobody_else_hears_of_it() {
    let mut table = pair();
    table.open_socket("Stranger");
    table.connect("Outsider");
    let options = |options| json!({"type": "SET_OPTIONS", "options": options});
    for (name, message, code) in [
        ("Stranger", json!({"type": "CREATE_ROOM", "game": "volleyball"}), ErrorCode::HelloFirst),
        ("Outsider", json!({"type": "CHAT", "text": "hi"}), ErrorCode::NotInRoom),
        ("Outsider", json!({"type": "CREATE_ROOM", "game": "chess"}), ErrorCode::UnknownGame),
        ("Bo", json!({"type": "START"}), ErrorCode::NotHost),
        ("Bo", options(json!({"points": 3})), ErrorCode::NotHost),
        ("Bo", json!({"type": "DANCE"}), ErrorCode::UnknownType),
        ("Bo", json!({"type": "CHAT"}), ErrorCode::BadMessage),
        ("Bo", json!({"text": "hi"}), ErrorCode::BadMessage),
        ("Bo", json!(["CHAT", "hi"]), ErrorCode::BadMessage),
        ("Bo", json!({"type": "CHAT", "text": " "}), ErrorCode::BadChat),
        ("Bo", json!({"type": "CHAT", "text": "x".repeat(70_000)}), ErrorCode::FrameTooLarge),
        ("Bo", json!({"type": "RENAME", "name": ""}), ErrorCode::BadName),
        ("Ada", json!({"type": "ADD_BOT"}), ErrorCode::NoFreeSeat),
        ("Ada", options(json!({"points": 3, "win_by": 3})), ErrorCode::BadOption),
        ("Ada", options(json!({"points": 2.5})), ErrorCode::BadOption),
        ("Ada", options(json!({"gravity": 1})), ErrorCode::BadOption),
    ] {
        let other = if name == "Ada" { "Bo" } else { "Ada" };
        let heard = table.guests[other].messages.len();
        assert_eq!(table.refusal(name, message.clone()), Some(code), "{message}");
        assert_eq!(table.guests[other].messages.len(), heard);
    }
    table.say("Ada", options(json!({"win_by": 1.0})));
    let options = table.room("Bo").options;
    assert_eq!((options.number("points"), options.number("win_by")), (Some(15), Some(1)));
}

#[test]
fn an_option_out_of_range_is_refused_with_the_range() {
    let mut table = pair();
    table.refusal("Ada", json!({"type": "SET_OPTIONS", "options": {"points": 26}}));
    let Some(ServerMessage::Error(refusal)) = table.guest("Ada").messages.pop() else { panic!() };
    assert_eq!(refusal.message, "The option points must be 1 to 25.");
}

#[test]
fn an_offer_needs_the_token_of_someone_connected_to_the_room() {
    let mut table = pair();
    table.connect("Outsider");
    let check = |name: &str, room: &str| {
        let token = table.guests[name].token.as_ref().unwrap();
        table
            .shard
            .authorise_offer(room.parse().unwrap(), token, None, 0.0)
            .map_err(|refusal| refusal.code)
    };
    assert_eq!(check("Bo", &table.code), Ok(table.guests["Bo"].connection.unwrap()));
    assert_eq!(check("Outsider", &table.code), Err(ErrorCode::BadToken));
    assert_eq!(check("Bo", "AAAAAA"), Err(ErrorCode::UnknownRoom));
}
