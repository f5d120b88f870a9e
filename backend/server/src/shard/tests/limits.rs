//! Each limit that a shard enforces, just under it and just over it.

use kickabout_protocol::{ErrorCode, MAX_CLIENT_FRAME_BYTES, encode, encode_realtime};
use serde_json::{Value, json};

use super::table::Table;
use crate::limits::{Gate, Limits};
use crate::shard::Event;

fn table_under(settings: &[&str]) -> (Table, Gate) {
    let settings: Vec<_> = settings.iter().map(|text| text.parse().unwrap()).collect();
    let (mut table, gate) = (Table::empty(), Gate::new(Limits::default().with(&settings)));
    table.address = Some(gate.unlisted());
    (table, gate)
}

fn create(game: &str) -> Value {
    json!({"type": "CREATE_ROOM", "game": game})
}

fn host(table: &mut Table, name: &'static str, game: &str) {
    table.connect(name);
    table.say(name, create(game));
    table.code = table.room(name).room;
}

fn names(count: usize) -> Vec<&'static str> {
    (0..count).map(|number| &*format!("Guest {number}").leak()).collect()
}

#[test]
fn a_flood_of_any_kind_of_frame_closes_its_connection_at_the_limit() {
    let (ping, input) = (encode(&json!({"type": "PING", "t": 1})), encode_realtime(&[0; 600]));
    for (frame, allowed) in [(Some(ping), 3000), (Some(input), 1000), (None, 3000)] {
        let (mut table, _) = table_under(&[]);
        table.connect("Ada");
        table.advance(1.0);
        let id = table.guests["Ada"].connection.unwrap();
        let send = |table: &mut Table| match &frame {
            Some(frame) => table.send_bytes("Ada", frame),
            None => table.handle(Event::ControlFrame(id)),
        };
        (0..allowed).for_each(|_| send(&mut table));
        assert_eq!(table.errors("Ada"), []);
        send(&mut table);
        assert_eq!(table.errors("Ada"), [ErrorCode::RateLimited]);
        assert_eq!((table.guests["Ada"].connection, table.shard.listens_to(id)), (None, false));
    }
}

#[test]
fn a_command_over_the_rate_is_refused_and_the_connection_goes_on() {
    let (mut table, _) = table_under(&[]);
    host(&mut table, "Ada", "cards");
    table.advance(1.0);
    let chat = json!({"type": "CHAT", "text": "hi"});
    (0..600).for_each(|_| table.say("Ada", chat.clone()));
    assert_eq!(table.refusal("Ada", chat.clone()), Some(ErrorCode::RateLimited));
    table.say("Ada", json!({"type": "PING", "t": 1}));
    table.advance(0.051);
    table.say("Ada", chat);
    assert_eq!(table.chat("Ada").len(), 601);
}

#[test]
fn hello_must_come_within_20_seconds() {
    let (mut table, _) = table_under(&[]);
    ["Ada", "Bo"].into_iter().for_each(|name| table.open_socket(name));
    table.advance(19.99);
    table.command("Ada", "HELLO");
    table.say("Bo", json!({"type": "PING", "t": 1}));
    table.advance(0.02);
    assert_eq!((table.errors("Ada"), table.errors("Bo")), (vec![], vec![ErrorCode::TooSlow]));
    assert_eq!((table.shard.census(|_| false).connections, table.shard.deadline_ms()), (1, None));
}

#[test]
fn a_deserted_room_counts_against_its_maker_until_it_goes() {
    let (mut table, gate) = table_under(&["rooms-per-address=2"]);
    host(&mut table, "Ada", "cards");
    host(&mut table, "Bo", "cards");
    table.drop_connection("Bo");
    table.connect("Cy");
    assert_eq!(table.refusal("Cy", create("cards")), Some(ErrorCode::TooMany));
    table.address = Some(gate.unlisted());
    host(&mut table, "Di", "cards");
    table.advance(super::table::ROOM_IDLE_SECONDS + 1.0);
    table.say("Cy", create("cards"));
}

#[test]
fn bots_count_while_their_match_runs() {
    let (mut table, _) = table_under(&["bots-per-address=2"]);
    for name in ["Ada", "Bo", "Cy"] {
        host(&mut table, name, "volleyball");
        table.command(name, "ADD_BOT");
    }
    ["Ada", "Bo"].into_iter().for_each(|name| table.command(name, "START"));
    assert_eq!(table.refusal("Cy", json!({"type": "START"})), Some(ErrorCode::TooMany));
    table.command("Ada", "END_MATCH");
    table.command("Cy", "START");
}

#[test]
fn guessing_codes_is_slowed_for_its_address_alone_and_members_still_return() {
    let (mut table, gate) = table_under(&[]);
    host(&mut table, "Ada", "cards");
    let join = |room: &str| json!({"type": "JOIN_ROOM", "room": room});
    for _ in 0..120 {
        table.connect("Eve");
        assert_eq!(table.refusal("Eve", join("AAAAAA")), Some(ErrorCode::UnknownRoom));
    }
    for code in ["AAAAAA", &table.code.clone()] {
        assert_eq!(table.refusal("Eve", join(code)), Some(ErrorCode::RateLimited));
    }
    table.drop_connection("Ada");
    table.join("Ada");
    table.address = Some(gate.unlisted());
    table.join("Bo");
    table.advance(1.01);
    table.say("Eve", join(&table.code));
}

#[test]
fn an_address_that_has_much_sent_must_wait() {
    let (mut table, _) = table_under(&["output-kib-per-second=10"]);
    host(&mut table, "Ada", "cards");
    // With its envelope, just over 10 KiB. Half of the burst is 100 KiB.
    let chat = json!({"type": "CHAT", "text": format!("a{}", "\u{301}".repeat(5120))});
    (0..11).for_each(|_| table.say("Ada", chat.clone()));
    assert_eq!(table.refusal("Ada", chat.clone()), Some(ErrorCode::RateLimited));
    table.advance(1.01);
    table.say("Ada", chat);
}

#[test]
fn the_chat_that_a_newcomer_is_sent_is_bounded_in_bytes() {
    let mut table = Table::lobby("cards", &["Ada"]);
    let chat = json!({"type": "CHAT", "text": format!("a{}", "\u{301}".repeat(8000))});
    (0..20).for_each(|_| table.say("Ada", chat.clone()));
    table.join("Bo");
    assert!(table.chat("Bo").iter().map(|line| line.id).eq(13..=20));
}

#[test]
fn a_room_takes_128_people_from_one_address_and_no_more() {
    let (mut table, _) = table_under(&[]);
    host(&mut table, "Ada", "bomber");
    for name in names(127) {
        table.join(name);
        // Or every later ROOM would be decoded for them.
        table.drop_connection(name);
    }
    table.connect("Bo");
    let join = json!({"type": "JOIN_ROOM", "room": table.code});
    assert_eq!(table.refusal("Bo", join), Some(ErrorCode::RoomFull));
}

#[test]
fn a_frame_is_read_up_to_its_limits_of_size_and_depth() {
    let mut table = Table::lobby("cards", &["Ada"]);
    let ping_with = |value: &[u8]| [b"\x83\xa4type\xa4PING\xa1t\x01\xa1x", value].concat();
    let sized = |bytes: usize| ping_with(&encode(&"x".repeat(bytes - 19)));
    let nested = |depth: usize| ping_with(&[vec![0x91; depth - 1], vec![0]].concat());
    assert_eq!(sized(1000).len(), 1000);
    let frames =
        [sized(MAX_CLIENT_FRAME_BYTES), sized(MAX_CLIENT_FRAME_BYTES + 1), nested(15), nested(16)];
    assert_eq!(
        frames.map(|frame| table.try_bytes("Ada", &frame)),
        [None, Some(ErrorCode::FrameTooLarge), None, Some(ErrorCode::BadMessage)]
    );
}
