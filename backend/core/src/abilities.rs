//! What a release can run, so that pods of two releases can share rooms. One rule holds: a room
//! uses only what every live pod can run, and the database gives a room only to a pod that can run
//! all that it uses. Whatever an older release would drop or misread needs an ability of its own.

use std::collections::BTreeSet;
use std::fmt;

use kickabout_game::{Game, Judging, Registry};
use kickabout_protocol::Refusal;

use crate::club::AllowedUrls;
use crate::shard::Settings;

/// Words such as `judging/1`, or a game's id and rules version.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Abilities(BTreeSet<String>);

/// What a room may use that release 1 does not know.
#[derive(Clone, Copy)]
pub(crate) enum Feature {
    /// Keeping those who were removed out of a room.
    Barring,
    /// Formats, events and open rooms.
    Events,
    /// Clubs, and the tokens of linked devices.
    Clubs,
    /// Options that give a game teams.
    Teams,
    /// Members who are programs, or plain clients.
    Programs,
}

impl Feature {
    const ALL: [Feature; 5] =
        [Feature::Barring, Feature::Events, Feature::Clubs, Feature::Teams, Feature::Programs];

    fn word(self) -> String {
        match self {
            Feature::Barring => "barring/1".into(),
            Feature::Events => "events/1".into(),
            Feature::Clubs => "clubs/1".into(),
            Feature::Teams => "teams/1".into(),
            Feature::Programs => "programs/1".into(),
        }
    }
}

fn of_game(game: Game) -> String {
    format!("{}/{}", game.id(), game.rules_version())
}

fn of_judging(judging: Judging) -> String {
    format!("judging/{}", judging.version())
}

impl Abilities {
    /// Of this release, given these games.
    pub fn of(games: &Registry) -> Abilities {
        let games = games.iter().flat_map(Game::versions).map(of_game);
        let features = Feature::ALL.map(Feature::word);
        Abilities(games.chain(Judging::ALL.map(of_judging)).chain(features).collect())
    }

    /// What a pod needs in order to wake a club.
    pub fn for_clubs() -> Abilities {
        Abilities([Feature::Clubs.word()].into())
    }

    pub fn parse(words: &str) -> Abilities {
        Abilities(words.split_whitespace().map(String::from).collect())
    }

    pub fn shared_with(mut self, other: &Abilities) -> Abilities {
        self.0.retain(|word| other.0.contains(word));
        self
    }

    pub fn include(&self, needs: &Abilities) -> bool {
        self.0.is_superset(&needs.0)
    }

    pub(crate) fn add_game(&mut self, game: Game) {
        self.0.insert(of_game(game));
    }

    pub(crate) fn add_judging(&mut self, judging: Judging) {
        self.0.insert(of_judging(judging));
    }

    pub(crate) fn add_feature(&mut self, feature: Feature) {
        self.0.insert(feature.word());
    }
}

impl fmt::Display for Abilities {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(String::as_str).collect::<Vec<_>>().join(" "))
    }
}

/// What new rooms and matches are given: of each thing, the newest version that every pod can run.
pub(crate) struct InForce {
    pub games: Registry,
    pub judging: Judging,
    pub webhook_urls: AllowedUrls,
    shared: Abilities,
}

impl InForce {
    pub fn new(Settings { games, webhook_urls, .. }: &Settings, shared: &Abilities) -> InForce {
        let newest = |game: Game| game.versions().find(|&game| shared.0.contains(&of_game(game)));
        let judging = Judging::ALL.into_iter().rfind(|&it| shared.0.contains(&of_judging(it)));
        InForce {
            games: games.iter().filter_map(newest).collect(),
            judging: judging.unwrap_or(Judging::V1),
            webhook_urls: webhook_urls.clone(),
            shared: shared.clone(),
        }
    }

    pub fn game(&self, id: &str) -> Result<Game, Refusal> {
        self.games.find(id).ok_or_else(|| Refusal::unknown_game(&self.games.ids()))
    }

    pub fn require(&self, feature: Feature) -> Result<(), Refusal> {
        self.shared.0.contains(&feature.word()).then_some(()).ok_or_else(Refusal::mid_upgrade)
    }
}
