use kickabout_bomber::{GAME, State};
use kickabout_game::{RealtimeGame, RealtimeView, Reason};
use kickabout_netcode::{Client, Flags};
use kickabout_protocol::ErrorCode;
use serde_json::{Value, json};

use super::party::Party;

type View = <State as RealtimeGame>::View;

fn arena(names: &[&'static str], bots: usize, options: Value) -> Party {
    let mut party = Party::lobby("bomber", names);
    party.say(names[0], json!({"type": "SET_OPTIONS", "options": options}));
    (0..bots).for_each(|_| party.command(names[0], "ADD_BOT"));
    party.command(names[0], "START");
    party
}

/// What the friend is sent in the next ticks.
fn next_view(party: &mut Party, name: &str) -> View {
    party.advance(0.1);
    let mut client = Client::new(GAME.as_realtime().unwrap(), None, Flags::BASELINE);
    let tick = client.receive(party.friends[name].snapshots.last().unwrap(), 0.0).unwrap();
    client.view_at(tick).unwrap().downcast::<State>().unwrap().clone()
}

#[test]
fn the_snapshot_rate_sets_how_many_are_sent() {
    for game in ["volleyball", "bomber"] {
        for rate in [10, 20, 30, 60] {
            let mut party = Party::lobby(game, &["Ada", "Bo"]);
            party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"snapshot_rate": rate}}));
            party.command("Ada", "START");
            party.advance(2.001);
            assert_eq!(party.friends["Bo"].snapshots.len(), 2 * rate);
        }
    }
}

#[test]
fn a_spectator_can_follow_anyone_and_a_living_player_nobody() {
    let mut party = arena(&["Ada"], 63, json!({"arena": "large"}));
    party.watch("Bo");
    assert_eq!(next_view(&mut party, "Bo").players()[63], None);
    for name in ["Ada", "Bo"] {
        party.say(name, json!({"type": "FOLLOW", "seat": 63}));
    }
    let followed = next_view(&mut party, "Bo");
    assert!(followed.focus() == Some(63) && followed.players()[63].is_some());
    assert_eq!(next_view(&mut party, "Ada").focus(), Some(0));
    assert_eq!(
        party.refusal("Bo", json!({"type": "FOLLOW", "seat": 64})),
        Some(ErrorCode::UnknownMember)
    );
}

#[test]
fn a_smaller_arena_keeps_the_people_and_drops_bots() {
    let mut party = Party::lobby("bomber", &["Ada"]);
    party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"arena": "large"}}));
    (0..20).for_each(|_| party.command("Ada", "ADD_BOT"));
    party.join("Bo");
    party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"arena": "classic"}}));
    assert_eq!((party.room("Bo").members.len(), party.seat("Bo")), (8, Some(7)));
}

#[test]
fn with_more_than_two_the_match_goes_on_without_a_player_who_dropped() {
    let mut party = arena(&["Ada", "Bo"], 2, json!({"rounds": 1}));
    party.drop_connection("Bo");
    assert_eq!(party.room("Ada").current_match.unwrap().forfeit_in_ms, None);
    party.advance(175.0);
    assert_eq!(party.results("Ada")[0].reason, Reason::Finished);
    party.assert_records_replay();
}

#[test]
fn bots_search_outside_the_tick_and_the_tick_does_not_wait_for_them() {
    let mut party = Party::lobby("bomber", &["Ada"]);
    party.server.delay_ms = Box::new(|| f64::INFINITY);
    (0..7).for_each(|_| party.command("Ada", "ADD_BOT"));
    party.command("Ada", "START");
    party.advance(10.001);
    assert_eq!(
        (party.friends["Ada"].snapshots.len(), party.server.counts[&("searches", "started")]),
        (600, 1)
    );
}

#[test]
fn the_walls_close_once_the_last_person_is_out_and_the_log_says_so() {
    let mut party = arena(&["Ada", "Bo"], 2, json!({"rounds": 1}));
    let blow_up = |party: &mut Party, name| {
        let drop_a_bomb = [0x10, 0, 0, 0, 1, 0, 0, 0, 0x10];
        party.send_bytes(name, &kickabout_protocol::encode_realtime(&drop_a_bomb));
        party.advance(3.0);
        next_view(party, name).progress().timer()
    };
    party.advance(3.1);
    assert!(blow_up(&mut party, "Ada") > 6000);
    assert!(blow_up(&mut party, "Bo") < 60);
    party.restart();
    party.join("Ada");
    party.advance(45.0);
    assert_eq!(party.results("Ada")[0].reason, Reason::Finished);
    party.assert_records_replay();
}
