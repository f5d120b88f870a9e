//! Who may be credited with a win, and what the record says of each seat.

use kickabout_game::{Judging, LeftBy, Reason};
use kickabout_protocol::MatchOver;
use serde_json::json;

use super::party::Party;
use crate::abilities::Abilities;
use crate::shard::Trigger;

impl Party {
    #[track_caller]
    pub fn remove(&mut self, host: &str, name: &str) {
        self.say(host, json!({"type": "REMOVE_MEMBER", "player": self.id(name)}));
    }

    pub fn set_options(&mut self, host: &str, options: serde_json::Value) {
        self.say(host, json!({"type": "SET_OPTIONS", "options": options}));
    }

    /// The one match that has been played.
    fn outcome(&self) -> MatchOver {
        self.assert_records_replay();
        self.store.results[0].result.clone()
    }
}

fn left_by(result: &MatchOver) -> Vec<Option<LeftBy>> {
    result.players.iter().map(|player| player.left_by).collect()
}

#[test]
fn a_host_who_removes_a_player_cannot_win_even_after_a_restart() {
    let mut party = Party::playing("cards", &["Ada", "Bea", "Cyd"]);
    party.remove("Ada", "Bea");
    party.restart();
    ["Ada", "Cyd"].into_iter().for_each(|name| party.join(name));
    party.command("Cyd", "RESIGN");
    let result = party.outcome();
    assert_eq!((result.reason, &result.winners[..]), (Reason::Resigned, &[][..]));
    assert_eq!(left_by(&result), [None, Some(LeftBy::Removed), Some(LeftBy::Resigned)]);
}

#[test]
fn a_removal_costs_a_bystander_no_win() {
    let mut party = Party::playing("cards", &["Ada", "Bea", "Cyd"]);
    party.remove("Ada", "Bea");
    party.command("Ada", "LEAVE_ROOM");
    let result = party.outcome();
    assert_eq!(result.winners, [2]);
    assert_eq!(left_by(&result), [Some(LeftBy::Left), Some(LeftBy::Removed), None]);

    let mut party = Party::playing("football", &["Ada", "Bea", "Cyd"]);
    party.say("Ada", json!({"type": "SET_HOST", "player": party.id("Cyd")}));
    party.remove("Cyd", "Ada");
    let result = party.outcome();
    assert_eq!((result.reason, result.winners), (Reason::Forfeit, vec![1]));
}

#[test]
fn a_watching_host_cannot_remove_the_leader_for_a_friend() {
    let mut party = Party::playing("cards", &["Ada", "Bea"]);
    party.watch("Cyd");
    party.say("Ada", json!({"type": "SET_HOST", "player": party.id("Cyd")}));
    let scores = |party: &Party| party.view("Cyd").view["scores"].clone();
    for _ in 0..5000 {
        if scores(&party)[0] == scores(&party)[1] {
            party.play_turns(1);
        }
    }
    party.remove("Cyd", if scores(&party)[0] != 0 { "Ada" } else { "Bea" });
    let result = party.outcome();
    assert_ne!(result.scores[0], result.scores[1]);
    assert_eq!((result.reason, result.winners), (Reason::Abandoned, vec![]));
}

#[test]
fn a_remover_who_is_given_a_seat_later_cannot_win() {
    let mut party = Party::lobby("cards", &["Ada", "Bea", "Cyd", "Dan"]);
    party.command("Ada", "LEAVE_SEAT");
    party.command("Ada", "START");
    party.remove("Ada", "Bea");
    party.drop_connection("Cyd");
    party.say("Ada", json!({"type": "GIVE_SEAT", "from": party.id("Cyd"), "to": party.id("Ada")}));
    party.command("Dan", "RESIGN");
    assert_eq!(party.outcome().winners, [0u8; 0]);
}

#[test]
fn when_a_bot_comes_first_in_a_seat_that_was_left_nobody_wins() {
    let mut party = Party::lobby("cards", &["Ada", "Bea", "Cyd"]);
    party.set_options("Ada", json!({"turn_seconds": 0}));
    party.command("Ada", "START");
    party.command("Bea", "LEAVE_ROOM");
    // The other two draw whenever they may, so only the bot goes out.
    for _ in 0..20_000 {
        for name in ["Ada", "Cyd"] {
            let view = party.view(name);
            if let Some(draw) = view.legal.last().filter(|_| party.store.results.is_empty()) {
                party.say(name, json!({"type": "ACTION", "turn": view.turn, "action": draw}));
            }
        }
        party.advance(0.7);
        if !party.store.results.is_empty() {
            break;
        }
    }
    let record = &party.store.results[0];
    let MatchOver { scores, winners, reason, players, .. } = &record.result;
    assert_eq!((*reason, scores.iter().max()), (Reason::Finished, scores.get(1)));
    assert_eq!((&winners[..], players[1].left_by), (&[][..], Some(LeftBy::Left)));
    assert!(record.has_bots);
    party.assert_records_replay();
}

#[test]
fn resigning_against_many_bots_credits_none_and_against_one_credits_it() {
    for (bots, winners) in [(63, vec![]), (1, vec![1])] {
        let mut party = Party::lobby("bomber", &["Ada"]);
        party.set_options("Ada", json!({"arena": "large"}));
        (0..bots).for_each(|_| party.command("Ada", "ADD_BOT"));
        party.command("Ada", "START");
        party.command("Ada", "RESIGN");
        assert_eq!(party.outcome().winners, winners);
    }
}

#[test]
fn a_stand_ins_win_is_not_the_persons_even_if_they_return_for_the_end() {
    for returns in [false, true] {
        let mut party = Party::lobby("cards", &["Ada", "Bea"]);
        party.set_options("Ada", json!({"turn_seconds": 0}));
        party.command("Ada", "START");
        party.drop_connection("Bea");
        party.advance(61.0);
        for _ in 0..4 {
            party.play_turns(10);
            party.advance(5.0);
        }
        party.restart();
        party.join("Ada");
        assert_eq!(party.room("Ada").current_match.unwrap().stand_ins, [1]);
        if returns {
            party.join("Bea");
        }
        party.command("Ada", "RESIGN");
        let result = party.outcome();
        let bea = &result.players[1];
        assert_eq!((bea.played_pct, bea.stand_in_pct), (0, 100));
        assert_eq!(bea.left_by, (!returns).then_some(LeftBy::Absent));
        assert_eq!((result.winners, party.member("Ada", "Bea").wins), (vec![], 0));
    }
}

#[test]
fn a_short_absence_costs_no_win() {
    let mut party = Party::playing("bomber", &["Ada", "Bea", "Cyd"]);
    party.drop_connection("Cyd");
    party.advance(65.0);
    party.join("Cyd");
    party.command("Ada", "RESIGN");
    party.command("Bea", "RESIGN");
    let result = party.outcome();
    assert_eq!((&result.winners[..], result.players[2].left_by), (&[2][..], None));
    assert_eq!((result.players[2].played_pct, result.players[2].stand_in_pct), (92, 8));
}

#[test]
fn both_holders_of_a_seat_are_in_the_record() {
    let mut party = Party::playing("football", &["Ada", "Bea", "Cyd"]);
    party.play_turns(2);
    party.drop_connection("Bea");
    party.say("Ada", json!({"type": "GIVE_SEAT", "from": party.id("Bea"), "to": party.id("Cyd")}));
    party.command("Ada", "RESIGN");
    let result = party.outcome();
    let (cyd, bea) = (&result.players[1], &result.players[1].earlier[0]);
    assert_eq!((&cyd.name[..], cyd.played_pct, &result.winners[..]), ("Cyd", 0, &[1][..]));
    assert_eq!((&bea.player, &bea.name[..], bea.played_pct), (&party.id("Bea"), "Bea", 100));
}

#[test]
fn time_played_ignores_the_wall_clock_and_time_with_nobody_there() {
    for game in ["volleyball", "football"] {
        let mut party = Party::playing(game, &["Ada", "Bea"]);
        party.advance(4.0);
        party.server.now.utc_ms += 24 * 60 * 60 * 1000;
        ["Ada", "Bea"].into_iter().for_each(|name| party.drop_connection(name));
        party.advance(20.0);
        ["Ada", "Bea"].into_iter().for_each(|name| party.join(name));
        party.command("Ada", "RESIGN");
        assert!(party.store.results[0].played_ms.abs_diff(4000) < 50, "{game}");
    }
}

#[test]
fn beside_a_pod_of_release_1_matches_are_judged_and_logged_as_it_does() {
    let mut party = Party::lobby("cards", &["Ada", "Bea", "Cyd"]);
    party.handle(Trigger::SharedAbilities(Abilities::parse("cards/1 judging/1")));
    party.command("Ada", "START");
    party.remove("Ada", "Bea");
    party.command("Cyd", "RESIGN");
    assert_eq!(party.outcome().winners, [0]);
    let record = &party.store.results[0];
    assert_eq!(
        (record.judging, &record.log[..]),
        (Judging::V1, &[1, 0x80, 2, 0x80, 0, 0x81, 1][..])
    );
    assert_eq!(party.refusal("Bea", json!({"type": "JOIN_ROOM", "room": party.code})), None);
}
