//! A game as a value.

use std::fmt;
use std::ops::RangeInclusive;

use crate::any::{Realtime, State, TurnState};
use crate::{GameInfo, OptionError, Options, RealtimeGame, Seed, Setup, TurnGame};

/// One version of one game's rules, and through it the versions before.
#[derive(Clone, Copy)]
pub struct Game {
    info: &'static GameInfo,
    teams: fn(&Options) -> u8,
    kind: Kind,
    earlier: Option<&'static Game>,
}

#[derive(Clone, Copy)]
enum Kind {
    Realtime(&'static Realtime),
    Turns(fn(&Setup) -> Box<dyn TurnState>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum BadSetup {
    Options(OptionError),
    Seats,
}

impl Game {
    pub const fn realtime<G: RealtimeGame>() -> Game {
        let kind = Kind::Realtime(&const { Realtime::of::<G>() });
        Game { info: &G::INFO, teams: G::teams, kind, earlier: None }
    }

    pub const fn turns<G: TurnGame>() -> Game {
        let kind = Kind::Turns(crate::any::start_turns::<G>);
        Game { info: &G::INFO, teams: G::teams, kind, earlier: None }
    }

    /// Keeps older rules, for the matches that were played or begun under them.
    pub const fn replacing(self, earlier: &'static Game) -> Game {
        assert!(earlier.info.rules_version < self.info.rules_version, "raise the rules version");
        Game { earlier: Some(earlier), ..self }
    }

    pub fn id(self) -> &'static str {
        self.info.id
    }

    pub fn rules_version(self) -> u16 {
        self.info.rules_version
    }

    pub fn info(self) -> &'static GameInfo {
        self.info
    }

    /// This version and those before it, newest first.
    pub fn versions(self) -> impl Iterator<Item = Game> {
        std::iter::successors(Some(self), |game| game.earlier.copied())
    }

    pub fn version(self, rules_version: u16) -> Option<Game> {
        self.versions().find(|game| game.rules_version() == rules_version)
    }

    pub fn default_options(self) -> Options {
        Options::defaults(self.info.options)
    }

    pub fn seats(self, options: &Options) -> RangeInclusive<u8> {
        (self.info.seats)(options)
    }

    pub fn teams(self, options: &Options) -> u8 {
        (self.teams)(options)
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
        let options = self.default_options().with(self.info.options, &setup.options.values());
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
