//! Figures for the console's plots. Each reads the matches of one period, along an index.

mod activity;
mod connections;
mod edge;
mod head_to_head;
mod returning;
mod scope;

pub use self::activity::Activity;
pub use self::connections::Connections;
pub use self::edge::Edges;
pub use self::head_to_head::HeadToHead;
pub use self::returning::Returning;
use crate::Store;

impl Store {
    /// Joins a table's rows to each of `matches` by its key. Left to itself, PostgreSQL would
    /// read all of the table once a period holds a few percent of history.
    fn rows_of_each_match(&self, table: &str) -> String {
        let own = format!("{table}.match_id = matches.id");
        if self.is_sqlite() {
            format!("CROSS JOIN {table} ON {own}")
        } else {
            format!("CROSS JOIN LATERAL (SELECT * FROM {table} WHERE {own} OFFSET 0) {table}")
        }
    }
}

/// The team of a row of `match_players`, or NULL.
fn team_of(seats: &str) -> String {
    format!(
        "(SELECT team FROM match_teams WHERE match_id = {seats}.match_id AND seat = {seats}.seat)"
    )
}
