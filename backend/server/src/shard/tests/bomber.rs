use kickabout_games::bomber::State;
use kickabout_games::{RealtimeGame, RealtimeView, Reason};
use kickabout_netcode::{Client, Flags};
use kickabout_protocol::ErrorCode;
use serde_json::{Value, json};

use super::table::Table;

type View = <State as RealtimeGame>::View;

fn arena(names: &[&'static str], bots: usize, options: Value) -> Table {
    let mut table = Table::lobby("bomber", names);
    table.say(names[0], json!({"type": "SET_OPTIONS", "options": options}));
    (0..bots).for_each(|_| table.command(names[0], "ADD_BOT"));
    table.command(names[0], "START");
    table
}

/// What the guest is sent in the next ticks.
fn next_view(table: &mut Table, name: &str) -> View {
    table.advance(0.1);
    let mut client = Client::<View>::new(None, Flags::BASELINE);
    let tick = client.receive(table.guests[name].snapshots.last().unwrap(), 0.0).unwrap();
    client.view_at(tick).unwrap().clone()
}

#[test]
fn the_snapshot_rate_sets_how_many_are_sent() {
    for game in ["volleyball", "bomber"] {
        for rate in [10, 20, 30, 60] {
            let mut table = Table::lobby(game, &["Ada", "Bo"]);
            table.say("Ada", json!({"type": "SET_OPTIONS", "options": {"snapshot_rate": rate}}));
            table.command("Ada", "START");
            table.advance(2.001);
            assert_eq!(table.guests["Bo"].snapshots.len(), 2 * rate);
        }
    }
}

#[test]
fn a_spectator_can_follow_anyone_and_a_living_player_nobody() {
    let mut table = arena(&["Ada"], 63, json!({"arena": "large"}));
    table.watch("Bo");
    assert_eq!(next_view(&mut table, "Bo").players()[63], None);
    for name in ["Ada", "Bo"] {
        table.say(name, json!({"type": "FOLLOW", "seat": 63}));
    }
    let followed = next_view(&mut table, "Bo");
    assert!(followed.focus() == Some(63) && followed.players()[63].is_some());
    assert_eq!(next_view(&mut table, "Ada").focus(), Some(0));
    assert_eq!(
        table.refusal("Bo", json!({"type": "FOLLOW", "seat": 64})),
        Some(ErrorCode::UnknownMember)
    );
}

#[test]
fn a_smaller_arena_keeps_the_people_and_drops_bots() {
    let mut table = Table::lobby("bomber", &["Ada"]);
    table.say("Ada", json!({"type": "SET_OPTIONS", "options": {"arena": "large"}}));
    (0..20).for_each(|_| table.command("Ada", "ADD_BOT"));
    table.join("Bo");
    table.say("Ada", json!({"type": "SET_OPTIONS", "options": {"arena": "classic"}}));
    assert_eq!((table.room("Bo").members.len(), table.seat("Bo")), (8, Some(7)));
}

#[test]
fn with_more_than_two_the_match_goes_on_without_a_player_who_dropped() {
    let mut table = arena(&["Ada", "Bo"], 2, json!({"rounds": 1}));
    table.drop_connection("Bo");
    assert_eq!(table.room("Ada").current_match.unwrap().forfeit_in_ms, None);
    table.advance(175.0);
    assert_eq!(table.results("Ada")[0].reason, Reason::Finished);
    table.assert_records_replay();
}

#[test]
fn bots_search_outside_the_tick_and_the_tick_does_not_wait_for_them() {
    let mut table = Table::lobby("bomber", &["Ada"]);
    table.searches_answer = false;
    (0..7).for_each(|_| table.command("Ada", "ADD_BOT"));
    table.command("Ada", "START");
    table.advance(10.001);
    assert_eq!((table.guests["Ada"].snapshots.len(), table.searches), (600, 1));
}
