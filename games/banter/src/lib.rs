//! A party game for 3 to 16: everyone answers a prompt, and then votes for another's answer.
//!
//! It is the worked example of steps in which all move at once, and of players' text.

mod words;

use std::ops::RangeInclusive;

use kickabout_game::{
    Field, Game, Level, OptionSpec, Options, Rng, Rules, Seat, Setup, Stage, Text, TurnGame,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::words::{PROMPTS, SPARE_ANSWERS};

pub const GAME: Game = Game::turns::<State>();

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

const ROUNDS: OptionSpec = OptionSpec::range("rounds", 1..=5, 3);
const MOST_CHARACTERS: u16 = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "BanterAction")]
pub enum Action {
    Answer {
        #[ts(type = "string")]
        text: Text,
    },
    /// By its place in the view's `answers`.
    Vote {
        answer: usize,
    },
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BanterStep")]
pub enum Step {
    Answering,
    Voting,
    Over,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "BanterAnswer")]
pub struct Answer {
    pub seat: Seat,
    #[ts(type = "string | null")]
    pub text: Text,
    pub voters: Vec<Seat>,
}

/// A round that is over, when all may know who wrote what. The best answer comes first.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "BanterReveal")]
pub struct Reveal {
    pub prompt: &'static str,
    pub answers: Vec<Answer>,
}

#[derive(Serialize, TS)]
#[ts(rename = "BanterView")]
pub struct View {
    pub step: Step,
    /// From 1.
    pub round: usize,
    pub rounds: usize,
    pub prompt: &'static str,
    /// While answering, only the reader's own. In a vote, everyone's, in no telling order.
    #[ts(type = "Array<string | null>")]
    pub answers: Vec<Text>,
    /// The reader's own among them, and the one that they voted for.
    pub own: Option<usize>,
    pub vote: Option<usize>,
    pub last: Option<Reveal>,
    pub scores: Vec<u32>,
}

#[derive(Clone, Serialize)]
pub struct State {
    step: Step,
    /// From 0.
    round: usize,
    /// One for each round.
    prompts: Vec<&'static str>,
    /// One for each seat in each round.
    spares: Vec<&'static str>,
    waiting: Vec<Seat>,
    answers: Vec<Answer>,
    last: Option<Reveal>,
    scores: Vec<u32>,
    rng: Rng,
}

impl State {
    fn everyone(&self) -> Vec<Seat> {
        (0..self.scores.len() as Seat).collect()
    }

    fn end_step(&mut self) {
        self.waiting = self.everyone();
        if self.step == Step::Answering && self.answers.len() > 1 {
            // Sorted first, so that the order tells nothing of who was quick.
            self.answers.sort_by_key(|answer| answer.seat);
            self.rng.shuffle(&mut self.answers);
            self.step = Step::Voting;
            return;
        }
        let mut answers = std::mem::take(&mut self.answers);
        answers.sort_by_key(|answer| std::cmp::Reverse(answer.voters.len()));
        answers.iter().for_each(|it| self.scores[usize::from(it.seat)] += it.voters.len() as u32);
        self.last = Some(Reveal { prompt: self.prompts[self.round], answers });
        if self.round + 1 == self.prompts.len() {
            self.step = Step::Over;
        } else {
            (self.step, self.round) = (Step::Answering, self.round + 1);
        }
    }
}

impl Rules for State {
    const ID: &str = "banter";
    const OPTIONS: &[OptionSpec] = &[ROUNDS];

    fn seats(_: &Options) -> RangeInclusive<u8> {
        3..=16
    }

    fn start(setup: &Setup) -> State {
        let (mut rng, rounds) = (Rng::new(setup.seed), ROUNDS.number(&setup.options) as usize);
        let mut draw = |words: &[&'static str], count| {
            let mut words = words.to_vec();
            rng.shuffle(&mut words);
            words.into_iter().cycle().take(count).collect()
        };
        State {
            step: Step::Answering,
            round: 0,
            prompts: draw(PROMPTS, rounds),
            spares: draw(SPARE_ANSWERS, rounds * usize::from(setup.seats)),
            waiting: (0..setup.seats).collect(),
            answers: Vec::new(),
            last: None,
            scores: vec![0; setup.seats.into()],
            rng,
        }
    }

    fn scores(&self) -> Vec<u32> {
        self.scores.clone()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let best = self.scores.iter().max().filter(|_| self.step == Step::Over)?;
        let mut leaders = self.everyone();
        leaders.retain(|&seat| self.scores[usize::from(seat)] == *best);
        Some(if leaders.len() == self.scores.len() { Vec::new() } else { leaders })
    }
}

impl TurnGame for State {
    type Action = Action;
    type View = View;

    fn to_move(&self) -> Vec<Seat> {
        self.waiting.clone()
    }

    fn legal(&self, seat: Seat) -> Vec<Action> {
        if self.step == Step::Answering {
            let spare = self.spares[self.round * self.scores.len() + usize::from(seat)];
            return vec![Action::Answer { text: Text::own(spare) }, Action::Pass];
        }
        let others = (0..self.answers.len()).filter(|&it| self.answers[it].seat != seat);
        others.map(|answer| Action::Vote { answer }).chain([Action::Pass]).collect()
    }

    fn form(&self, _: Seat) -> Vec<Field> {
        let text = Field::text("text", MOST_CHARACTERS);
        if self.step == Step::Answering { vec![text] } else { Vec::new() }
    }

    fn apply(&mut self, seat: Seat, action: &Action) {
        match action.clone() {
            Action::Answer { text } => self.answers.push(Answer { seat, text, voters: Vec::new() }),
            Action::Vote { answer } => self.answers[answer].voters.push(seat),
            Action::Pass => {}
        }
        self.waiting.retain(|&other| other != seat);
        if self.waiting.is_empty() {
            self.end_step();
        }
    }

    fn view(&self, reader: Option<Seat>) -> View {
        let may_see = |answer: &&Answer| self.step == Step::Voting || Some(answer.seat) == reader;
        let seen = || self.answers.iter().filter(may_see);
        View {
            step: self.step,
            round: self.round + 1,
            rounds: self.prompts.len(),
            prompt: self.prompts[self.round],
            answers: seen().map(|answer| answer.text.clone()).collect(),
            own: seen().position(|answer| Some(answer.seat) == reader),
            vote: seen().position(|answer| reader.is_some_and(|it| answer.voters.contains(&it))),
            last: self.last.clone(),
            scores: self.scores.clone(),
        }
    }

    fn stage(&self) -> Stage {
        Stage::Round
    }

    /// It has no taste, at any level, but it never passes.
    fn bot(_: &View, legal: &[Action], _: Level, rng: &mut Rng) -> usize {
        rng.below(legal.len() as u32 - 1) as usize
    }

    /// Nobody is given words, or a vote, that they did not choose.
    fn plain_move(_: &View, legal: &[Action]) -> usize {
        legal.len() - 1
    }
}
