//! The arguments that name a game and its options.

use clap::Command;
use kickabout_game::{Game, Registry};
use kickabout_protocol::Refusal;
use serde_json::Value;

/// For the arguments that name none.
pub const DEFAULT_GAME: &str = "volleyball";

/// A server may have left that one out.
pub fn default_game(games: &Registry) -> &'static str {
    let realtime = games.iter().find(|game| game.as_realtime().is_some());
    games.find(DEFAULT_GAME).or(realtime).or(games.iter().next()).map_or(DEFAULT_GAME, |it| it.id())
}

/// Has `--game` take these.
pub fn with_games(command: Command, games: &Registry) -> Command {
    command.mut_arg("game", |game| {
        game.value_parser(game_parser(games)).default_value(default_game(games))
    })
}

pub fn game_parser(games: &Registry) -> impl Fn(&str) -> Result<Game, Refusal> + Clone + use<> {
    let games = games.clone();
    move |id| games.find(id).ok_or_else(|| Refusal::unknown_game(&games.ids()))
}

pub fn parse_option(text: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = text.split_once('=').ok_or("an option looks like points=5")?;
    Ok((
        name.trim().into(),
        value.trim().parse::<i64>().map_or_else(|_| value.trim().into(), Value::from),
    ))
}
