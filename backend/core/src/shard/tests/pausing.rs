//! Pauses, and matches in which nobody presses a key.

use kickabout_game::Reason;
use kickabout_protocol::{ErrorCode, NoticeKind};
use serde_json::json;

use super::party::Party;

fn pause(party: &mut Party, name: &str, paused: bool) -> Option<ErrorCode> {
    party.refusal(name, json!({"type": "SET_PAUSED", "paused": paused}))
}

#[test]
fn one_who_plays_alone_can_pause_for_up_to_ten_minutes() {
    for game in ["volleyball", "football"] {
        let mut party = Party::lobby(game, &["Ada"]);
        party.command("Ada", "ADD_BOT");
        party.command("Ada", "START");
        party.watch("Bea");
        party.advance(1.0);
        assert_eq!(pause(&mut party, "Bea", true), Some(ErrorCode::NotPlaying));
        assert_eq!(pause(&mut party, "Ada", true), None);
        party.advance(599.0);
        assert!(party.room("Bea").current_match.unwrap().paused);
        party.advance(1.0);
        assert!(!party.room("Bea").current_match.unwrap().paused);
        party.command("Ada", "RESIGN");
        assert!(party.store.results[0].played_ms.abs_diff(1000) < 50, "{game}");
        assert!(party.views("Ada").iter().all(|view| !view.timed_out));
    }
}

#[test]
fn nobody_pauses_against_a_person() {
    let mut party = Party::playing("volleyball", &["Ada", "Bea"]);
    assert_eq!(pause(&mut party, "Ada", true), Some(ErrorCode::NotPlaying));
}

#[test]
fn a_view_says_when_the_clock_made_the_move() {
    let mut party = Party::lobby("football", &["Ada", "Bea"]);
    party.set_options("Ada", json!({"turn_seconds": 10}));
    party.command("Ada", "START");
    party.advance(10.5);
    assert!(party.view("Ada").timed_out);
    party.play_turns(1);
    assert!(!party.view("Ada").timed_out);
}

#[test]
fn an_idle_match_warns_before_it_is_abandoned() {
    let mut party = Party::playing("bomber", &["Ada", "Bea"]);
    party.advance(149.0);
    let warned = |party: &Party| party.notices("Bea").iter().any(|it| it.0 == NoticeKind::Idle);
    assert!(!warned(&party));
    for _ in 0..120 {
        if !warned(&party) {
            party.advance(1.0);
        }
    }
    party.advance(28.0);
    assert!(warned(&party) && party.results("Bea").is_empty());
    party.advance(20.0);
    assert_eq!(party.results("Bea")[0].reason, Reason::Abandoned);
}

#[test]
fn time_spent_dead_is_not_idleness() {
    let mut party = Party::lobby("bomber", &["Ada"]);
    (0..3).for_each(|_| party.say("Ada", json!({"type": "ADD_BOT", "level": "hard"})));
    party.command("Ada", "START");
    party.advance(185.0);
    assert_eq!(party.results("Ada"), []);
}
