//! Events in a game with teams.

use std::collections::BTreeSet;

use kickabout_protocol::{ErrorCode, EventState, MatchOver, NextStep, Progress};
use serde_json::json;

use super::events::crowd;
use super::party::Party;
use super::teams::{doubles, join_team};

fn lobby(format: &str, names: &[&'static str]) -> Party {
    let mut party = doubles(names);
    party.say(
        names[0],
        json!({"type": "SET_FORMAT", "format": format, "minutes": 3, "break_seconds": 1}),
    );
    party
}

/// Nobody moves, so each match is over when its first serve drops.
fn play_out(party: &mut Party, host: &str) -> EventState {
    for _ in 0..60 {
        party.advance(10.0);
        if party.room(host).event.is_none() {
            party.assert_records_replay();
            return party.event(host);
        }
    }
    panic!("the event never ends");
}

/// The people of each team in each match.
fn line_ups(party: &Party) -> Vec<BTreeSet<&str>> {
    fn of(result: &MatchOver, team: u8) -> BTreeSet<&str> {
        assert_eq!(result.players.iter().filter(|it| it.team == Some(team)).count(), 2);
        result
            .players
            .iter()
            .filter(|it| it.team == Some(team) && !it.bot)
            .map(|it| &*it.name)
            .collect()
    }
    party.store.results.iter().flat_map(|it| [0, 1].map(|team| of(&it.result, team))).collect()
}

#[test]
fn in_a_round_robin_picked_teams_stay_together_and_a_bot_fills_the_short_one() {
    let names = crowd(7);
    let mut party = lobby("round_robin", &names);
    [names[1], names[6]].into_iter().for_each(|name| party.say(name, join_team(9)));
    assert_eq!(
        (party.member(names[0], names[6]).team, party.member(names[0], names[0]).team),
        (Some(9), None)
    );
    party.command(names[0], "START");
    party.advance(5.0);
    party.restart();
    names.iter().for_each(|name| party.join(name));
    let standings = play_out(&mut party, names[0]).standings;

    let teams: BTreeSet<_> = line_ups(&party).into_iter().collect();
    assert_eq!((party.store.results.len(), teams.len()), (6, 4));
    assert!(teams.contains(&[names[1], names[6]].into()));
    assert!(standings.len() == 7 && standings.iter().all(|row| row.played == 3));
    for team in standings.chunk_by(|a, b| a.team == b.team) {
        assert!(team.iter().all(|it| (it.rank, it.points, &it.results)
            == (team[0].rank, team[0].points, &team[0].results)));
        assert_eq!(team[0].results.as_ref().unwrap().matches('x').count(), team.len());
    }
    assert_eq!(party.room(names[0]).members.len(), 7);
}

#[test]
fn a_knockout_is_played_to_its_final_by_teams_even_if_one_loses_a_player() {
    let names = crowd(10);
    let mut party = lobby("knockout", &names);
    party.command(names[0], "START");
    party.command(names[9], "LEAVE_ROOM");
    let event = play_out(&mut party, names[0]);
    assert_eq!((event.state, party.store.results.len()), (Progress::Over, 4));
    let ranks: Vec<_> = event.standings.iter().map(|row| row.rank).collect();
    assert_eq!(ranks[..4], [1, 1, 2, 2]);
    let last = &event.bracket.last().unwrap()[0];
    assert_eq!((last.players.len(), &last.through[..]), (4, &[0, 1][..]));
}

#[test]
fn in_an_arena_partners_change() {
    let names = crowd(5);
    let mut party = lobby("arena", &names);
    assert_eq!(party.refusal(names[0], join_team(0)), Some(ErrorCode::BadOption));
    party.command(names[0], "START");
    let standings = play_out(&mut party, names[0]).standings;
    assert!(line_ups(&party).into_iter().collect::<BTreeSet<_>>().len() > 5);
    assert_eq!(
        standings.iter().map(|row| row.won).sum::<u32>(),
        2 * party.store.results.len() as u32
    );
}

#[test]
fn in_an_arena_a_partner_is_never_named_as_an_opponent() {
    let names = crowd(4);
    let mut party = lobby("arena", &names);
    party.command(names[0], "START");
    party.advance(0.1);
    let players = party.room(names[0]).current_match.unwrap().players;
    let assert_told = |party: &Party| {
        for own in &players {
            let others = players.iter().filter(|it| it.team != own.team).map(|it| &it.player);
            let told = party.next(&own.name).opponents;
            assert_eq!(told.iter().collect::<BTreeSet<_>>(), others.collect(), "{}", own.name);
        }
    };
    assert_told(&party);
    let resign = |party: &mut Party, seat: usize| {
        party.command(names.iter().find(|&&name| name == players[seat].name).unwrap(), "RESIGN");
    };
    resign(&mut party, 0);
    assert_told(&party);

    resign(&mut party, 2);
    party.advance(0.1);
    let next = party.next(names[0]);
    assert_eq!((next.step, next.opponents), (NextStep::Paired, vec![]));
}

#[test]
fn an_event_needs_two_teams() {
    let mut party = lobby("knockout", &["Ada", "Bo"]);
    assert_eq!(party.refusal("Ada", json!({"type": "START"})), Some(ErrorCode::NotEnoughPlayers));
    party.say("Ada", join_team(0));
    party.say("Bo", join_team(1));
    party.command("Ada", "START");
    party.advance(0.1);
    assert_eq!(party.room("Bo").current_match.unwrap().players.len(), 4);
}
