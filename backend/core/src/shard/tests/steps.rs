//! Steps in which several move at once, and actions with free input.

use kickabout_game::{Field, Game, Registry, Rules, Seat, Setup, Text, TurnGame, Wanted, check};
use kickabout_protocol::{ErrorCode, TurnView};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::party::Party;
use crate::shard::AdminAct;

const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];

fn answer(turn: u64, text: impl Into<Value>) -> Value {
    json!({"type": "ACTION", "turn": turn, "action": {"kind": "answer", "text": text.into()}})
}

fn was_sent(party: &Party, name: &str, text: &str) -> bool {
    let has_it = |frame: &Vec<u8>| frame.windows(text.len()).any(|it| it == text.as_bytes());
    party.friends[name].frames.iter().any(has_it)
}

fn answers(party: &Party, name: &str) -> Vec<String> {
    let answers = party.view(name).view["answers"].as_array().unwrap().clone();
    let mut answers: Vec<_> = answers.iter().map(|it| it.as_str().unwrap_or("-").into()).collect();
    answers.sort();
    answers
}

#[test]
fn all_answer_in_secret_in_one_turn_and_against_one_clock() {
    let mut party = Party::playing("banter", &NAMES);
    party.watch("Di");
    let TurnView { waiting, to_move, form, .. } = party.view("Cy");
    assert_eq!((waiting, to_move), (vec![0, 1, 2], Some(2)));
    assert_eq!(form, Some([("text".into(), Wanted::Text { min: 1, max: 80 })].into()));
    assert_eq!((party.view("Di").form, party.view("Di").to_move), (None, Some(0)));

    party.advance(20.0);
    party.say("Bo", answer(0, " <b>Bees</b>\n\u{202e}"));
    assert_eq!(party.refusal("Bo", answer(0, "Wasps")), Some(ErrorCode::RepeatedAction));
    party.advance(20.0);
    party.say("Ada", answer(0, "Ants"));
    let TurnView { turn, waiting, clock_ms, .. } = party.view("Cy");
    assert_eq!((turn, waiting, clock_ms), (0, vec![2], Some(20_000)));
    assert!(party.view("Bo").legal.is_empty() && was_sent(&party, "Bo", "Bees"));
    assert!(["Ada", "Cy", "Di"].iter().all(|name| !was_sent(&party, name, "Bees")));

    party.advance(20.0);
    let TurnView { turn, clock_ms, timed_out, .. } = party.view("Cy");
    assert_eq!((turn, clock_ms, timed_out), (3, Some(60_000), true));
    assert_eq!(answers(&party, "Di"), ["<b>Bees</b>", "Ants"]);
    assert_eq!(party.refusal("Cy", answer(0, "Too late")), Some(ErrorCode::StaleTurn));
    party.play_turns(100);
    party.assert_records_replay();
}

#[test]
fn bad_text_is_refused_with_its_bounds_and_changes_nothing() {
    let mut party = Party::playing("banter", &NAMES);
    let handle = json!({"$text": 0, "reading": 0});
    for text in [json!(" \u{200b}"), json!("語".repeat(81)), json!(7), json!(null), handle] {
        assert_eq!(party.refusal("Ada", answer(0, text)), Some(ErrorCode::IllegalAction));
        assert_eq!(party.last_heard("Ada")["params"], json!({"name": "text", "most": 80}));
    }
    party.say("Ada", answer(0, "🇳🇴".repeat(80)));
    assert_eq!(party.view("Bo").waiting, [1, 2]);
}

#[test]
fn a_full_table_of_bots_keeps_nobody_waiting() {
    let mut party = Party::lobby("banter", &["Ada"]);
    (0..15).for_each(|_| party.command("Ada", "ADD_BOT"));
    party.command("Ada", "START");
    for _ in 0..6 {
        party.advance(2.6);
        assert_eq!(party.view("Ada").waiting, [0]);
        party.play_turns(1);
    }
    assert_eq!(party.results("Ada")[0].scores.iter().sum::<u32>(), 3 * 16);
    party.assert_records_replay();
}

#[test]
fn text_survives_a_crash_in_mid_step_but_not_its_writers_erasure() {
    let mut party = Party::playing("banter", &NAMES);
    party.say("Ada", answer(0, "Ants"));
    party.say("Bo", answer(0, "Bees"));
    let crash = |party: &mut Party| {
        party.restart();
        NAMES.into_iter().for_each(|name| party.join(name));
    };
    crash(&mut party);
    assert_eq!((party.view("Cy").turn, party.view("Cy").waiting), (0, vec![2]));
    party.say("Cy", answer(0, "Crabs"));
    assert_eq!(answers(&party, "Ada"), ["Ants", "Bees", "Crabs"]);

    let erase = AdminAct::Erase(party.id("Cy"));
    party.with_shard(|shard, cx| shard.administer(erase, cx)).unwrap();
    assert_eq!(answers(&party, "Ada"), ["-", "Ants", "Bees"]);
    crash(&mut party);
    party.play_turns(3);
    party.say("Bo", answer(6, "Bats"));
    let last = party.view("Ada").view["last"].to_string();
    assert!(last.contains("null") && !last.contains("Crabs") && !last.contains("Bats"), "{last}");

    party.play_turns(100);
    let kept: Vec<_> = party.store.results[0].texts.iter().map(|it| &it.text).collect();
    assert_eq!(kept, ["Ants", "Bees", "Bats"]);
    party.assert_records_replay();
}

/// Each names an even bid, and a word whose letters are added to it.
#[derive(Clone, Serialize)]
struct Auction([Option<i32>; 2]);

#[derive(PartialEq, Serialize, Deserialize)]
enum Bid {
    Offer { coins: i8, word: Text },
    Fold,
}

impl Rules for Auction {
    const ID: &str = "auction";

    fn start(_: &Setup) -> Auction {
        Auction([None; 2])
    }

    fn scores(&self) -> Vec<u32> {
        self.0.map(|bid| bid.map_or(0, |bid| (bid + 100) as u32)).into()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        Some(vec![Seat::from(self.0[1]? > self.0[0]?)])
    }
}

impl TurnGame for Auction {
    type Action = Bid;
    type View = ();

    fn to_move(&self) -> Vec<Seat> {
        (0..2).filter(|&seat| self.0[usize::from(seat)].is_none()).collect()
    }

    fn legal(&self, _: Seat) -> Vec<Bid> {
        vec![Bid::Fold, Bid::Offer { coins: 0, word: Text::own("") }]
    }

    fn form(&self, _: Seat) -> Vec<Field> {
        vec![Field::number("coins", -50..=50), Field::optional_text("word", 9)]
    }

    fn read(&self, _: Seat, _: &str, text: &str) -> Result<u32, String> {
        if text.contains(' ') { Err("One word, please.".into()) } else { Ok(text.len() as u32) }
    }

    fn check(&self, _: Seat, bid: &Bid) -> Result<(), String> {
        let is_odd = matches!(bid, Bid::Offer { coins, .. } if coins % 2 != 0);
        if is_odd { Err("Bid an even number.".into()) } else { Ok(()) }
    }

    fn apply(&mut self, seat: Seat, bid: &Bid) {
        self.0[usize::from(seat)] = Some(match bid {
            Bid::Offer { coins, word } => i32::from(*coins) + word.reading().unwrap_or(0) as i32,
            Bid::Fold => -100,
        });
    }

    fn view(&self, _: Option<Seat>) {}
}

#[test]
fn the_rules_check_numbers_and_text_and_the_log_keeps_only_what_they_read() {
    let game = Game::turns::<Auction>();
    assert_eq!(check::rules(game), Ok(()));
    let mut party = Party::on(Registry::default().with(game), 1).gathered("auction", &NAMES[..2]);
    party.command("Ada", "START");
    let bid = |coins: Value, word: &str| json!({"type": "ACTION", "turn": 0, "action": {"Offer": {"coins": coins, "word": word}}});
    for (action, sentence) in [
        (bid(json!(52), "a"), "The coins must be a whole number from -50 to 50."),
        (bid(json!(0.5), "a"), "The coins must be a whole number from -50 to 50."),
        (bid(json!(3), "a"), "Bid an even number."),
        (bid(json!(2), "a b"), "One word, please."),
    ] {
        assert_eq!(party.refusal("Ada", action), Some(ErrorCode::IllegalAction));
        assert_eq!(party.last_heard("Ada")["message"], sentence);
    }
    party.say("Bo", bid(json!(-4.0), "secretive"));
    party.say("Ada", bid(json!(2), " "));
    assert_eq!(party.results("Ada")[0].scores, [102, 105]);
    assert!(!party.store.results[0].log.windows(6).any(|it| it == b"secret"));
    party.assert_records_replay();
}

#[test]
fn a_range_of_any_integer_type_is_cut_to_what_the_wire_holds() {
    assert_eq!(Field::number("n", 3..=u64::MAX), Field::number("n", 3..=i32::MAX));
    assert_eq!(Field::number("n", i64::MIN..=9), Field::number("n", i32::MIN..=9));
}
