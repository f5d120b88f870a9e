//! The figures that players' pages reported in a match, beside the flags that were in force.

use kickabout_core::records::FIGURES;
use kickabout_game::Seat;
use kickabout_netcode::Flags;
use serde::Serialize;
use std::collections::BTreeMap;

use crate::Store;
use crate::sql::{Row, sql};

#[derive(Serialize)]
pub struct NetcodeRow {
    seat: Seat,
    flags: Flags,
    seconds: f64,
    #[serde(flatten)]
    figures: BTreeMap<&'static str, f64>,
}

impl Store {
    pub async fn netcode(&self, match_id: &str) -> sqlx::Result<Vec<NetcodeRow>> {
        let query = format!(
            "SELECT seat, flags, seconds, {} FROM match_netcode WHERE match_id = $1 ORDER BY seat, flags",
            FIGURES.join(", ")
        );
        let read = |row: &Row| {
            Ok(NetcodeRow {
                seat: row.get::<i64>("seat")? as Seat,
                flags: Flags::from_bits(row.get::<i64>("flags")? as u8),
                seconds: row.get("seconds")?,
                figures: FIGURES
                    .iter()
                    .map(|&name| Ok((name, row.get(name)?)))
                    .collect::<sqlx::Result<_>>()?,
            })
        };
        self.fetch_as(sql(query).bind(match_id), read).await
    }
}
