use serde::Serialize;
use serde_json::Value;

use super::AnyState;
use crate::form::MAX_FIELDS;
use crate::text::spell_out;
use crate::{
    BotSearch, Field, Level, PlayerText, Rng, Seat, Setup, Stage, Text, TurnGame, Wanted, playouts,
};

/// An action as it is logged.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Move {
    /// Among the legal ones.
    pub place: u32,
    /// For each field of the form that the action has: the number, or the reading of the text. Empty
    /// for an action that was sent as it is.
    pub fills: Vec<i64>,
}

impl From<usize> for Move {
    fn from(place: usize) -> Move {
        Move { place: place as u32, fills: Vec::new() }
    }
}

#[derive(Debug, PartialEq)]
pub enum Refused {
    Illegal,
    OutOfBounds(Field),
    /// With the game's own sentence.
    ByRules(String),
}

/// The whole state of a turn game, with its count of steps.
#[derive(Clone)]
pub struct Turns {
    rules: Box<dyn TurnState>,
    actions: u64,
    turn: u64,
}

impl Turns {
    pub(crate) fn start<G: TurnGame>(setup: &Setup) -> Turns {
        Turns { rules: Box::new(G::start(setup)), actions: 0, turn: 0 }
    }

    pub fn state(&self) -> &dyn AnyState {
        &*self.rules
    }

    /// How many have been applied.
    pub fn actions(&self) -> u64 {
        self.actions
    }

    /// How many had been applied when the step began.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// The seats that are to move; none once the match is over.
    pub fn waiting(&self) -> Vec<Seat> {
        if self.rules.winners().is_some() { Vec::new() } else { self.rules.to_move() }
    }

    pub fn stage(&self) -> Stage {
        self.rules.stage()
    }

    pub fn view(&self, seat: Option<Seat>, texts: &[PlayerText]) -> Value {
        let mut view = self.rules.view(seat);
        spell_out(&mut view, texts);
        view
    }

    /// This and the next five are for a seat that is waited for.
    pub fn legal(&self, seat: Seat, texts: &[PlayerText]) -> Vec<Value> {
        let mut legal = self.rules.legal(seat);
        legal.iter_mut().for_each(|action| spell_out(action, texts));
        legal
    }

    pub fn form(&self, seat: Seat) -> Vec<Field> {
        self.rules.form(seat).into_iter().take(MAX_FIELDS).collect()
    }

    pub fn bot(&self, seat: Seat, level: Level, rng: Rng) -> BotSearch<usize> {
        self.rules.bot(seat, level, rng)
    }

    pub fn plain_move(&self, seat: Seat) -> usize {
        self.rules.plain_move(seat)
    }

    /// The move that a client's action stands for, and the texts to keep for it, which lack their
    /// player. `tidy` gives a text as it is to be kept, unless it is blank or over that length.
    pub fn read(
        &self,
        seat: Seat,
        mut action: Value,
        texts: &[PlayerText],
        tidy: impl Fn(&str, usize) -> Option<String>,
    ) -> Result<(Move, Vec<PlayerText>), Refused> {
        let legal = self.legal(seat, texts);
        let same = legal.iter().position(|entry| *entry == action);
        if let Some(place) = same.or_else(|| self.rules.place_of(seat, &action)) {
            return Ok((place.into(), Vec::new()));
        }
        let form = self.form(seat);
        let take_values = |action: &mut Value| -> Vec<_> {
            form.iter().map(|field| field.within(action).map(Value::take)).collect()
        };
        let values = take_values(&mut action);
        let is_it = |mut entry| {
            take_values(&mut entry);
            entry == action
        };
        let place = legal.into_iter().position(is_it).ok_or(Refused::Illegal)?;
        let (mut chosen, mut written) = (Move::from(place), Vec::new());
        for (position, (field, value)) in form.iter().zip(values).enumerate() {
            let Some(value) = value else { continue };
            let out_of_bounds = || Refused::OutOfBounds(field.clone());
            chosen.fills.push(match field.wanted {
                Wanted::Number { min, max } => {
                    // Some encoders write every number as a float.
                    let fits =
                        |it: &f64| it.fract() == 0.0 && (min.into()..=max.into()).contains(it);
                    value.as_f64().filter(fits).ok_or_else(out_of_bounds)? as i64
                }
                Wanted::Text { min, max } => {
                    let text = value.as_str().and_then(|text| {
                        let is_left_out = min == 0 && text.trim().is_empty();
                        is_left_out.then(String::new).or_else(|| tidy(text, max.into()))
                    });
                    let text = text.ok_or_else(out_of_bounds)?;
                    let reading = self.rules.read(seat, field.name, &text);
                    let index = self.text_index(position);
                    written.push(PlayerText { index, player: String::new(), text });
                    reading.map_err(Refused::ByRules)?.into()
                }
            });
        }
        self.rules.check(seat, self.filled(seat, &chosen).ok_or(Refused::Illegal)?)?;
        Ok((chosen, written))
    }

    /// A refusal changes nothing.
    pub fn play(&mut self, seat: Seat, chosen: &Move) -> Result<(), Refused> {
        let mut others = self.waiting();
        others.remove(others.iter().position(|&it| it == seat).ok_or(Refused::Illegal)?);
        if chosen.fills.is_empty() {
            self.rules.play(seat, chosen.place as usize)?;
        } else {
            let action = self.filled(seat, chosen).ok_or(Refused::Illegal)?;
            self.rules.play_filled(seat, action)?;
        }
        self.actions += 1;
        let waiting = self.waiting();
        if waiting.is_empty() || waiting.iter().any(|seat| !others.contains(seat)) {
            self.turn = self.actions;
        }
        Ok(())
    }

    /// It follows from the log alone, so an erased text's index is never given again.
    fn text_index(&self, position: usize) -> u32 {
        (self.actions as usize * MAX_FIELDS + position) as u32
    }

    fn filled(&self, seat: Seat, Move { place, fills }: &Move) -> Option<Value> {
        let mut action = self.rules.legal(seat).into_iter().nth(*place as usize)?;
        let mut fills = fills.iter().copied();
        for (position, field) in self.form(seat).iter().enumerate() {
            let Some(value) = field.within(&mut action) else { continue };
            *value = match (field.wanted, fills.next()?) {
                (Wanted::Number { min, max }, number) => {
                    (min.into()..=max.into()).contains(&number).then_some(number)?.into()
                }
                (Wanted::Text { .. }, reading) => {
                    json(&Text::of_player(self.text_index(position), reading.try_into().ok()?))
                }
            };
        }
        fills.next().is_none().then_some(action)
    }
}

/// Each method is explained in `TurnGame`. An action is known by its place among the legal ones.
trait TurnState: AnyState {
    fn to_move(&self) -> Vec<Seat>;
    fn legal(&self, seat: Seat) -> Vec<Value>;
    fn place_of(&self, seat: Seat, action: &Value) -> Option<usize>;
    fn play(&mut self, seat: Seat, place: usize) -> Result<(), Refused>;
    fn play_filled(&mut self, seat: Seat, action: Value) -> Result<(), Refused>;
    fn view(&self, seat: Option<Seat>) -> Value;
    fn form(&self, seat: Seat) -> Vec<Field>;
    fn read(&self, seat: Seat, name: &str, text: &str) -> Result<u32, String>;
    fn check(&self, seat: Seat, action: Value) -> Result<(), Refused>;
    fn stage(&self) -> Stage;
    fn bot(&self, seat: Seat, level: Level, rng: Rng) -> BotSearch<usize>;
    fn plain_move(&self, seat: Seat) -> usize;
}

dyn_clone::clone_trait_object!(TurnState);

/// A panic here ends only its room, and `check` shows it to the game's author first.
fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value)
        .unwrap_or_else(|error| panic!("a view or action is no JSON: {error}"))
}

fn typed<G: TurnGame>(action: Value) -> Result<G::Action, Refused> {
    serde_json::from_value(action).map_err(|_| Refused::Illegal)
}

/// A bot that answers with no action gets the last.
fn within<T>(legal: &[T], place: usize) -> usize {
    place.min(legal.len().saturating_sub(1))
}

impl<G: TurnGame> TurnState for G {
    fn to_move(&self) -> Vec<Seat> {
        TurnGame::to_move(self)
    }

    fn legal(&self, seat: Seat) -> Vec<Value> {
        TurnGame::legal(self, seat).iter().map(json).collect()
    }

    fn place_of(&self, seat: Seat, action: &Value) -> Option<usize> {
        let action = typed::<G>(action.clone()).ok()?;
        TurnGame::legal(self, seat).iter().position(|legal| *legal == action)
    }

    fn play(&mut self, seat: Seat, place: usize) -> Result<(), Refused> {
        self.apply(seat, TurnGame::legal(self, seat).get(place).ok_or(Refused::Illegal)?);
        Ok(())
    }

    fn play_filled(&mut self, seat: Seat, action: Value) -> Result<(), Refused> {
        typed::<G>(action).map(|action| self.apply(seat, &action))
    }

    fn view(&self, seat: Option<Seat>) -> Value {
        json(&TurnGame::view(self, seat))
    }

    fn form(&self, seat: Seat) -> Vec<Field> {
        TurnGame::form(self, seat)
    }

    fn read(&self, seat: Seat, name: &str, text: &str) -> Result<u32, String> {
        TurnGame::read(self, seat, name, text)
    }

    fn check(&self, seat: Seat, action: Value) -> Result<(), Refused> {
        TurnGame::check(self, seat, &typed::<G>(action)?).map_err(Refused::ByRules)
    }

    fn stage(&self) -> Stage {
        TurnGame::stage(self)
    }

    fn bot(&self, seat: Seat, level: Level, mut rng: Rng) -> BotSearch<usize> {
        if G::BOTS_LOOK_AHEAD {
            let state = self.clone();
            return Box::new(move || playouts::choose(&state, seat, level, &mut rng));
        }
        let (view, legal) = (TurnGame::view(self, Some(seat)), TurnGame::legal(self, seat));
        Box::new(move || within(&legal, <G as TurnGame>::bot(&view, &legal, level, &mut rng)))
    }

    fn plain_move(&self, seat: Seat) -> usize {
        let (view, legal) = (TurnGame::view(self, Some(seat)), TurnGame::legal(self, seat));
        within(&legal, <G as TurnGame>::plain_move(&view, &legal))
    }
}
