//! The truth of one match, pieced together from its log as that is written.

use std::collections::BTreeSet;

use kickabout_cards as cards;
use kickabout_core::records::{LogPiece, MatchRecord};
use kickabout_core::{PlayerId, RoomCode};
use kickabout_game::log::{self, Entry, SeatEvent};
use kickabout_game::{Rules, Seat, Setup, TURN_SECONDS, TurnGame, replay};
use kickabout_protocol::{MatchOver, RoomState, TableId, TurnView};
use serde_json::Value;

use super::Ending;
use super::credit::Credit;
use crate::database::Database;
use crate::tally::Tally;

/// Of the `ACTION` being handled.
pub struct Sender {
    pub player: PlayerId,
    pub turn: u64,
}

pub struct Transcript {
    pub room: RoomCode,
    pub result: Option<MatchOver>,
    pub credit: Credit,
    /// As last sent. In an event, there may be nobody at its table to send it to.
    shown: Option<RoomState>,
    is_in_event: bool,
    is_all_at_once: bool,
    bots: Vec<bool>,
    setup: Setup,
    log: Vec<u8>,
    /// Ticks or actions.
    steps: u64,
    /// Everyone who has had a seat.
    holders: BTreeSet<(PlayerId, Seat)>,
    /// In a game of cards, the state before each turn.
    deals: Vec<cards::State>,
}

impl Transcript {
    /// From the room's saved `state`, and the match's part of it.
    pub fn new(room: RoomCode, state: &Value, saved: &Value) -> Transcript {
        let players = saved["players"].as_array().unwrap();
        let seed = serde_json::from_value(saved["seed"].clone()).unwrap();
        let options = serde_json::from_value(state["options"].clone()).unwrap();
        let teams = players.iter().filter_map(|it| Some(it["team"].as_u64()? as u8)).collect();
        let setup = Setup::new(seed, options, players.len() as u8).with_teams(teams);
        let is_cards = state["game"] == cards::GAME.id();
        let deals = is_cards.then(|| cards::State::start(&setup)).into_iter().collect();
        Transcript {
            room,
            result: None,
            credit: Credit::default(),
            shown: None,
            is_in_event: !saved["occasion"]["event"].is_null(),
            is_all_at_once: state["game"] == kickabout_banter::GAME.id(),
            bots: players.iter().map(|player| player["bot"] == true).collect(),
            setup,
            log: Vec::new(),
            steps: 0,
            holders: BTreeSet::new(),
            deals,
        }
    }

    pub fn see(&mut self, shown: &RoomState) {
        let seated =
            shown.members.iter().filter_map(|member| Some((member.player.clone(), member.seat?)));
        self.holders.extend(seated);
        self.shown = Some(shown.clone());
    }

    pub fn table(&self) -> TableId {
        self.shown.as_ref().expect("a ROOM comes before a view").table
    }

    /// Those that were shown as a stand-in's, and as given up.
    fn vacant_seats(&self) -> (Vec<Seat>, Vec<Seat>) {
        let status = self.shown.as_ref().and_then(|shown| shown.current_match.clone());
        status.map(|status| (status.stand_ins, status.quit)).unwrap_or_default()
    }

    /// Each step has one action, and each `ACTION` makes one at most: on its turn, for its sender.
    pub fn extend(&mut self, piece: &LogPiece, mut sender: Option<Sender>, tally: &mut Tally) {
        assert!(self.result.is_none(), "play goes on after the end");
        assert_eq!(piece.position, self.log.len(), "the log has a gap or an overlap");
        self.log.extend(&piece.bytes);
        let before = std::mem::replace(&mut self.steps, piece.steps);
        let (stand_ins, quit) = self.vacant_seats();
        if !self.has_turns() {
            for seat in 0..self.setup.seats {
                self.credit.see_play(seat, (before, self.steps), !stand_ins.contains(&seat));
            }
            return;
        }
        let records = log::read(&self.log, self.setup.seats).unwrap();
        let actions = records.iter().filter_map(|record| match record.entry {
            Entry::Action { place, timed_out } => Some((record, place, timed_out)),
            _ => None,
        });
        assert_eq!(
            actions.clone().count() as u64,
            self.steps,
            "turns and actions differ in number"
        );
        for (turn, (record, place, timed_out)) in (0..).zip(actions.clone()).skip(before as usize) {
            assert_eq!(record.step, turn, "a turn has two actions, or none");
            self.credit.see_play(record.seat, (turn, turn + 1), sender.is_some());
            if let Some(sender) = sender.take() {
                let mut members = self.shown.iter().flat_map(|shown| &shown.members);
                let member = members.find(|member| member.player == sender.player);
                // Where several move at once, a turn lasts until each has moved.
                let mut since = actions.clone().take(turn as usize).skip(sender.turn as usize);
                let is_its_own = sender.turn <= turn
                    && since.all(|(it, ..)| self.is_all_at_once && it.seat != record.seat);
                assert!(is_its_own, "an action is applied on another turn than its own");
                assert_eq!(
                    member.and_then(|member| member.seat),
                    Some(record.seat),
                    "an action for another"
                );
                tally.count("actions", "applied");
            } else if timed_out {
                tally.count("actions", "made by the clock");
            } else {
                let gives_way = |it: &log::Record| {
                    let is_exit = matches!(it.entry, Entry::Quit | Entry::Seat(SeatEvent::StandIn));
                    is_exit && it.seat == record.seat
                };
                let vacant = quit.iter().chain(&stand_ins).any(|&seat| seat == record.seat)
                    || (self.is_in_event && records.iter().any(gives_way));
                assert!(
                    vacant || self.bots[usize::from(record.seat)],
                    "an action that nobody sent"
                );
                tally.count("actions", "made by bots");
            }
            if let Some(mut deal) = self.deals.last().cloned() {
                deal.play(&deal.actions()[place as usize]).unwrap();
                self.deals.push(deal);
            }
        }
    }

    fn has_turns(&self) -> bool {
        self.setup.options.number(TURN_SECONDS.name).is_some()
    }

    /// `readers` are the players that the connection has been.
    pub fn check_view(&self, view: &TurnView, readers: &[PlayerId], tally: &mut Tally) {
        assert!(view.turn <= self.steps, "a view is ahead of the log");
        if let Some(seat) = view.seat {
            let holds = |reader: &PlayerId| self.holders.contains(&(reader.clone(), seat));
            assert!(readers.iter().any(holds), "a seat's view is sent to another");
        }
        let Some(deal) = self.deals.get(view.turn as usize) else { return };
        let cards::View { mut hand, top, counts, .. } = deal.view(view.seat);
        // The count is public, so the game's own filter cannot slip more into the hand.
        assert_eq!(
            hand.len(),
            view.seat.map_or(0, |seat| counts[usize::from(seat)].into()),
            "a hand too large"
        );
        hand.push(top);
        let known: Vec<String> = hand.into_iter().map(String::from).collect();
        view.legal.iter().chain([&view.view]).for_each(|value| check_cards(value, &known));
        tally.count("card views", "checked");
    }

    pub fn end(&mut self, record: &MatchRecord, by_removal: bool, tally: &mut Tally) {
        let (stand_ins, _) = self.vacant_seats();
        self.credit.check(&record.result, &stand_ins, (self.has_turns(), by_removal), tally);
        assert!(self.result.replace(record.result.clone()).is_none(), "a match ends twice");
        assert!(record.log.starts_with(&self.log), "the stored log is not the one that was played");
        assert_eq!(record.setup, self.setup);
    }

    /// For a match with no stored result. Gives whether the next pod must resume it.
    pub fn go_back(
        &mut self,
        id: &str,
        database: &Database,
        ending: Ending,
        tally: &mut Tally,
    ) -> bool {
        let kept = database.room(self.room).is_some_and(|room| room.state.contains(id));
        let (log, steps) = database.log(self.room, id);
        let whole = kept && self.result.is_none() && (log, steps) == (&self.log[..], self.steps);
        let topic = if self.has_turns() { "turn matches" } else { "realtime matches" };
        if ending == Ending::Stop {
            assert!(whole, "a clean stop lost some of a match");
            tally.count(topic, "resumed after a stop");
        } else if kept {
            assert!(self.log.starts_with(log), "the stored log is not the one that was played");
            tally.count(topic, if whole { "resumed after a crash" } else { "cut back by a crash" });
        }
        (self.log, self.steps, self.result) = (log.to_vec(), steps, None);
        self.credit.go_back_to(steps);
        self.deals.truncate(steps as usize + 1);
        kept
    }
}

fn check_cards(value: &Value, known: &[String]) {
    match value {
        Value::String(text) => {
            let is_card = matches!(text.as_bytes(), [_, b'C' | b'D' | b'H' | b'S']);
            assert!(!is_card || known.contains(text), "the hidden card {text} is sent");
        }
        Value::Array(items) => items.iter().for_each(|item| check_cards(item, known)),
        Value::Object(fields) => fields.values().for_each(|field| check_cards(field, known)),
        _ => {}
    }
}

pub fn check_replay(
    MatchRecord { result, game, judging, setup, log, state_hash, .. }: &MatchRecord,
) {
    let replayed = replay(*game, *judging, setup, log).expect("a stored log can be played");
    assert_eq!(
        (&replayed.scores, &replayed.winners, replayed.reason, replayed.state_hash),
        (&result.scores, &result.winners, result.reason, *state_hash),
        "a match does not replay to its result"
    );
}
