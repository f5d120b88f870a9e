//! A realtime game that is only its `step`, and the full one that is made of it.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use crate::bytes::{self, Reader};
use crate::{
    Extras, Input, InputBits, Level, OptionSpec, Options, Point, RealtimeBot, RealtimeGame,
    RealtimeView, Rng, Rules, Seat, Setup,
};

/// A realtime game without secrets. It needs `step` and `places`; snapshots, prediction, smoothing
/// and a bot follow from those.
///
/// Every player is sent the whole state, so it must [`pack`](crate::bytes::pack) into 850 bytes.
/// Their browser runs `step` ahead of the server, so that a key shows at once. For a game that hides
/// things or wants lag compensation, implement [`RealtimeGame`] instead.
///
/// ```
/// # use kickabout_game as kickabout;
/// use kickabout::{Game, Keys, Point, Rules, Seat, Setup, SimpleRealtime};
///
/// /// The first to run 600 pixels wins.
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct Dash([u32; 2]);
///
/// impl Rules for Dash {
///     const ID: &str = "dash";
///
///     fn start(_: &Setup) -> Dash {
///         Dash([0; 2])
///     }
///
///     fn scores(&self) -> Vec<u32> {
///         self.0.into()
///     }
///
///     fn winners(&self) -> Option<Vec<Seat>> {
///         let home: Vec<_> = (0..2).filter(|&seat| self.0[usize::from(seat)] >= 600).collect();
///         (!home.is_empty()).then_some(home)
///     }
/// }
///
/// impl SimpleRealtime for Dash {
///     type Input = Keys;
///
///     fn step(&mut self, keys: &[Keys]) {
///         for (x, keys) in self.0.iter_mut().zip(keys) {
///             *x += 3 * u32::from(keys.has(Keys::RIGHT));
///         }
///     }
///
///     fn places(&self) -> Vec<Option<Point>> {
///         self.0.map(|x| Some(Point { x: x as f32, y: 0.0 })).into()
///     }
/// }
///
/// assert_eq!(Game::simple_realtime::<Dash>().id(), "dash");
/// ```
pub trait SimpleRealtime: Rules + DeserializeOwned {
    /// [`Keys`](crate::Keys) or [`Stick`](crate::Stick).
    type Input: Input;

    /// Advances by one tick, a sixtieth of a second. `inputs` has an entry for each seat. It is not
    /// called once the match has winners.
    fn step(&mut self, inputs: &[Self::Input]);

    /// Where each seat's player is, in pixels, and after those anything else that should be drawn
    /// moving smoothly. Keep each thing at one index, and give `None` while it is gone.
    fn places(&self) -> Vec<Option<Point>>;

    /// Whether input moves the player in `seat` now; by default, always.
    fn is_live(&self, _seat: Seat) -> bool {
        true
    }

    /// A number that changes at each cut, such as a new round. Nothing is smoothed or predicted
    /// across one.
    fn scene(&self) -> u8 {
        0
    }

    /// A bot's input; by default, any. It is asked every 18, 9 or 3 ticks, by its level, and held in
    /// between. It runs in the tick, so it must be cheap.
    fn bot(&self, _seat: Seat, _level: Level, rng: &mut Rng) -> Self::Input {
        Self::Input::from_bits(rng.below(Self::Input::LAYOUT.mask() + 1))
    }
}

/// The state, and the inputs of its last tick, from which clients guess the next.
#[derive(Clone)]
pub struct Whole<G> {
    game: G,
    inputs: Vec<InputBits>,
}

impl<G: Serialize> Serialize for Whole<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.game.serialize(serializer)
    }
}

impl<G: SimpleRealtime> Rules for Whole<G> {
    const ID: &str = G::ID;
    const VERSION: u16 = G::VERSION;
    const OPTIONS: &[OptionSpec] = G::OPTIONS;
    const CONSTANTS: &[(&str, f32)] = G::CONSTANTS;

    fn seats(options: &Options) -> RangeInclusive<u8> {
        G::seats(options)
    }

    fn teams(options: &Options) -> u8 {
        G::teams(options)
    }

    fn start(setup: &Setup) -> Self {
        Whole { game: G::start(setup), inputs: vec![0; setup.seats.into()] }
    }

    fn scores(&self) -> Vec<u32> {
        self.game.scores()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.game.winners()
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        self.game.write_state(out);
    }
}

impl<G: SimpleRealtime> RealtimeGame for Whole<G> {
    type Input = G::Input;
    type View = Self;
    type Bot = Bot;

    const EXTRAS: Extras<Self> = Extras { is_predicted_whole: true, ..Extras::NONE };

    fn step(&mut self, inputs: &[G::Input]) {
        if self.game.winners().is_none() {
            self.game.step(inputs);
        }
        self.inputs = inputs.iter().map(|input| G::Input::LAYOUT.held(input.to_bits())).collect();
    }

    fn view(&self, _seat: Seat) -> Self {
        self.clone()
    }

    fn guess(view: &mut Self, own: Option<(Seat, G::Input)>) {
        let input = |(seat, &last)| match own {
            Some((own, input)) if own == seat => input,
            _ => G::Input::from_bits(last),
        };
        let mut next = view.clone();
        next.step(&(0..).zip(&view.inputs).map(input).collect::<Vec<_>>());
        if next.game.scene() == view.game.scene() {
            *view = next;
        }
    }
}

impl<G: SimpleRealtime> RealtimeView for Whole<G> {
    fn pack(&self, out: &mut Vec<u8>) {
        // Two bytes each, whatever they hold, so that what follows keeps its place.
        out.push(self.inputs.len() as u8);
        out.extend(self.inputs.iter().flat_map(|&input| (input as u16).to_le_bytes()));
        bytes::pack(&self.game, out);
    }

    fn unpack(reader: &mut Reader) -> Option<Self> {
        let inputs = (0..reader.u8()?).map(|_| reader.u16().map(u32::from));
        Some(Whole { inputs: inputs.collect::<Option<_>>()?, game: bytes::unpack(reader)? })
    }

    fn scores(&self) -> Vec<u32> {
        self.game.scores()
    }

    fn players(&self) -> Vec<Option<Point>> {
        self.game.places().into_iter().take(Seat::MAX.into()).collect()
    }

    fn is_live(&self, seat: Seat) -> bool {
        usize::from(seat) < self.inputs.len() && self.game.is_live(seat)
    }

    fn scene(&self) -> u8 {
        self.game.scene()
    }
}

pub struct Bot {
    level: Level,
    seat: Seat,
    rng: Rng,
    ticks: u32,
    held: InputBits,
    /// `netsim` times a key only from standing.
    rests: bool,
}

impl<G: SimpleRealtime> RealtimeBot<Whole<G>> for Bot {
    type Plan = ();

    fn new(level: Level, seat: Seat, rng: Rng) -> Bot {
        Bot { level, seat, rng, ticks: 0, held: 0, rests: false }
    }

    fn input(&mut self, view: &Whole<G>) -> G::Input {
        let reaction_ticks = match self.level {
            Level::Easy => 18,
            Level::Normal => 9,
            Level::Hard => 3,
        };
        self.ticks += 1;
        if self.rests && self.ticks % 360 < 120 {
            self.held = 0;
        } else if self.ticks.is_multiple_of(reaction_ticks) {
            let input = view.game.bot(self.seat, self.level, &mut self.rng);
            self.held = G::Input::LAYOUT.held(input.to_bits());
            return input;
        }
        G::Input::from_bits(self.held)
    }

    fn at_a_screen(seat: Seat, rng: Rng) -> Bot {
        Bot { rests: true, ..RealtimeBot::<Whole<G>>::new(Level::Normal, seat, rng) }
    }
}
