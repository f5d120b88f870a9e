//! Every match that a filter finds, as a file. One page is in memory at a time, and no
//! connection is held between pages, so a slow reader holds nothing up.

use std::borrow::Cow;
use std::io;

use bytes::Bytes;
use futures_util::stream::{self, BoxStream, StreamExt};
use kickabout_game::{Game, Registry, Seat};

use crate::sql::sql;

use crate::dates::rfc_3339;
use crate::{Filter, Store, StoredMatch};

const PAGE: u32 = 500;
/// Without it, Excel reads UTF-8 in the system's own code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const MATCH_COLUMNS: [&str; 6] = ["id", "game", "room", "started_at", "ended_at", "reason"];
const PLAYER_COLUMNS: [&str; 5] = ["id", "name", "score", "won", "bot"];

pub struct Chunk {
    pub bytes: Bytes,
    /// How many matches it holds.
    pub matches: usize,
}

/// There is always a first chunk, and an error is the last item.
pub type Chunks = BoxStream<'static, sqlx::Result<Chunk>>;

/// One row for each match, with columns for each seat.
pub async fn csv(store: Store, filter: Filter, games: &Registry) -> sqlx::Result<Chunks> {
    let mut seats = most_seats(games);
    for gone in filter.games.iter().filter(|id| games.find(id).is_none()) {
        let select = "SELECT COALESCE(MAX(seat), 0) + 1 AS seats
                      FROM matches JOIN match_players ON match_id = id WHERE game = $1";
        for row in store.fetch(sql(select).bind(gone)).await? {
            seats = seats.max(row.get::<i64>("seats")?.clamp(0, Seat::MAX.into()) as usize);
        }
    }
    Ok(chunks(store, filter, move |matches, is_first| csv_page(matches, is_first, seats)))
}

pub fn jsonl(store: Store, filter: Filter) -> Chunks {
    chunks(store, filter, |matches, _| {
        let mut bytes = Vec::new();
        for stored in matches {
            serde_json::to_writer(&mut bytes, stored)?;
            bytes.push(b'\n');
        }
        Ok(bytes)
    })
}

/// `encode` is also told whether its page is the first.
fn chunks(
    store: Store,
    filter: Filter,
    encode: impl Fn(&[StoredMatch], bool) -> io::Result<Vec<u8>> + Copy + Send + 'static,
) -> Chunks {
    let pages = stream::try_unfold(Some((store, filter, None)), move |state| async move {
        let Some((store, filter, after)) = state else { return Ok(None) };
        let is_first = Option::is_none(&after);
        let (matches, next) = store.matches(&filter, after, PAGE).await?;
        let chunk = Chunk { bytes: encode(&matches, is_first)?.into(), matches: matches.len() };
        Ok(Some((chunk, next.map(|next| (store, filter, Some(next))))))
    });
    pages.boxed()
}

fn csv_page(matches: &[StoredMatch], is_first: bool, seats: usize) -> io::Result<Vec<u8>> {
    let start = if is_first { BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    if is_first {
        let players =
            (0..seats).flat_map(|seat| PLAYER_COLUMNS.map(|name| format!("seat{seat}_{name}")));
        writer.write_record(MATCH_COLUMNS.map(String::from).into_iter().chain(players))?;
    }
    for stored in matches {
        let (started_at, ended_at) = (rfc_3339(stored.started_at), rfc_3339(stored.ended_at));
        for cell in [&stored.id, &stored.game, &stored.room, &started_at, &ended_at, &stored.reason]
        {
            writer.write_field(as_text(cell).as_bytes())?;
        }
        for seat in 0..seats {
            let cells = stored.players.get(seat).map(|player| {
                let (id, name) = (as_text(&player.id).into(), as_text(&player.name).into());
                [id, name, player.score.to_string(), player.won.to_string(), player.bot.to_string()]
            });
            cells.unwrap_or_default().iter().try_for_each(|cell| writer.write_field(cell))?;
        }
        writer.write_record(None::<&[u8]>)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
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

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: &str) -> Cow<'_, str> {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}
