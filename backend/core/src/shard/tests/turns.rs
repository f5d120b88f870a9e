use kickabout_game::Reason;
use kickabout_protocol::ErrorCode;
use serde_json::{Value, json};

use super::party::Party;

fn step(turn: u64, to: [i32; 2]) -> Value {
    json!({"type": "ACTION", "turn": turn, "action": {"to": to}})
}

fn without_a_clock(game: &str, names: &[&'static str]) -> Party {
    let mut party = Party::lobby(game, names);
    party.say(names[0], json!({"type": "SET_OPTIONS", "options": {"turn_seconds": 0}}));
    party.command(names[0], "START");
    party
}

#[test]
fn both_games_play_to_a_stored_result_that_replays() {
    for (game, names) in [("football", &["Ada", "Bo"][..]), ("cards", &["Ada", "Bo", "Cy"])] {
        let mut party = Party::playing(game, names);
        party.watch("Di");
        party.play_turns(usize::MAX);
        let result = party.results("Di").remove(0);
        assert_eq!(
            (result.reason, result.stored, result.winners.len()),
            (Reason::Finished, true, 1)
        );
        let views = party.views("Di");
        assert!(views.iter().map(|view| view.turn).eq(0..views.len() as u64));
        assert!(views.iter().all(|view| view.legal.is_empty()));
        party.assert_records_replay();
    }
}

#[test]
fn each_kind_of_bad_action_has_its_own_code_and_changes_nothing() {
    let mut party = Party::playing("football", &["Ada", "Bo", "Cy"]);
    party.say("Ada", step(0, [0, 1]));
    for (name, message, code) in [
        ("Ada", step(0, [0, 1]), ErrorCode::RepeatedAction),
        ("Bo", step(0, [0, 2]), ErrorCode::StaleTurn),
        ("Bo", step(2, [0, 2]), ErrorCode::StaleTurn),
        ("Ada", step(1, [0, 2]), ErrorCode::NotYourTurn),
        ("Cy", step(1, [0, 2]), ErrorCode::NotPlaying),
        ("Bo", step(1, [0, 0]), ErrorCode::IllegalAction),
        ("Bo", step(1, [i32::MAX, 0]), ErrorCode::IllegalAction),
        ("Bo", json!({"type": "ACTION", "turn": 1, "action": "win"}), ErrorCode::IllegalAction),
    ] {
        assert_eq!(party.refusal(name, message.clone()), Some(code), "{message}");
        assert_eq!(party.views("Cy").len(), 2);
    }
    party.say("Bo", step(1, [0, 2]));
}

#[test]
fn of_two_actions_sent_at_once_only_the_first_counts() {
    let mut party = Party::playing("football", &["Ada", "Bo"]);
    party.say("Ada", step(0, [0, 1]));
    party.say("Bo", step(1, [1, 0]));
    // Back at the centre, Ada may step again, so only the turn number tells her two clicks apart.
    party.say("Ada", step(2, [0, 0]));
    assert_eq!(party.view("Ada").to_move, Some(0));
    assert_eq!(party.refusal("Ada", step(2, [-1, 0])), Some(ErrorCode::RepeatedAction));
    assert_eq!(party.view("Bo").turn, 3);
}

#[test]
fn a_player_who_reloads_gets_their_hand_their_clock_and_the_chat() {
    let mut party = Party::playing("cards", &["Ada", "Bo"]);
    let before = party.view("Ada");
    party.drop_connection("Ada");
    party.say("Bo", json!({"type": "CHAT", "text": "still there?"}));
    party.advance(20.0);
    party.join("Ada");
    let after = party.view("Ada");
    assert_eq!(
        (after.view, after.legal, after.clock_ms),
        (before.view, before.legal, Some(40_000))
    );
    assert_eq!(party.chat("Ada").len(), 1);
}

#[test]
fn when_the_clock_runs_out_the_server_plays_the_whole_turn() {
    let mut party = Party::playing("football", &["Ada", "Bo"]);
    party.advance(59.9);
    assert_eq!(party.view("Bo").turn, 0);
    party.advance(0.2);
    assert_eq!((party.view("Bo").to_move, party.view("Bo").clock_ms), (Some(1), Some(60_000)));
    assert_eq!(party.refusal("Ada", step(0, [0, 1])), Some(ErrorCode::StaleTurn));
    party.advance(1700.0);
    let views = party.views("Bo");
    let bounces: Vec<_> = views.windows(2).filter(|two| two[0].to_move == two[1].to_move).collect();
    assert!(bounces.iter().all(|two| two[1].clock_ms == Some(0)));
    party.advance(3.0 * 3600.0);
    party.assert_records_replay();
}

#[test]
fn with_no_clock_the_game_waits_and_costs_nothing() {
    let mut party = without_a_clock("cards", &["Ada", "Bo"]);
    party.advance(3600.0);
    assert_eq!((party.view("Ada").turn, party.view("Ada").clock_ms, party.wakes), (0, None, 0));
}

#[test]
fn a_bot_stands_in_after_a_minute_away_until_the_player_returns() {
    let mut party = without_a_clock("football", &["Ada", "Bo"]);
    party.say("Ada", step(0, [0, 1]));
    party.drop_connection("Bo");
    party.advance(59.0);
    assert_eq!(party.view("Ada").turn, 1);
    party.advance(5.0);
    assert_eq!(party.room("Ada").current_match.unwrap().stand_ins, [1]);
    assert_eq!(party.view("Ada").to_move, Some(0));
    party.join("Bo");
    assert!(party.room("Ada").current_match.unwrap().stand_ins.is_empty());
    while party.view("Ada").to_move == Some(0) {
        party.play_turns(1);
    }
    party.advance(600.0);
    assert_eq!(party.view("Bo").to_move, Some(1));
}

#[test]
fn a_match_waits_while_nobody_is_connected() {
    let mut party = Party::lobby("football", &["Ada"]);
    party.command("Ada", "ADD_BOT");
    party.command("Ada", "START");
    party.drop_connection("Ada");
    party.advance(600.0);
    party.join("Ada");
    assert_eq!((party.view("Ada").turn, party.view("Ada").clock_ms), (0, Some(60_000)));
}

#[test]
fn bots_pause_so_that_people_can_follow_and_finish_a_match_by_themselves() {
    for game in ["cards", "football"] {
        let mut party = Party::lobby(game, &["Ada"]);
        party.command("Ada", "LEAVE_SEAT");
        for level in ["easy", "normal"] {
            party.say("Ada", json!({"type": "ADD_BOT", "level": level}));
        }
        party.command("Ada", "START");
        party.advance(0.6);
        assert_eq!(party.view("Ada").turn, 0);
        party.advance(0.2);
        assert_eq!(party.view("Ada").turn, 1);
        party.advance(3600.0);
        assert_eq!(party.results("Ada")[0].reason, Reason::Finished);
        party.assert_records_replay();
    }
}

#[test]
fn with_three_at_the_table_play_goes_on_after_one_resigns_and_they_cannot_win() {
    let mut party = Party::playing("cards", &["Ada", "Bo", "Cy"]);
    party.command("Bo", "RESIGN");
    assert_eq!(party.room("Ada").current_match.unwrap().quit, [1]);
    assert_eq!(party.view("Bo").seat, None);
    assert_eq!(party.refusal("Bo", json!({"type": "RESIGN"})), Some(ErrorCode::NotPlaying));
    while party.results("Ada").is_empty() {
        party.play_turns(1000);
        party.advance(3.0);
    }
    let result = party.results("Ada").remove(0);
    assert!(
        result.reason == Reason::Finished
            && !result.winners.is_empty()
            && !result.winners.contains(&1)
    );
    party.assert_records_replay();
}

#[test]
fn an_action_past_the_256th_replays_as_itself() {
    let mut party =
        Party::on([kickabout_game::Game::turns::<super::toy::Race<3>>()].into_iter().collect(), 1)
            .gathered("race", &["Ada", "Bo"]);
    party.command("Ada", "START");
    party.say("Ada", json!({"type": "ACTION", "turn": 0, "action": 300}));
    assert_eq!(party.results("Ada")[0].scores, [900, 0]);
    party.assert_records_replay();
}
