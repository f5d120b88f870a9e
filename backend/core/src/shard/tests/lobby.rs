use kickabout_protocol::{ErrorCode, ServerMessage};
use serde_json::json;

use super::party::{Party, ROOM_IDLE_SECONDS};

fn pair() -> Party {
    Party::lobby("volleyball", &["Ada", "Bo"])
}

#[test]
fn a_code_works_in_any_case_and_with_spaces_around_it() {
    let mut party = Party::lobby("volleyball", &["Ada"]);
    party.connect("Bo");
    party.say(
        "Bo",
        json!({"type": "JOIN_ROOM", "room": format!(" {} ", party.code.to_lowercase())}),
    );
    assert_eq!((party.seat("Ada"), party.seat("Bo")), (Some(0), Some(1)));
    assert_eq!(party.room("Bo").host, party.id("Ada"));
}

#[test]
fn a_token_brings_back_the_same_player_and_a_bad_one_makes_a_new_one() {
    let mut party = pair();
    let id = party.id("Ada");
    party.drop_connection("Ada");
    party.connect("Ada");
    assert_eq!(party.id("Ada"), id);
    party.say("Ada", json!({"type": "HELLO", "name": "Ada", "token": id}));
    assert_ne!(party.id("Ada"), id);
}

#[test]
fn a_dropped_connection_keeps_the_seat_and_is_shown_as_away() {
    let mut party = pair();
    party.drop_connection("Bo");
    let bo = party.member("Ada", "Bo");
    assert_eq!((bo.connected, bo.seat), (false, Some(1)));
    party.advance(600.0);
    party.join("Bo");
    let bo = party.member("Ada", "Bo");
    assert_eq!((bo.connected, bo.seat), (true, Some(1)));
}

#[test]
fn the_host_s_role_passes_on_leaving_or_after_a_minute_away() {
    let mut party = Party::lobby("volleyball", &["Ada", "Bo", "Cy"]);
    party.drop_connection("Ada");
    party.advance(59.0);
    assert_eq!(party.room("Cy").host, party.id("Ada"));
    party.advance(2.0);
    assert_eq!(party.room("Cy").host, party.id("Bo"));
    party.command("Bo", "LEAVE_ROOM");
    assert_eq!(party.room("Cy").host, party.id("Cy"));
}

#[test]
fn a_host_who_is_alone_keeps_the_role_however_long_they_are_away() {
    let mut party = Party::lobby("volleyball", &["Ada"]);
    party.drop_connection("Ada");
    party.advance(300.0);
    party.join("Ada");
    assert_eq!(party.room("Ada").host, party.id("Ada"));
}

#[test]
fn a_room_goes_when_all_have_left_even_with_a_bot_in_it() {
    let mut party = Party::lobby("volleyball", &["Ada"]);
    party.command("Ada", "ADD_BOT");
    party.command("Ada", "LEAVE_ROOM");
    let rejoin = json!({"type": "JOIN_ROOM", "room": party.code});
    assert_eq!(party.refusal("Ada", rejoin), Some(ErrorCode::UnknownRoom));
}

#[test]
fn a_thousand_deserted_rooms_cost_no_ticks_and_then_go() {
    let mut party = Party::empty();
    for _ in 0..1000 {
        party.connect("Ada");
        party.say("Ada", json!({"type": "CREATE_ROOM", "game": "volleyball"}));
        party.drop_connection("Ada");
    }
    party.connect("Ada");
    let one_more = json!({"type": "CREATE_ROOM", "game": "volleyball"});
    assert_eq!(party.refusal("Ada", one_more), Some(ErrorCode::ServerFull));
    party.drop_connection("Ada");
    party.advance(ROOM_IDLE_SECONDS - 1.0);
    assert_eq!((party.shard().rooms.len(), party.wakes), (1000, 0));
    party.advance(2.0);
    assert_eq!((party.shard().rooms.len(), party.shard().connections.len()), (0, 0));
    assert_eq!((party.shard().deadline_ms(), party.store.rooms.len()), (None, 0));
}

#[test]
fn entering_another_room_leaves_the_last_but_a_mistyped_code_does_not() {
    let mut party = pair();
    assert_eq!(
        party.refusal("Bo", json!({"type": "JOIN_ROOM", "room": "nope"})),
        Some(ErrorCode::UnknownRoom)
    );
    assert_eq!(party.room("Ada").members.len(), 2);
    party.say("Bo", json!({"type": "CREATE_ROOM", "game": "volleyball"}));
    assert_eq!(party.room("Ada").members.len(), 1);
}

#[test]
fn chat_has_one_order_and_a_late_joiner_gets_the_recent_lines() {
    let mut party = pair();
    for number in 0..150 {
        party.say(
            ["Ada", "Bo"][number % 2],
            json!({"type": "CHAT", "text": format!("<b>{number}")}),
        );
    }
    party.join("Cy");
    assert_eq!(party.chat("Ada"), party.chat("Bo"));
    assert_eq!(party.chat("Cy"), party.chat("Ada")[50..]);
    let last = party.chat("Cy").pop().unwrap();
    assert_eq!(
        (last.id, last.from, &*last.name, &*last.text),
        (150, party.id("Bo"), "Bo", "<b>149")
    );
}

#[test]
fn a_pong_echoes_any_number() {
    let mut party = Party::empty();
    party.open_socket("Ada");
    party.advance(1.5);
    for t in [json!(-3), json!(0.25), json!(u64::MAX)] {
        party.say("Ada", json!({"type": "PING", "t": t, "unknown": [1]}));
        let pong = ServerMessage::Pong { t: t.as_number().unwrap().clone(), server_time: 1500.0 };
        assert_eq!(party.friend("Ada").messages.pop(), Some(pong));
    }
}

#[test]
fn a_bad_command_is_refused_and_nobody_else_hears_of_it() {
    let mut party = pair();
    party.open_socket("Stranger");
    party.connect("Outsider");
    let options = |options| json!({"type": "SET_OPTIONS", "options": options});
    for (name, message, code) in [
        ("Stranger", json!({"type": "CREATE_ROOM", "game": "volleyball"}), ErrorCode::HelloFirst),
        ("Outsider", json!({"type": "CHAT", "text": "hi"}), ErrorCode::NotInRoom),
        ("Outsider", json!({"type": "CREATE_ROOM", "game": "chess"}), ErrorCode::UnknownGame),
        ("Bo", json!({"type": "ADD_BOT"}), ErrorCode::NotHost),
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
        let heard = party.friends[other].messages.len();
        assert_eq!(party.refusal(name, message.clone()), Some(code), "{message}");
        assert_eq!(party.friends[other].messages.len(), heard);
    }
    party.say("Ada", options(json!({"win_by": 1.0})));
    let options = party.room("Bo").options;
    assert_eq!((options.number("points"), options.number("win_by")), (Some(15), Some(1)));
}

#[test]
fn an_option_out_of_range_is_refused_with_the_range() {
    let mut party = pair();
    party.refusal("Ada", json!({"type": "SET_OPTIONS", "options": {"points": 26}}));
    let Some(ServerMessage::Error(refusal)) = party.friend("Ada").messages.pop() else { panic!() };
    assert_eq!(refusal.message, "The option points must be 1 to 25.");
}

#[test]
fn an_offer_needs_the_token_of_someone_connected_to_the_room() {
    let mut party = pair();
    party.connect("Outsider");
    let check = |name: &str, room: &str| {
        let token = party.friends[name].token.as_ref().unwrap();
        party
            .shard()
            .authorise_offer(room.parse().unwrap(), token, None, 0.0)
            .map_err(|refusal| refusal.code)
    };
    assert_eq!(check("Bo", &party.code), Ok(party.friends["Bo"].connection.unwrap()));
    assert_eq!(check("Outsider", &party.code), Err(ErrorCode::BadToken));
    assert_eq!(check("Bo", "AAAAAA"), Err(ErrorCode::UnknownRoom));
}
