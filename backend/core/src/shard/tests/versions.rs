//! A game with two versions of its rules, across an upgrade and during a rollout.

use kickabout_game::{Game, Judging, Reel, Registry, replay};
use kickabout_protocol::ErrorCode;
use serde_json::json;

use super::party::Party;
use super::toy::{RACE_1, RACE_2};
use crate::abilities::Abilities;
use crate::records::{RoomChange, Write};
use crate::shard::Trigger;
use crate::virtual_time::Output;

fn only(game: Game) -> Registry {
    Registry::default().with(game)
}

fn version_in_play(party: &Party) -> u16 {
    party.room("Ada").current_match.unwrap().rules_version
}

#[test]
fn a_match_ends_under_the_rules_that_it_began_with_and_the_next_has_the_new_ones() {
    let mut party = Party::on(only(RACE_1), 1).gathered("race", &["Ada", "Bo"]);
    party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"target": 4, "turn_seconds": 30}}));
    party.command("Ada", "START");
    party.play_turns(3);

    party.games = only(RACE_2);
    // Twice, since the new server saves the match too.
    party.restart();
    party.restart();
    ["Ada", "Bo"].into_iter().for_each(|name| party.join(name));
    assert_eq!((version_in_play(&party), party.view("Bo").view), (1, json!([2, 1])));
    party.play_turns(usize::MAX);
    assert_eq!(party.results("Ada")[0].scores, [4, 3]);

    let options = json!(party.room("Ada").options);
    assert_eq!(options, json!({"target": 10, "turn_seconds": 30, "teams": 0}));
    party.command("Ada", "START");
    assert_eq!(version_in_play(&party), 2);
    party.play_turns(usize::MAX);
    assert_eq!(party.results("Ada")[1].scores, [10, 8]);
    party.assert_records_replay();

    let old = &party.store.results[0];
    let rules = party.games.version("race", old.game.rules_version()).unwrap();
    let mut reel = Reel::new(rules, &old.setup, &old.log, &[4, 3]).unwrap();
    assert_eq!(reel.seek(3).0.scores(), [2, 1]);
    assert!(replay(RACE_2, Judging::V1, &old.setup, &old.log).is_err(), "the versions differ");
}

#[test]
fn beside_an_older_pod_only_what_both_can_run_is_used_and_a_room_says_what_it_needs() {
    let games = only(RACE_2).with(kickabout_football::GAME);
    let mut party = Party::on(games.clone(), 1).gathered("race", &["Ada", "Bo"]);
    let needs = |party: &mut Party| {
        party.server.handle(0, Trigger::Shutdown);
        party.server.outputs.iter().find_map(|output| match output {
            Output::Write(Write::Room(_, RoomChange::State(state))) => {
                Some(state.needs.to_string())
            }
            _ => None,
        })
    };
    party.handle(Trigger::SharedAbilities(Abilities::parse("judging/1 race/1")));
    let football = json!({"type": "SET_GAME", "game": "football"});
    assert_eq!(party.refusal("Ada", football), Some(ErrorCode::UnknownGame));
    party.command("Ada", "START");
    assert_eq!(version_in_play(&party), 1);

    party.handle(Trigger::SharedAbilities(Abilities::of(&games)));
    assert_eq!(needs(&mut party).unwrap(), "judging/1 race/1");
    let mut party = Party::on(games, 1).gathered("race", &["Ada"]);
    assert_eq!(needs(&mut party).unwrap(), "race/2");
}
