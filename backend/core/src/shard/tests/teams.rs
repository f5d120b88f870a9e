use kickabout_game::Registry;
use serde_json::json;

use super::party::Party;
use super::toy::RACE_2;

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
