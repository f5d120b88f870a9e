//! Clients that say that they are programs, or that they want plain maps.

use kickabout_protocol::{ErrorCode, ServerMessage};
use serde_json::{Value, json};

use super::party::Party;

fn join_as(party: &mut Party, name: &'static str, (program, plain): (bool, bool)) {
    party.open_socket(name);
    let token = party.friends[name].token.clone();
    party.say(
        name,
        json!({"type": "HELLO", "name": name, "token": token, "program": program, "plain": plain}),
    );
    party.say(name, json!({"type": "JOIN_ROOM", "room": party.code}));
}

/// Ada has seat 0, and Py seat 1. The countdown is over.
fn playing(game: &str, options: Value) -> Party {
    let mut party = Party::lobby(game, &["Ada"]);
    party.say("Ada", json!({"type": "SET_OPTIONS", "options": options}));
    join_as(&mut party, "Py", (true, true));
    party.command("Ada", "START");
    party.advance(3.1);
    party
}

fn input(input: Value) -> Value {
    json!({"type": "INPUT", "input": input})
}

#[test]
fn a_plain_input_is_held_until_the_next_and_the_briefest_press_counts() {
    let mut party = playing("volleyball", json!({}));
    let blob = |party: &Party, part: &str| {
        party.last_heard("Py")["view"]["blobs"][1][part].as_f64().unwrap()
    };
    assert_eq!(
        (&party.last_heard("Py")["type"], &party.last_heard("Py")["seat"]),
        (&json!("STATE"), &json!(1))
    );
    let welcome = party.received("Py", |it| match it {
        ServerMessage::Welcome { games, .. } => Some(games[0].constants["walk_speed"]),
        _ => None,
    });

    party.say("Py", input(json!({"right": 1, "up": null})));
    party.advance(0.1);
    let tick = |party: &Party| party.last_heard("Py")["tick"].as_f64().unwrap();
    let (walking, then) = (blob(&party, "x"), tick(&party));
    party.advance(0.2);
    assert!(tick(&party) > then + 10.0);
    assert_eq!(blob(&party, "x"), walking + (tick(&party) - then) * f64::from(welcome[0]));
    let standing = (blob(&party, "x"), blob(&party, "y"));
    party.say("Py", input(json!({"up": true})));
    party.say("Py", input(json!({})));
    party.advance(0.1);
    assert!(blob(&party, "x") == standing.0 && blob(&party, "y") < standing.1);
    assert!(party.friends["Py"].snapshots.is_empty() && !party.friends["Ada"].snapshots.is_empty());
    party.command("Ada", "RESIGN");
    party.assert_records_replay();
}

#[test]
fn a_stick_is_two_axes_and_a_kick_and_a_wrong_input_is_named() {
    let mut party = playing("futsal", json!({"team_size": 1}));
    party.say("Py", input(json!({"x": 0, "y": -9.5, "kick": true})));
    party.advance(1.0);
    let own = &party.last_heard("Py")["view"]["players"][1];
    assert!(own["leg"] == "ready" && own["vx"] == 0.0 && own["vy"].as_f64() < Some(-2.0), "{own}");

    for (wrong, named) in
        [(json!({"left": true}), "left"), (json!({"x": "1"}), "string"), (json!([1, 0]), "map")]
    {
        assert_eq!(party.refusal("Py", input(wrong)), Some(ErrorCode::BadMessage));
        assert!(party.last_heard("Py")["message"].as_str().unwrap().contains(named));
    }
    assert_eq!(party.refusal("Ada", input(json!({}))), Some(ErrorCode::BadMessage));
}

#[test]
fn a_match_that_a_program_had_any_part_in_counts_as_one_with_bots() {
    let mut party = Party::playing("football", &["Ada", "Py"]);
    party.drop_connection("Py");
    join_as(&mut party, "Py", (true, false));
    assert!(party.member("Ada", "Py").program && !party.member("Py", "Ada").program);
    party.restart();
    party.join("Ada");
    assert!(party.member("Ada", "Py").program);
    party.join("Py");
    party.command("Ada", "RESIGN");
    party.command("Ada", "START");
    party.command("Ada", "RESIGN");
    let brief = |record: &crate::records::MatchRecord| {
        (record.has_bots, record.result.players.iter().filter(|it| it.program).count())
    };
    assert_eq!(party.store.results.iter().map(brief).collect::<Vec<_>>(), [(true, 1), (false, 0)]);
}
