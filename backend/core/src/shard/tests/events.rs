//! Events in a room: its tables, what each member is sent, and restarts.

use kickabout_game::Reason;
use kickabout_protocol::{
    ErrorCode, EventState, Next, NextStep, Phase, Progress, ServerMessage, TableId,
};
use serde_json::json;

use super::party::Party;
use crate::abilities::Abilities;
use crate::shard::{AdminAct, Trigger};

const FOUR: [&str; 4] = ["Ada", "Bo", "Cyd", "Dee"];

pub fn crowd(count: usize) -> Vec<&'static str> {
    (0..count).map(|number| &*format!("Friend number {number}").leak()).collect()
}

impl Party {
    fn in_event(game: &str, format: &str, names: &[&'static str]) -> Party {
        let mut party = Party::lobby(game, names);
        party.say(names[0], json!({"type": "SET_FORMAT", "format": format, "minutes": 3}));
        party.command(names[0], "START");
        party
    }

    fn events(&self, name: &str) -> Vec<EventState> {
        self.received(name, |message| match message {
            ServerMessage::Event(event) => Some(event.clone()),
            _ => None,
        })
    }

    /// Once its pace allows.
    pub fn event(&mut self, name: &str) -> EventState {
        self.advance(1.0);
        self.events(name).pop().expect("an EVENT")
    }

    pub fn next(&self, name: &str) -> Next {
        let all = self.received(name, |message| match message {
            ServerMessage::Next(next) => Some(next.clone()),
            _ => None,
        });
        all.into_iter().last().expect("a NEXT")
    }

    fn table(&self, name: &str) -> TableId {
        self.room(name).table
    }

    fn rooms_sent(&self, name: &str) -> usize {
        self.received(name, |it| matches!(it, ServerMessage::Room(_)).then_some(())).len()
    }

    fn opponent(&self, name: &str) -> &'static str {
        let id = &self.next(name).opponents[0];
        self.friends.iter().find(|(_, friend)| friend.id == *id).unwrap().0
    }

    /// Whoever has the second seat resigns, until the event is over.
    fn resign_to_the_end(&mut self, names: &[&'static str]) -> EventState {
        for _ in 0..100 {
            for name in names {
                if self.room(name).phase == Phase::Playing && self.seat(name) == Some(1) {
                    self.command(name, "RESIGN");
                }
            }
            self.advance(10.0);
            if self.room(names[0]).event.is_none() {
                return self.event(names[0]);
            }
        }
        panic!("it never ended");
    }
}

#[test]
fn a_knockout_runs_by_itself_and_leaves_the_room_as_it_was() {
    let mut party = Party::in_event("football", "knockout", &FOUR);
    assert_eq!(party.event("Ada").tables.len(), 2);
    let loser = party.opponent("Ada");
    party.command(loser, "RESIGN");
    assert_eq!(party.next(loser).step, NextStep::Done);
    assert_eq!((party.next("Ada").step, party.next("Ada").opponents.len()), (NextStep::Waiting, 2));
    assert_eq!(party.room("Ada").phase, Phase::Lobby);
    for command in [json!({"type": "START"}), json!({"type": "SET_GAME", "game": "cards"})] {
        assert_eq!(party.refusal("Ada", command), Some(ErrorCode::MatchRunning));
    }

    let others: Vec<_> = FOUR.into_iter().filter(|&it| it != "Ada" && it != loser).collect();
    party.command(others[0], "RESIGN");
    let next = party.next("Ada");
    assert_eq!((next.step, next.in_ms), (NextStep::Paired, Some(10_000)));
    party.advance(10.0);
    assert_eq!(party.table("Ada"), party.table(others[1]));
    party.command(others[1], "RESIGN");

    let event = party.event(loser);
    assert_eq!((event.state, &*event.standings[0].name), (Progress::Over, "Ada"));
    assert_eq!(party.store.events[&event.id].state.standings, event.standings);
    assert!(party.store.results.iter().all(|record| record.event.as_ref() == Some(&event.id)));
    assert_eq!(party.results(loser).len(), 1, "only their own table's");
    party.say("Ada", json!({"type": "SET_FORMAT", "format": "single"}));
    party.command("Ada", "START");
    assert_eq!(party.room("Dee").current_match.unwrap().players.len(), 2);
    party.assert_records_replay();
}

#[test]
fn a_watcher_moves_between_tables_and_sees_no_hand() {
    let mut party = Party::in_event("cards", "round_robin", &FOUR);
    party.watch("Eve");
    assert_eq!((party.next("Eve").step, party.views("Eve").len()), (NextStep::Watching, 0));
    let tables = party.event("Eve").tables;
    for table in &tables {
        party.say("Eve", json!({"type": "WATCH", "table": table.table}));
        assert_eq!(party.room("Eve").current_match.unwrap().id, table.id);
        let view = party.view("Eve");
        assert_eq!((&view.id, view.seat, &view.view["hand"]), (&table.id, None, &json!([])));
    }
    let elsewhere = tables.iter().find(|it| it.table != party.table("Ada")).unwrap().table;
    let watch = |table| json!({"type": "WATCH", "table": table});
    assert_eq!(party.refusal("Ada", watch(elsewhere)), Some(ErrorCode::MatchRunning));
    assert_eq!(party.refusal("Eve", watch(99)), Some(ErrorCode::NoMatch));

    // A view that waits for the store must not follow her to another table.
    party.store_answers = false;
    let at_her_table = |name: &&str| party.table(name) == party.table("Eve");
    let mover = FOUR.into_iter().filter(at_her_table).find(|it| !party.view(it).legal.is_empty());
    let view = party.view(mover.unwrap());
    party
        .say(mover.unwrap(), json!({"type": "ACTION", "turn": view.turn, "action": view.legal[0]}));
    party.command("Eve", "WATCH");
    let seen = party.views("Eve").len();
    party.advance(1.0);
    assert_eq!((party.room("Eve").phase, party.views("Eve").len()), (Phase::Lobby, seen));
}

#[test]
fn room_goes_only_to_those_whose_table_changed() {
    let names = crowd(6);
    let mut party = Party::in_event("football", "arena", &names);
    party.watch("Eve");
    let pair = [names[0], party.opponent(names[0])];
    let busy = *names.iter().find(|name| !pair.contains(name)).unwrap();
    let before = [busy, "Eve"].map(|name| party.rooms_sent(name));
    party.command(pair[1], "RESIGN");
    party.advance(45.0);
    assert_eq!(party.room(pair[0]).phase, Phase::Playing);
    assert_eq!([busy, "Eve"].map(|name| party.rooms_sent(name)), before);
    party.say(names[0], json!({"type": "SET_NETCODE", "netcode": {"prediction": true}}));
    party.say(names[0], json!({"type": "SET_HOST", "player": party.id(busy)}));
    assert_eq!(party.room(busy).host, party.id(busy));
}

#[test]
fn in_an_arena_people_join_late_sit_out_and_come_back() {
    let mut party = Party::in_event("football", "arena", &["Ada", "Bo"]);
    party.join("Cyd");
    assert_eq!(party.event("Cyd").standings.len(), 3);
    party.command("Bo", "LEAVE_SEAT");
    assert_eq!((party.next("Bo").step, party.next("Bo").sitting_out), (NextStep::Playing, true));
    party.command("Ada", "RESIGN");
    assert_eq!(party.opponent("Cyd"), "Ada");
    party.advance(10.0);
    party.command("Bo", "TAKE_SEAT");
    party.command("Ada", "RESIGN");
    party.advance(10.0);
    assert_eq!(party.next("Bo").step, NextStep::Playing);

    let event = party.resign_to_the_end(&["Ada", "Bo", "Cyd"]);
    let played: u32 = event.standings.iter().map(|row| row.played).sum();
    assert_eq!(played as usize, 2 * party.store.results.len());
}

#[test]
fn bots_enter_beyond_the_seats_and_play_each_other_with_nobody_watching() {
    let mut party = Party::lobby("volleyball", &["Ada"]);
    party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"points": 1, "win_by": 1}}));
    party.say("Ada", json!({"type": "SET_FORMAT", "format": "Round Robin", "break_seconds": 0}));
    (0..3).for_each(|_| party.say("Ada", json!({"type": "ADD_BOT", "level": "easy"})));
    party.watch("Bo");
    party.command("Ada", "LEAVE_SEAT");
    party.command("Ada", "START");
    party.advance(200.0);
    assert_eq!((party.event("Bo").state, party.store.results.len()), (Progress::Over, 3));
    assert!(party.friends["Bo"].snapshots.is_empty());
    party.say("Ada", json!({"type": "SET_FORMAT", "format": "single"}));
    assert_eq!(party.room("Ada").members.len(), 4, "two bots have a seat, and the third goes");
}

#[test]
fn with_no_break_the_lobby_still_comes_between_two_matches() {
    let mut party = Party::lobby("football", &["Ada", "Bo"]);
    party.say("Ada", json!({"type": "SET_FORMAT", "format": "arena", "break_seconds": 0}));
    party.command("Ada", "START");
    party.command("Ada", "RESIGN");
    assert_eq!(party.room("Bo").phase, Phase::Lobby);
    party.advance(0.01);
    assert_eq!(party.room("Bo").phase, Phase::Playing);
}

#[test]
fn a_crash_at_any_point_loses_no_result_and_counts_none_twice() {
    for crash_after in 0..6 {
        let mut party = Party::in_event("football", "round_robin", &FOUR);
        while party.store.results.len() <= crash_after {
            party.advance(10.0);
            let loser = FOUR.into_iter().find(|name| party.seat(name) == Some(1)).unwrap();
            // The last is stored, but the room never hears of it.
            party.store_answers = party.store.results.len() < crash_after;
            party.command(loser, "RESIGN");
        }
        party.restart();
        party.store_answers = true;
        FOUR.into_iter().for_each(|name| party.join(name));
        let event = party.resign_to_the_end(&FOUR);
        assert_eq!(party.store.results.len(), 6);
        assert!(event.standings.iter().all(|row| (row.played, row.walkovers) == (3, 0)));
    }
}

#[test]
fn every_table_and_an_arenas_clock_go_on_after_a_restart() {
    let mut party = Party::in_event("football", "arena", &FOUR);
    party.play_turns(5);
    party.advance(30.0);
    let views = FOUR.map(|name| party.view(name));
    party.restart();
    FOUR.into_iter().for_each(|name| party.join(name));
    for (name, before) in FOUR.into_iter().zip(views) {
        assert_eq!((party.view(name).id, party.view(name).view), (before.id, before.view));
    }
    assert_eq!(party.events("Dee").pop().unwrap().ends_in_ms, Some(150_000));
}

#[test]
fn the_host_ends_it_as_it_stands_and_cannot_void_their_own_match() {
    let mut party = Party::in_event("football", "round_robin", &FOUR);
    party.command("Ada", "END_MATCH");
    assert_eq!(party.results("Ada")[0].reason, Reason::Resigned);
    assert_eq!(party.refusal("Bo", json!({"type": "END_EVENT"})), Some(ErrorCode::NotHost));
    party.command("Ada", "END_EVENT");
    let event = party.event("Bo");
    let points: Vec<_> = event.standings.iter().map(|row| row.points).collect();
    assert_eq!((event.state, points), (Progress::Over, vec![2, 0, 0, 0]));
    assert_eq!(party.store.results[1].result.reason, Reason::Abandoned);
    assert_eq!(party.refusal("Ada", json!({"type": "END_EVENT"})), Some(ErrorCode::NoEvent));
}

#[test]
fn a_match_with_no_clock_cannot_hold_an_event_up_for_ever() {
    let mut party = Party::lobby("football", &["Ada", "Bo"]);
    party.say("Ada", json!({"type": "SET_OPTIONS", "options": {"turn_seconds": 0}}));
    party.say("Ada", json!({"type": "SET_FORMAT", "format": "round_robin"}));
    party.command("Ada", "START");
    party.advance(6.0 * 3600.0);
    assert_eq!(party.event("Ada").state, Progress::Over);
}

#[test]
fn a_room_that_closes_ends_its_event_and_erasing_reaches_the_standings() {
    let mut party = Party::in_event("football", "arena", &FOUR);
    party.command("Bo", "LEAVE_ROOM");
    let act = AdminAct::Erase(party.id("Bo"));
    party.with_shard(|shard, cx| shard.administer(act, cx)).unwrap();
    let event = party.event("Ada");
    assert!(event.standings.iter().all(|row| row.name != "Bo"));
    assert!(party.store.rooms.values().all(|room| !room.state.contains("\"Bo\"")));
    ["Ada", "Cyd", "Dee"].into_iter().for_each(|name| party.drop_connection(name));
    party.advance(3600.0);
    assert_eq!(party.store.events[&event.id].state.state, Progress::Over);
}

#[test]
fn a_refusal_says_what_would_work() {
    let mut party = Party::lobby("cards", &["Ada"]);
    let mut refused = |message| {
        assert!(party.refusal("Ada", message).is_some());
        party.last_heard("Ada")["message"].as_str().unwrap().to_owned()
    };
    let set =
        |format, name: &str, value| json!({"type": "SET_FORMAT", "format": format, name: value});
    assert!(refused(set("swiss", "minutes", 5)).contains("single, arena, round_robin, knockout"));
    assert!(refused(set("arena", "minutes", 0)).contains("minutes must be from 1 to 180"));
    assert!(refused(set("arena", "break_seconds", -1)).contains("from 0 to 120"));
    assert!(refused(set("knockout", "table_size", 300)).contains("table_size must be from 2 to"));
    assert!(refused(set("round_robin", "table_size", 3)).contains("use an arena or a knockout"));
    party.say("Ada", set("knockout", "table_size", 4));
    assert_eq!(party.refusal("Ada", json!({"type": "START"})), Some(ErrorCode::NotEnoughPlayers));
    party.say("Ada", json!({"type": "SET_GAME", "game": "football"}));
    assert_eq!(party.room("Ada").format.table_size, 2);
}

#[test]
fn no_event_begins_while_a_pod_could_not_run_it() {
    let mut party = Party::lobby("football", &["Ada"]);
    party.handle(Trigger::SharedAbilities(Abilities::parse("football/1 judging/1")));
    for message in [
        json!({"type": "SET_FORMAT", "format": "arena"}),
        json!({"type": "SET_OPEN", "open": true}),
        json!({"type": "QUICK_PLAY", "game": "football"}),
    ] {
        assert_eq!(party.refusal("Ada", message), Some(ErrorCode::Unavailable));
    }
}

#[test]
fn among_128_a_member_gets_under_8_kb_a_second() {
    const SECONDS: usize = 60;
    let names = crowd(128);
    let mut party = Party::in_event("football", "arena", &names);
    party.friends.values_mut().for_each(|friend| friend.frames.clear());
    for second in 0..SECONDS {
        // Each table's match takes about 16 s.
        let playing = |name: &&&str| party.next(name).step == NextStep::Playing;
        for name in names.iter().skip(second % 32).step_by(32).filter(playing).collect::<Vec<_>>() {
            party.refusal(name, json!({"type": "RESIGN"}));
        }
        party.advance(1.0);
    }
    assert!(party.store.results.len() > 2 * SECONDS);
    for friend in party.friends.values() {
        let bytes: usize = friend.frames.iter().map(Vec::len).sum();
        assert!(bytes < 8000 * SECONDS, "{bytes} bytes in {SECONDS} s");
    }
}
