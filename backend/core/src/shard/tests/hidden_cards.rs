//! Searches all that was sent in a game of cards for anything that its reader must not know.

use kickabout_cards as cards;
use kickabout_game::log::{self, Entry};
use kickabout_game::{Game, OptionSpec, Registry, Rules, Seat, Setup, TurnGame};
use kickabout_protocol::{Frame, decode};
use serde_json::{Value, json};

use super::party::Party;

/// The true state before each turn, and after the last.
fn states(setup: &Setup, log: &[u8]) -> Vec<cards::State> {
    let mut states = vec![cards::State::start(setup)];
    for record in log::read(log, setup.seats).unwrap() {
        if let Entry::Action { place, .. } = record.entry {
            let mut state = states.last().unwrap().clone();
            state.play(&state.actions()[place as usize]).unwrap();
            states.push(state);
        }
    }
    states
}

/// Every word anywhere in the value, keys included, that names a card.
fn cards_in(value: &Value) -> Vec<String> {
    let is_card = |word: &&str| matches!(word.as_bytes(), [rank, suit] if b"A23456789TJQK".contains(rank) && b"CDHS".contains(suit));
    value
        .to_string()
        .split(|c: char| !c.is_alphanumeric())
        .filter(is_card)
        .map(String::from)
        .collect()
}

fn leaks(frames: &[Vec<u8>], seat: Option<Seat>, setup: &Setup, log: &[u8]) -> Vec<String> {
    let states = states(setup, log);
    let mut leaks = Vec::new();
    for frame in frames {
        let Ok(Frame::Message(message)) = decode::<Value>(frame) else { panic!("not a plain map") };
        let known = message["turn"].as_u64().map_or(Vec::new(), |turn| {
            let view = json!(states[turn as usize].view(seat));
            let hand = if seat.is_some() { &view["hand"] } else { &Value::Null };
            let count = seat.map_or(0, |seat| view["counts"][usize::from(seat)].as_u64().unwrap());
            assert_eq!(cards_in(hand).len() as u64, count);
            cards_in(&json!([hand, view["top"]]))
        });
        leaks.extend(cards_in(&message).into_iter().filter(|card| !known.contains(card)));
        let (text, start) = (message.to_string(), &setup.seed[..8]);
        let listed = json!(start).to_string();
        if text.contains(&hex::encode(start)) || text.contains(listed.trim_end_matches(']')) {
            leaks.push("the seed".into());
        }
    }
    leaks
}

#[test]
fn no_frame_of_join_play_resume_or_spectate_holds_a_hidden_card_or_the_seed() {
    let mut party = Party::playing("cards", &["Ada", "Bo", "Cy"]);
    party.watch("Di");
    party.play_turns(7);
    for name in ["Bo", "Di"] {
        party.drop_connection(name);
        party.join(name);
    }
    party.join("Ed");
    party.refusal("Ada", json!({"type": "ACTION", "turn": 7, "action": {}}));
    party.advance(61.0);
    party.play_turns(usize::MAX);
    let record = &party.store.results[0];
    for (name, seat) in
        [("Ada", Some(0)), ("Bo", Some(1)), ("Cy", Some(2)), ("Di", None), ("Ed", None)]
    {
        assert!(party.views(name).len() > 20);
        assert_eq!(leaks(&party.friends[name].frames, seat, &record.setup, &record.log), [""; 0]);
    }
}

/// Cards with its filter taken off: everyone is shown every seat's view, and the seed.
#[derive(Clone, serde::Serialize)]
struct Unfiltered(cards::State, [u8; 32]);

impl Rules for Unfiltered {
    const ID: &str = cards::State::ID;
    const OPTIONS: &[OptionSpec] = cards::State::OPTIONS;

    fn start(setup: &Setup) -> Self {
        Unfiltered(cards::State::start(setup), setup.seed)
    }

    fn scores(&self) -> Vec<u32> {
        self.0.scores()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.0.winners()
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        self.0.write_state(out);
    }
}

impl TurnGame for Unfiltered {
    type Action = <cards::State as TurnGame>::Action;
    type View = Value;

    fn to_move(&self) -> Vec<Seat> {
        self.0.to_move()
    }

    fn legal(&self, seat: Seat) -> Vec<Self::Action> {
        self.0.legal(seat)
    }

    fn apply(&mut self, seat: Seat, action: &Self::Action) {
        self.0.apply(seat, action);
    }

    fn view(&self, _: Option<Seat>) -> Value {
        json!([self.0.view(Some(0)), self.0.view(Some(1)), self.1])
    }
}

#[test]
fn the_search_finds_the_other_hand_and_the_seed_when_the_filter_is_removed() {
    let games = Registry::default().with(Game::turns::<Unfiltered>());
    let mut party = Party::on(games, 1).gathered("cards", &["Ada", "Bo"]);
    ["START", "END_MATCH"].into_iter().for_each(|kind| party.command("Ada", kind));

    let setup = &party.store.results[0].setup;
    let mut expected = cards_in(&json!(cards::State::start(setup).view(Some(1)))["hand"]);
    expected.push("the seed".into());
    assert_eq!(leaks(&party.friends["Ada"].frames, Some(0), setup, &[]), expected);
}
