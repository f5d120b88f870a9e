//! A game as a value.

use std::fmt;
use std::ops::RangeInclusive;

use crate::any::{Realtime, State, Turns};
use crate::simple::Whole;
use crate::{
    OptionError, OptionSpec, Options, Page, RealtimeGame, Rules, SNAPSHOT_RATE, Seed, Setup,
    SimpleRealtime, TURN_SECONDS, TurnGame,
};

/// One version of one game's rules, and through it the versions before. A server is given these.
#[derive(Clone, Copy)]
pub struct Game {
    info: &'static Info,
    kind: Kind,
    earlier: Option<&'static Game>,
    page: Option<&'static Page>,
}

struct Info {
    id: &'static str,
    rules_version: u16,
    options: &'static [OptionSpec],
    constants: &'static [(&'static str, f32)],
    seats: fn(&Options) -> RangeInclusive<u8>,
    teams: fn(&Options) -> u8,
}

#[derive(Clone, Copy)]
enum Kind {
    Realtime(&'static Realtime),
    Turns(fn(&Setup) -> Turns),
}

#[derive(Debug, PartialEq, Eq)]
pub enum BadSetup {
    Options(OptionError),
    Seats,
}

impl Game {
    /// A game that is played in turns.
    pub const fn turns<G: TurnGame>() -> Game {
        Game::of::<G>(Kind::Turns(Turns::start::<G>))
    }

    /// A realtime game that is only its `step`.
    pub const fn simple_realtime<G: SimpleRealtime>() -> Game {
        Game::realtime::<Whole<G>>()
    }

    /// A realtime game with views, packing and bots of its own.
    pub const fn realtime<G: RealtimeGame>() -> Game {
        Game::of::<G>(Kind::Realtime(&const { Realtime::of::<G>() }))
    }

    const fn of<G: Rules>(kind: Kind) -> Game {
        let info = &const {
            Info {
                id: G::ID,
                rules_version: G::VERSION,
                options: G::OPTIONS,
                constants: G::CONSTANTS,
                seats: G::seats,
                teams: G::teams,
            }
        };
        Game { info, kind, earlier: None, page: None }
    }

    /// Keeps older rules, for the matches that were played or begun under them, as in
    /// `Game::turns::<State>().replacing(&Game::turns::<v1::State>())`.
    pub const fn replacing(self, earlier: &'static Game) -> Game {
        assert!(earlier.info.rules_version < self.info.rules_version, "raise the rules' VERSION");
        Game { earlier: Some(earlier), ..self }
    }

    /// Its [`Rules::ID`].
    pub fn id(self) -> &'static str {
        self.info.id
    }
}

#[doc(hidden)]
impl Game {
    pub const fn with_page(self, page: &'static Page) -> Game {
        Game { page: Some(page), ..self }
    }

    /// `None` for a game whose drawing is part of the page itself.
    pub fn page(self) -> Option<&'static Page> {
        self.page
    }

    pub fn rules_version(self) -> u16 {
        self.info.rules_version
    }

    /// Its own, and the one that every game of its kind has.
    pub fn options(self) -> Vec<OptionSpec> {
        let usual = if self.as_realtime().is_some() { SNAPSHOT_RATE } else { TURN_SECONDS };
        let is_missing = self.info.options.iter().all(|spec| spec.name != usual.name);
        self.info.options.iter().copied().chain(is_missing.then_some(usual)).collect()
    }

    pub fn constants(self) -> &'static [(&'static str, f32)] {
        self.info.constants
    }

    /// This version and those before it, newest first.
    pub fn versions(self) -> impl Iterator<Item = Game> {
        std::iter::successors(Some(self), |game| game.earlier.copied())
    }

    pub fn version(self, rules_version: u16) -> Option<Game> {
        self.versions().find(|game| game.rules_version() == rules_version)
    }

    pub fn default_options(self) -> Options {
        Options::defaults(&self.options())
    }

    pub fn seats(self, options: &Options) -> RangeInclusive<u8> {
        (self.info.seats)(options)
    }

    pub fn teams(self, options: &Options) -> u8 {
        (self.info.teams)(options)
    }

    /// For a match outside a room, with any teams dealt in turn.
    pub fn setup(self, seed: Seed, options: Options, seats: u8) -> Setup {
        let teams = (0..self.teams(&options)).cycle().take(seats.into()).collect();
        Setup { seed, options, seats, teams }
    }

    /// `None` for a turn game.
    pub fn as_realtime(self) -> Option<&'static Realtime> {
        match self.kind {
            Kind::Realtime(realtime) => Some(realtime),
            Kind::Turns(_) => None,
        }
    }

    /// The rules may assume a setup that a room could have had, so check one that was stored.
    pub fn check(self, setup: &Setup) -> Result<(), BadSetup> {
        let options = self.default_options().with(&self.options(), &setup.options.values());
        let options = options.map_err(BadSetup::Options)?;
        let teams = self.teams(&options);
        let size = |team| setup.teams.iter().filter(|&&it| it == team).count();
        let most = self.seats(&options).end().div_ceil(teams.max(1)).into();
        let fits = self.seats(&options).contains(&setup.seats)
            && setup.teams.len() == if teams == 0 { 0 } else { setup.seats.into() }
            && setup.teams.iter().all(|&team| team < teams && size(team) <= most);
        fits.then_some(()).ok_or(BadSetup::Seats)
    }

    pub fn start(self, setup: &Setup) -> State {
        match self.kind {
            Kind::Realtime(realtime) => State::Realtime((realtime.start)(setup)),
            Kind::Turns(start) => State::Turns(start(setup)),
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (self.id(), self.rules_version()) == (other.id(), other.rules_version())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.id(), self.rules_version())
    }
}
