//! Turns a game's name into its type, so that shared code can be generic over the games.

use crate::{Game, RealtimeGame, TurnGame};

/// Work that needs a game's type. [`Game::visit`] calls the method for the game's kind.
pub trait Visitor {
    type Output;
    fn realtime<G: RealtimeGame>(self) -> Self::Output;
    fn turns<G: TurnGame>(self) -> Self::Output;
}

#[derive(Debug, thiserror::Error)]
#[error("There is no such game. The games are: {}.", Game::ALL.iter().map(|game| game.id()).collect::<Vec<_>>().join(", "))]
pub struct UnknownGame;

impl Game {
    pub fn id(self) -> &'static str {
        self.info().id
    }
}

impl std::str::FromStr for Game {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        let named = |game: &Game| game.id().eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().copied().find(named).ok_or(UnknownGame)
    }
}

macro_rules! register {
    ($($name:ident = $kind:ident $rules:ty,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, ts_rs::TS)]
        #[serde(rename_all = "snake_case")]
        pub enum Game {
            $($name,)*
        }

        impl Game {
            pub const ALL: &[Game] = &[$(Game::$name,)*];

            pub fn info(self) -> &'static GameInfo {
                match self {
                    $(Game::$name => &<$rules as Rules>::INFO,)*
                }
            }

            pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
                match self {
                    $(Game::$name => visitor.$kind::<$rules>(),)*
                }
            }
        }
    };
}
pub(crate) use register;
