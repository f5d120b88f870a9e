use std::any::Any;

use serde_json::Value;

use super::{AnyState, View};
use crate::bytes::Reader;
use crate::{
    BotSearch, Input, InputBits, InputLayout, Level, Point, RealtimeBot, RealtimeGame,
    RealtimeView, Rng, Seat, Setup,
};

/// What is known of a realtime game before any match of it.
pub struct Realtime {
    pub input: InputLayout,
    pub heading: fn(InputBits) -> Point,
    /// Reads the map that a plain client sends.
    pub read_input: fn(Value) -> serde_json::Result<InputBits>,
    pub has_ball: bool,
    pub start: fn(&Setup) -> Box<dyn RealtimeState>,
    pub unpack: fn(&mut Reader) -> Option<View>,
    pub bot: fn(Level, Seat, Rng) -> Box<dyn AnyBot>,
    pub bot_at_a_screen: fn(Seat, Rng) -> Box<dyn AnyBot>,
}

impl Realtime {
    pub const fn of<G: RealtimeGame>() -> Realtime {
        assert!(matches!(G::Input::LAYOUT.width, 1..=29), "an input has 1 to 29 bits");
        Realtime {
            input: G::Input::LAYOUT,
            heading: |bits| G::Input::from_bits(bits).heading(),
            read_input: |map| serde_json::from_value(map).map(G::Input::to_bits),
            has_ball: G::EXTRAS.has_ball,
            start: |setup| Box::new(G::start(setup)),
            unpack: |bytes| G::View::unpack(bytes).map(View::of::<G>),
            bot: |level, seat, rng| Box::new(BotOf::<G>(G::Bot::new(level, seat, rng))),
            bot_at_a_screen: |seat, rng| Box::new(BotOf::<G>(G::Bot::at_a_screen(seat, rng))),
        }
    }
}

pub trait RealtimeState: AnyState {
    fn game(&self) -> &'static Realtime;
    fn step(&mut self, inputs: &[InputBits]);
    fn view(&self, seat: Seat) -> View;
    fn is_out(&self, seat: Seat) -> bool;
    fn hurry(&mut self) -> bool;
    fn take_ball(&mut self, from: &View);
}

dyn_clone::clone_trait_object!(RealtimeState);

fn typed<I: Input>(inputs: &[InputBits]) -> Vec<I> {
    inputs.iter().copied().map(I::from_bits).collect()
}

impl<G: RealtimeGame> RealtimeState for G {
    fn game(&self) -> &'static Realtime {
        &const { Realtime::of::<G>() }
    }

    fn step(&mut self, inputs: &[InputBits]) {
        RealtimeGame::step(self, &typed(inputs));
    }

    fn view(&self, seat: Seat) -> View {
        View::of::<G>(RealtimeGame::view(self, seat))
    }

    fn is_out(&self, seat: Seat) -> bool {
        RealtimeGame::is_out(self, seat)
    }

    fn hurry(&mut self) -> bool {
        RealtimeGame::hurry(self)
    }

    fn take_ball(&mut self, from: &View) {
        if let Some(from) = from.downcast::<G>() {
            (G::EXTRAS.take_ball)(self, from);
        }
    }
}

/// A view or a plan of another game is passed over.
pub trait AnyBot: Send {
    fn input(&mut self, view: &View) -> InputBits;
    fn search(&mut self, view: &View) -> Option<BotSearch<Box<dyn Any + Send>>>;
    fn adopt(&mut self, plan: Box<dyn Any + Send>);
    fn imagine(&self, view: &mut View, ball: Option<Point>, in_flight: &[InputBits]);
}

struct BotOf<G: RealtimeGame>(G::Bot);

impl<G: RealtimeGame> AnyBot for BotOf<G> {
    fn input(&mut self, view: &View) -> InputBits {
        view.downcast::<G>().map_or(0, |view| self.0.input(view).to_bits())
    }

    fn search(&mut self, view: &View) -> Option<BotSearch<Box<dyn Any + Send>>> {
        let search = self.0.search(view.downcast::<G>()?)?;
        Some(Box::new(|| Box::new(search())))
    }

    fn adopt(&mut self, plan: Box<dyn Any + Send>) {
        if let Ok(plan) = plan.downcast() {
            self.0.adopt(*plan);
        }
    }

    fn imagine(&self, view: &mut View, ball: Option<Point>, in_flight: &[InputBits]) {
        if let Some(view) = view.downcast_mut::<G>() {
            self.0.imagine(view, ball, &typed(in_flight));
        }
    }
}
