//! The games that a server is given.

use crate::Game;

/// Whether it is made of `a-z`, `0-9`, `-` and `_`. An id goes into URLs and SQL as it is.
pub fn is_game_id(id: &str) -> bool {
    !id.is_empty() && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
}

/// The games that a server is given. `Registry::default()` has none.
#[derive(Clone, Debug, Default)]
pub struct Registry(Vec<Game>);

impl Registry {
    /// Adds a game, in place of any with the same id.
    ///
    /// # Panics
    ///
    /// Unless the id is made of `a-z`, `0-9`, `-` and `_`.
    pub fn with(mut self, game: Game) -> Registry {
        let id = game.id();
        assert!(is_game_id(id), "{id:?} cannot be a game's id");
        self.0.retain(|known| known.id() != id);
        self.0.push(game);
        self
    }

    /// Each game in its newest version, in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = Game> + Clone {
        self.0.iter().copied()
    }
}

#[doc(hidden)]
impl Registry {
    /// The version for new matches. `id` may be as a person typed it.
    pub fn find(&self, id: &str) -> Option<Game> {
        self.iter().find(|game| game.id().eq_ignore_ascii_case(id.trim()))
    }

    /// The version that a match was played or begun under.
    pub fn version(&self, id: &str, rules_version: u16) -> Option<Game> {
        self.find(id)?.version(rules_version)
    }

    /// For a message to someone who named none of them.
    pub fn ids(&self) -> String {
        self.iter().map(Game::id).collect::<Vec<_>>().join(", ")
    }
}

impl FromIterator<Game> for Registry {
    fn from_iter<T: IntoIterator<Item = Game>>(games: T) -> Registry {
        games.into_iter().fold(Registry::default(), Registry::with)
    }
}
