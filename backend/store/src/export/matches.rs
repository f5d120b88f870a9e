//! A row for each match, with columns for each seat. Release 1 fixed these columns.

use std::future::ready;
use std::io;

use kickabout_game::{Game, Registry, Seat};

use super::{Chunks, as_text, chunks, csv_bytes};
use crate::dates::rfc_3339;
use crate::sql::sql;
use crate::{Filter, Store, StoredMatch};

const MATCH_COLUMNS: [&str; 6] = ["id", "game", "room", "started_at", "ended_at", "reason"];
const PLAYER_COLUMNS: [&str; 5] = ["id", "name", "score", "won", "bot"];

pub async fn csv(store: Store, filter: Filter, games: &Registry) -> sqlx::Result<Chunks> {
    let mut seats = most_seats(games);
    for gone in filter.games.iter().filter(|id| games.find(id).is_none()) {
        let select = "SELECT COALESCE(MAX(seat), 0) + 1 AS seats
                      FROM matches JOIN match_players ON match_id = id WHERE game = $1";
        for row in store.fetch(sql(select).bind(gone)).await? {
            seats = seats.max(row.get::<i64>("seats")?.clamp(0, Seat::MAX.into()) as usize);
        }
    }
    Ok(chunks(store, filter, move |matches, is_first| {
        ready(page(&matches, is_first, seats).map_err(Into::into))
    }))
}

fn page(matches: &[StoredMatch], is_first: bool, seats: usize) -> io::Result<Vec<u8>> {
    let players =
        (0..seats).flat_map(|seat| PLAYER_COLUMNS.map(|name| format!("seat{seat}_{name}")));
    let header = MATCH_COLUMNS.map(String::from).into_iter().chain(players);
    let row = |stored: &StoredMatch| {
        let (started_at, ended_at) = (rfc_3339(stored.started_at), rfc_3339(stored.ended_at));
        let own = [&stored.id, &stored.game, &stored.room, &started_at, &ended_at, &stored.reason];
        let mut cells: Vec<_> = own.into_iter().map(|cell| as_text(cell)).collect();
        for player in &stored.players {
            let (id, name) = (as_text(&player.id), as_text(&player.name));
            let (won, bot) = (player.won.to_string(), player.bot.to_string());
            cells.extend([id, name, player.score.to_string(), won, bot]);
        }
        cells.resize(MATCH_COLUMNS.len() + seats * PLAYER_COLUMNS.len(), String::new());
        cells
    };
    csv_bytes(is_first.then(|| header.collect()), matches.iter().map(row))
}

/// In any game, under any choice of one option, such as a bigger map.
fn most_seats(games: &Registry) -> usize {
    let most = |game: Game| {
        let (specs, defaults) = (game.options(), game.default_options());
        let mut most = *game.seats(&defaults).end();
        for spec in &specs {
            let numbers = spec.allowed_ranges().iter().map(|range| range.1.into());
            for choice in numbers.chain(spec.allowed_words().iter().map(|&word| word.into())) {
                let options = defaults.with(&specs, &[(spec.name.into(), choice)].into());
                most = most.max(options.map_or(0, |options| *game.seats(&options).end()));
            }
        }
        most
    };
    games.iter().flat_map(Game::versions).map(most).max().unwrap_or(0).into()
}
