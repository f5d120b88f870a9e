//! One tick or one action of any game, and where a check gets it from.

use serde_json::Value;

use crate::any::{AnyBot, Move, State, Turns};
use crate::log::{Entry, Log};
use crate::{InputBits, Level, Rng, Seat, Wanted};

/// An input stays for this many ticks on average, so that players get somewhere.
const MEAN_HOLD_TICKS: u32 = 12;
const TEXTS: [&str; 7] = ["a", "Two words", "1234", "-7", "<b>\"&'", "ẞİé", "語🙂"];

pub enum Step {
    Tick(Vec<InputBits>),
    Action(Seat, Move),
}

impl Step {
    /// `inputs` are those of the last tick. `None` if nobody can move.
    pub fn random(state: &State, inputs: &mut [InputBits], rng: &mut Rng) -> Option<Step> {
        match state {
            State::Realtime(state) => {
                let layout = state.game().input;
                for input in inputs.iter_mut() {
                    *input = match rng.below(MEAN_HOLD_TICKS) {
                        0 => rng.below(layout.mask() + 1),
                        _ => layout.held(*input),
                    };
                }
                Some(Step::Tick(inputs.into()))
            }
            State::Turns(turns) => {
                let seat = *rng.pick(&turns.waiting())?;
                Some(Step::Action(seat, random_move(turns, seat, rng)?))
            }
        }
    }

    /// Gives whether the game took it.
    pub fn apply(&self, state: &mut State) -> bool {
        match (self, state) {
            (Step::Tick(inputs), State::Realtime(state)) => {
                state.step(inputs);
                true
            }
            (Step::Action(seat, chosen), State::Turns(turns)) => turns.play(*seat, chosen).is_ok(),
            _ => false,
        }
    }

    pub fn write(&self, log: &mut Log, number: u64) {
        match self {
            Step::Tick(inputs) => {
                (0..).zip(inputs).for_each(|(seat, &it)| log.push(number, seat, Entry::Input(it)));
            }
            Step::Action(seat, chosen) => log.push_move(number, *seat, chosen, false),
        }
    }
}

fn random_move(turns: &Turns, seat: Seat, rng: &mut Rng) -> Option<Move> {
    let legal = turns.legal(seat, &[]);
    let place = rng.below(legal.len() as u32) as usize;
    let (mut action, form) = (legal.into_iter().nth(place)?, turns.form(seat));
    if form.is_empty() || rng.below(4) == 0 {
        return Some(place.into());
    }
    for field in &form {
        let Some(value) = field.within(&mut action) else { continue };
        *value = match field.wanted {
            Wanted::Text { min, max } if rng.below(4) == 0 => {
                "w".repeat((*rng.pick(&[min, max])?).into()).into()
            }
            Wanted::Text { .. } => Value::from(*rng.pick(&TEXTS)?),
            Wanted::Number { min, max } => {
                let any = min.wrapping_add_unsigned(rng.below(max.abs_diff(min)));
                Value::from(*rng.pick(&[min, max, any, any])?)
            }
        };
    }
    let tidy = |text: &str, most| (text.chars().count() <= most).then(|| text.into());
    Some(turns.read(seat, action, &[], tidy).map_or(place.into(), |(chosen, _)| chosen))
}

/// A bot in each seat, of every level in turn.
#[derive(Default)]
pub struct Bots(Vec<Box<dyn AnyBot>>);

impl Bots {
    pub fn step(&mut self, state: &State, seats: u8, rng: &mut Rng) -> Option<Step> {
        let level = |seat: Seat| [Level::Easy, Level::Normal, Level::Hard][usize::from(seat % 3)];
        match state {
            State::Realtime(state) => {
                for seat in self.0.len() as Seat..seats {
                    self.0.push((state.game().bot)(level(seat), seat, Rng::new(rng.seed())));
                }
                let input = |(seat, bot): (Seat, &mut Box<dyn AnyBot>)| {
                    let Some(view) = (!state.is_out(seat)).then(|| state.view(seat)) else {
                        return 0;
                    };
                    let input = bot.input(&view);
                    bot.search(&view).into_iter().for_each(|search| bot.adopt(search()));
                    input
                };
                Some(Step::Tick((0..).zip(&mut self.0).map(input).collect()))
            }
            State::Turns(turns) => {
                let seat = *turns.waiting().first()?;
                Some(Step::Action(
                    seat,
                    turns.bot(seat, level(seat), Rng::new(rng.seed()))().into(),
                ))
            }
        }
    }
}
