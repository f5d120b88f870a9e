//! Every match that a filter finds, as a file. One page is in memory at a time, and no
//! connection is held between pages, so a slow reader holds nothing up.

mod matches;
mod players;

use std::io;

use bytes::Bytes;
use futures_util::stream::{self, BoxStream, StreamExt};

pub use self::matches::csv;
pub use self::players::players_csv;
use crate::{Filter, Store, StoredMatch};

const PAGE: u32 = 500;
/// Without it, Excel reads UTF-8 in the system's own code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Chunk {
    pub bytes: Bytes,
    /// How many matches it holds.
    pub matches: usize,
}

/// There is always a first chunk, and an error is the last item.
pub type Chunks = BoxStream<'static, sqlx::Result<Chunk>>;

pub fn jsonl(store: Store, filter: Filter) -> Chunks {
    chunks(store, filter, |matches, _| async move {
        let mut bytes = Vec::new();
        for stored in matches {
            serde_json::to_writer(&mut bytes, &stored).map_err(io::Error::from)?;
            bytes.push(b'\n');
        }
        Ok(bytes)
    })
}

/// `encode` is also told whether its page is the first.
fn chunks<Encoding: Future<Output = sqlx::Result<Vec<u8>>> + Send + 'static>(
    store: Store,
    filter: Filter,
    encode: impl Fn(Vec<StoredMatch>, bool) -> Encoding + Send + 'static,
) -> Chunks {
    let pages = stream::try_unfold(Some((store, filter, encode, None)), |state| async move {
        let Some((store, filter, encode, after)) = state else { return Ok(None) };
        let is_first = Option::is_none(&after);
        let (page, next) = store.matches(&filter, after, PAGE).await?;
        let (matches, encoding) = (page.len(), encode(page, is_first));
        let chunk = Chunk { bytes: encoding.await?.into(), matches };
        Ok(Some((chunk, next.map(|next| (store, filter, encode, Some(next))))))
    });
    pages.boxed()
}

/// Only a file's first page has a header.
fn csv_bytes(
    header: Option<Vec<String>>,
    rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<Vec<u8>> {
    let start = if header.is_some() { BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
    let mut writer =
        ::csv::WriterBuilder::new().terminator(::csv::Terminator::CRLF).from_writer(start);
    header.into_iter().chain(rows).try_for_each(|row| writer.write_record(row))?;
    writer.into_inner().map_err(|error| error.into_error())
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.starts_with(['=', '+', '-', '@', '\t', '\r']);
    if is_formula { format!("'{cell}") } else { cell.into() }
}
