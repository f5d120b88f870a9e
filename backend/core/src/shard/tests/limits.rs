//! Each limit that a shard enforces, just under it and just over it.

use kickabout_protocol::{ErrorCode, MAX_CLIENT_FRAME_BYTES, encode, encode_realtime};
use serde_json::{Value, json};

use super::party::Party;
use crate::limits::{Limiter, Limits};
use crate::shard::Trigger;

fn table_under(settings: &[&str]) -> (Party, Limiter) {
    let settings: Vec<_> = settings.iter().map(|text| text.parse().unwrap()).collect();
    let (mut party, limiter) = (Party::empty(), Limiter::new(Limits::default().with(&settings)));
    party.address = limiter.unlisted();
    (party, limiter)
}

fn create(game: &str) -> Value {
    json!({"type": "CREATE_ROOM", "game": game})
}

fn host(party: &mut Party, name: &'static str, game: &str) {
    party.connect(name);
    party.say(name, create(game));
    party.code = party.room(name).room;
}

fn names(count: usize) -> Vec<&'static str> {
    (0..count).map(|number| &*format!("Friend {number}").leak()).collect()
}

#[test]
fn a_flood_of_any_kind_of_frame_closes_its_connection_at_the_limit() {
    let (ping, input) = (encode(&json!({"type": "PING", "t": 1})), encode_realtime(&[0; 600]));
    for (frame, allowed) in [(Some(ping), 3000), (Some(input), 1000), (None, 3000)] {
        let (mut party, _) = table_under(&[]);
        party.connect("Ada");
        party.advance(1.0);
        let id = party.friends["Ada"].connection.unwrap();
        let send = |party: &mut Party| match &frame {
            Some(frame) => party.send_bytes("Ada", frame),
            None => party.handle(Trigger::ControlFrame(id)),
        };
        (0..allowed).for_each(|_| send(&mut party));
        assert_eq!(party.errors("Ada"), []);
        send(&mut party);
        assert_eq!(party.errors("Ada"), [ErrorCode::RateLimited]);
        assert_eq!((party.friends["Ada"].connection, party.shard().listens_to(id)), (None, false));
    }
}

#[test]
fn a_command_over_the_rate_is_refused_and_the_connection_goes_on() {
    let (mut party, _) = table_under(&[]);
    host(&mut party, "Ada", "cards");
    party.advance(1.0);
    let chat = json!({"type": "CHAT", "text": "hi"});
    (0..600).for_each(|_| party.say("Ada", chat.clone()));
    assert_eq!(party.refusal("Ada", chat.clone()), Some(ErrorCode::RateLimited));
    party.say("Ada", json!({"type": "PING", "t": 1}));
    party.advance(0.051);
    party.say("Ada", chat);
    assert_eq!(party.chat("Ada").len(), 601);
}

#[test]
fn hello_must_come_within_20_seconds() {
    let (mut party, _) = table_under(&[]);
    ["Ada", "Bo"].into_iter().for_each(|name| party.open_socket(name));
    party.advance(19.99);
    party.command("Ada", "HELLO");
    party.say("Bo", json!({"type": "PING", "t": 1}));
    party.advance(0.02);
    assert_eq!((party.errors("Ada"), party.errors("Bo")), (vec![], vec![ErrorCode::TooSlow]));
    assert_eq!((party.shard().census().connections, party.shard().deadline_ms()), (1, None));
}

#[test]
fn a_deserted_room_counts_against_its_maker_until_it_goes() {
    let (mut party, limiter) = table_under(&["rooms-per-address=2"]);
    host(&mut party, "Ada", "cards");
    host(&mut party, "Bo", "cards");
    party.drop_connection("Bo");
    party.connect("Cy");
    assert_eq!(party.refusal("Cy", create("cards")), Some(ErrorCode::TooMany));
    party.address = limiter.unlisted();
    host(&mut party, "Di", "cards");
    party.advance(super::party::ROOM_IDLE_SECONDS + 1.0);
    party.say("Cy", create("cards"));
}

#[test]
fn bots_count_while_their_match_runs() {
    let (mut party, _) = table_under(&["bots-per-address=2"]);
    for name in ["Ada", "Bo", "Cy"] {
        host(&mut party, name, "volleyball");
        party.command(name, "ADD_BOT");
    }
    ["Ada", "Bo"].into_iter().for_each(|name| party.command(name, "START"));
    assert_eq!(party.refusal("Cy", json!({"type": "START"})), Some(ErrorCode::TooMany));
    party.command("Ada", "END_MATCH");
    party.command("Cy", "START");
}

#[test]
fn guessing_codes_is_slowed_for_its_address_alone_and_members_still_return() {
    let (mut party, limiter) = table_under(&[]);
    host(&mut party, "Ada", "cards");
    let join = |room: &str| json!({"type": "JOIN_ROOM", "room": room});
    for _ in 0..120 {
        party.connect("Eve");
        assert_eq!(party.refusal("Eve", join("AAAAAA")), Some(ErrorCode::UnknownRoom));
    }
    for code in ["AAAAAA", &party.code.clone()] {
        assert_eq!(party.refusal("Eve", join(code)), Some(ErrorCode::RateLimited));
    }
    party.drop_connection("Ada");
    party.join("Ada");
    party.address = limiter.unlisted();
    party.join("Bo");
    party.advance(1.01);
    party.say("Eve", join(&party.code));
}

#[test]
fn an_address_that_has_much_sent_must_wait() {
    let (mut party, _) = table_under(&["output-kib-per-second=10"]);
    host(&mut party, "Ada", "cards");
    // With its envelope, just over 10 KiB. Half of the burst is 100 KiB.
    let chat = json!({"type": "CHAT", "text": format!("a{}", "\u{301}".repeat(5120))});
    (0..11).for_each(|_| party.say("Ada", chat.clone()));
    assert_eq!(party.refusal("Ada", chat.clone()), Some(ErrorCode::RateLimited));
    party.advance(1.01);
    party.say("Ada", chat);
}

#[test]
fn the_chat_that_a_newcomer_is_sent_is_bounded_in_bytes() {
    let mut party = Party::lobby("cards", &["Ada"]);
    let chat = json!({"type": "CHAT", "text": format!("a{}", "\u{301}".repeat(8000))});
    (0..20).for_each(|_| party.say("Ada", chat.clone()));
    party.join("Bo");
    assert!(party.chat("Bo").iter().map(|line| line.id).eq(13..=20));
}

#[test]
fn a_room_takes_128_people_from_one_address_and_no_more() {
    let (mut party, _) = table_under(&[]);
    host(&mut party, "Ada", "bomber");
    let guests: Vec<_> = names(127).into_iter().collect();
    guests.iter().for_each(|name| party.join(name));
    party.connect("Bo");
    let join = json!({"type": "JOIN_ROOM", "room": party.code});
    assert_eq!(party.refusal("Bo", join), Some(ErrorCode::RoomFull));

    // They all get back in at once, too.
    party.handle(Trigger::Shutdown);
    party.restart();
    guests.iter().for_each(|name| party.join(name));
}

#[test]
fn a_frame_is_read_up_to_its_limits_of_size_and_depth() {
    let mut party = Party::lobby("cards", &["Ada"]);
    let ping_with = |value: &[u8]| [b"\x83\xa4type\xa4PING\xa1t\x01\xa1x", value].concat();
    let sized = |bytes: usize| ping_with(&encode(&"x".repeat(bytes - 19)));
    let nested = |depth: usize| ping_with(&[vec![0x91; depth - 1], vec![0]].concat());
    assert_eq!(sized(1000).len(), 1000);
    let frames =
        [sized(MAX_CLIENT_FRAME_BYTES), sized(MAX_CLIENT_FRAME_BYTES + 1), nested(15), nested(16)];
    assert_eq!(
        frames.map(|frame| party.try_bytes("Ada", &frame)),
        [None, Some(ErrorCode::FrameTooLarge), None, Some(ErrorCode::BadMessage)]
    );
}
