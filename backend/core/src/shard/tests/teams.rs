use kickabout_game::Registry;
use kickabout_protocol::{ErrorCode, Teams};
use serde_json::json;

use super::party::Party;
use super::toy::RACE_2;
use crate::abilities::Abilities;
use crate::shard::Trigger;

const FOUR: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];

fn teams(party: &Party) -> Vec<Option<u8>> {
    party.room("Ada").members.iter().map(|member| member.team).collect()
}

fn with_teams(count: u8) -> serde_json::Value {
    json!({"type": "SET_OPTIONS", "options": {"teams": count}})
}

#[test]
fn seats_join_the_smallest_team_and_keep_it_through_a_restart_and_into_the_record() {
    let mut party = Party::on(Registry::default().with(RACE_2), 1).gathered("race", &FOUR[..3]);
    assert_eq!(teams(&party), [None; 3]);
    party.say("Ada", with_teams(2));
    party.join("Di");
    assert_eq!(teams(&party), [0, 1, 0, 1].map(Some));
    party.command("Ada", "START");
    party.restart();
    FOUR.into_iter().for_each(|name| party.join(name));
    party.play_turns(usize::MAX);

    let record = &party.store.results[0];
    assert_eq!(
        (&record.setup.teams[..], &record.result.winners[..]),
        (&[0, 1, 0, 1][..], &[0, 2][..])
    );
    assert_eq!(record.result.players[3].team, Some(1));
    party.assert_records_replay();
    party.say("Ada", with_teams(0));
    assert_eq!(teams(&party), [None; 4]);
}

#[test]
fn no_match_starts_with_a_team_that_everyone_has_left() {
    let mut party = Party::on(Registry::default().with(RACE_2), 1).gathered("race", &FOUR[..3]);
    party.say("Ada", with_teams(2));
    party.command("Bo", "LEAVE_ROOM");
    party.command("Ada", "START");
    assert_eq!(teams(&party), [0, 1].map(Some));
}

pub fn join_team(team: u8) -> serde_json::Value {
    json!({"type": "JOIN_TEAM", "team": team})
}

pub fn doubles(names: &[&'static str]) -> Party {
    let mut party = Party::lobby("volleyball", names);
    party.say(
        names[0],
        json!({"type": "SET_OPTIONS", "options": {"team_size": 2, "points": 1, "win_by": 1}}),
    );
    party
}

#[test]
fn a_pick_moves_one_who_has_not_picked_and_never_one_who_has() {
    let mut party = doubles(&FOUR);
    assert_eq!(party.room("Bo").teams, Some(Teams { count: 2, size: 2 }));
    party.say("Ada", join_team(0));
    (0..2).for_each(|_| party.say("Bo", join_team(0)));
    assert_eq!(teams(&party), [0, 0, 1, 1].map(Some));
    assert_eq!(party.refusal("Cy", join_team(0)), Some(ErrorCode::NoFreeSeat));
    assert_eq!(party.refusal("Cy", join_team(2)), Some(ErrorCode::BadOption));

    party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"points": 3}}));
    party.restart();
    FOUR.into_iter().for_each(|name| party.join(name));
    assert!(party.member("Ada", "Bo").picked && !party.member("Ada", "Cy").picked);
    party.command("Ada", "START");
    assert_eq!(teams(&party), [0, 0, 1, 1].map(Some));
    assert_eq!(party.refusal("Cy", join_team(1)), Some(ErrorCode::MatchRunning));
}

#[test]
fn the_host_sets_all_teams_at_once_or_none_and_a_bot_gives_way_to_a_spectator() {
    let mut party = doubles(&FOUR[..3]);
    party.command("Ada", "ADD_BOT");
    party.watch("Di");
    let ids: Vec<_> = party.room("Ada").members.into_iter().map(|it| it.player).collect();
    let set = |teams: &[u8]| {
        let teams: serde_json::Map<_, _> =
            ids.iter().cloned().zip(teams.iter().map(|&it| it.into())).collect();
        json!({"type": "SET_TEAMS", "teams": teams})
    };
    assert_eq!(party.refusal("Bo", set(&[1, 1, 0, 0])), Some(ErrorCode::NotHost));
    assert_eq!(party.refusal("Ada", set(&[1, 1, 1, 0])), Some(ErrorCode::NoFreeSeat));
    assert_eq!(party.refusal("Ada", set(&[1, 1, 0, 0, 0])), Some(ErrorCode::UnknownMember));
    assert_eq!(teams(&party), [Some(0), Some(1), Some(0), Some(1), None]);
    party.say("Ada", set(&[1, 1, 0, 0]));

    assert_eq!(party.refusal("Di", join_team(1)), Some(ErrorCode::NoFreeSeat));
    party.say("Di", join_team(0));
    assert_eq!(teams(&party), [1, 1, 0, 0].map(Some));
    party.watch("Ed");
    party.say("Ada", json!({"type": "SET_TEAMS", "teams": {&ids[0]: null}}));
    assert_eq!(party.refusal("Ed", join_team(1)), Some(ErrorCode::NoFreeSeat));
    assert!(party.room("Ed").queue.is_empty());
}

#[test]
fn friends_who_all_picked_one_team_are_not_parted_but_get_bots_to_play() {
    let mut party = Party::lobby("bomber", &FOUR[..2]);
    assert_eq!(party.refusal("Ada", join_team(0)), Some(ErrorCode::BadOption));
    party.say("Ada", with_teams(4));
    FOUR[..2].iter().for_each(|name| party.say(name, join_team(3)));
    assert_eq!(party.refusal("Ada", json!({"type": "START"})), Some(ErrorCode::NotEnoughPlayers));
    party.command("Ada", "ADD_BOT");
    party.command("Ada", "START");
    assert_eq!(teams(&party), [3, 3, 0].map(Some));
    party.command("Ada", "END_MATCH");
    party.say("Ada", with_teams(2));
    assert_eq!(teams(&party), [0, 1, 0].map(Some));
}

#[test]
fn the_winning_team_stays_and_those_who_wait_take_the_other_side() {
    let mut party = doubles(&["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]);
    party.command("Ada", "START");
    party.command("Bo", "RESIGN");
    assert!(party.results("Ada").is_empty());
    party.command("Di", "RESIGN");
    assert_eq!(party.results("Ada")[0].winners, [0, 2]);
    assert_eq!(teams(&party), [Some(0), None, Some(0), None, Some(1), Some(1)]);
    party.assert_records_replay();
}

#[test]
fn a_team_gets_a_stand_in_after_ten_seconds_but_not_for_the_time_that_the_server_was_down() {
    let mut party = Party::playing("futsal", &FOUR);
    let stand_ins = |party: &Party| party.room("Ada").current_match.unwrap().stand_ins;
    party.drop_connection("Cy");
    party.advance(9.9);
    assert_eq!(stand_ins(&party), [0; 0]);
    party.advance(0.2);
    assert_eq!(stand_ins(&party), [2]);
    party.join("Cy");
    party.advance(1.0);

    party.restart();
    party.advance(30.0);
    party.join("Ada");
    party.advance(9.0);
    assert_eq!(stand_ins(&party), [0; 0]);
}

#[test]
fn teams_wait_until_every_pod_knows_them() {
    let mut party = Party::lobby("volleyball", &FOUR);
    party.handle(Trigger::SharedAbilities(Abilities::parse("volleyball/1 judging/1")));
    let pairs = json!({"type": "SET_OPTIONS", "options": {"team_size": 2}});
    assert_eq!(party.refusal("Ada", pairs), Some(ErrorCode::Unavailable));
}
