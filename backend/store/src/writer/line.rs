//! The writer's own connection, outside the pool, so that no query can keep it waiting for one.

use std::collections::BTreeSet;
use std::time::Duration;

use kickabout_core::RoomCode;
use kickabout_core::records::Batch;
use tokio::time::Instant;

use super::record::{self, Erasures};
use super::{club, event, post, statements};
use crate::connection::{Connection, in_time};
use crate::sql::{Row, count_error, is_about_the_data, sql};
use crate::{Store, pods};

/// A connection that has rested for this long may have been cut without a word.
const DOUBT_AFTER: Duration = Duration::from_secs(5);
const ERASED_SINCE: &str = "SELECT player_id, erased_at FROM erasures WHERE erased_at >= $1";

#[derive(Debug, PartialEq, Eq)]
pub enum Fenced {
    /// All but the writes of these rooms, whose codes another pod or a sleeping club had first.
    Written(BTreeSet<RoomCode>),
    /// Nothing, since the lease is gone.
    Deposed,
}

pub struct Line {
    store: Store,
    /// With when it was last used.
    idle: Option<(Connection, Instant)>,
}

impl Line {
    pub fn new(store: Store) -> Line {
        Line { store, idle: None }
    }

    /// One transaction, of a few trips however large the batch. If it is dropped half-way, so is
    /// its connection.
    pub async fn write(&mut self, batch: &Batch) -> sqlx::Result<Fenced> {
        let mut connection = self.connection().await.inspect_err(count_error)?;
        let outcome =
            connection.write(batch, self.store.posts_results).await.inspect_err(count_error);
        let is_sound = match &outcome {
            Ok(_) => true,
            Err(error) => is_about_the_data(error) && connection.say("ROLLBACK").await.is_ok(),
        };
        self.idle = is_sound.then(|| (connection, Instant::now()));
        outcome
    }

    async fn connection(&mut self) -> sqlx::Result<Connection> {
        if let Some((mut connection, used)) = self.idle.take()
            && (used.elapsed() < DOUBT_AFTER || in_time(connection.say("SELECT 1")).await.is_ok())
        {
            return Ok(connection);
        }
        self.store.connect().await
    }

    pub async fn close(self) {
        if let Some((connection, _)) = self.idle {
            connection.close().await;
        }
    }
}

impl Connection {
    async fn write(&mut self, batch: &Batch, operator_listens: bool) -> sqlx::Result<Fenced> {
        self.begin().await?;
        // A room leaves a pod only when the pod's lease ends, so holding the lease fences every write.
        if let (Connection::Postgres(connection), Some(lease)) = (&mut *self, &batch.lease)
            && !pods::hold_lease(connection, lease).await?
        {
            return self.say("ROLLBACK").await.map(|()| Fenced::Deposed);
        }
        for stage in statements::states(batch) {
            self.run(stage).await?;
        }
        let mut foreign = match (&mut *self, &batch.lease) {
            (Connection::Postgres(connection), Some(lease)) => {
                let codes = batch.rooms.keys().map(RoomCode::to_string).collect();
                pods::foreign_rooms(connection, lease, codes).await?
            }
            _ => BTreeSet::new(),
        };
        foreign.extend(self.sleepers_among_new_rooms(batch).await?);
        let own = batch.rooms.iter().filter(|(code, _)| !foreign.contains(code));
        let clubs = club::stages(own.filter_map(|(&code, it)| Some((code, it.club.as_ref()?))));
        for stage in statements::contents(batch, &foreign).into_iter().chain(clubs) {
            self.run(stage).await?;
        }
        let events = batch.events().map(|(_, event)| event.started_at);
        if let Some(earliest) = batch.results().map(|it| it.started_at).chain(events).min() {
            let erasures = self.erased_since(earliest).await?;
            let mut stage = post::stage(batch, operator_listens);
            stage.extend(record::stage(batch.results(), &erasures));
            stage.extend(event::stage(batch, &erasures));
            self.run(stage).await?;
        }
        if batch.results().any(|record| record.club.is_some()) {
            self.count_ratings().await?;
        }
        self.say("COMMIT").await.map(|()| Fenced::Written(foreign))
    }

    /// An erasure that this misses waits for the transaction, and then finds its rows.
    async fn erased_since(&mut self, time: i64) -> sqlx::Result<Erasures> {
        let select = format!("{ERASED_SINCE} {}", self.locking("FOR KEY SHARE"));
        let erasure = |row: &Row| Ok((row.get("player_id")?, row.get("erased_at")?));
        self.fetch(sql(select).bind(time))
            .await?
            .iter()
            .map(erasure)
            .collect::<Result<_, _>>()
            .map(Erasures)
    }

    /// A shard draws a code without knowing which clubs are asleep.
    async fn sleepers_among_new_rooms(&mut self, batch: &Batch) -> sqlx::Result<Vec<RoomCode>> {
        let new = batch.rooms.iter().filter(|(_, writes)| writes.is_new);
        let codes: Vec<_> = new.map(|(code, _)| code.to_string()).collect();
        if codes.is_empty() {
            return Ok(Vec::new());
        }
        let list = match self {
            Connection::Sqlite(_) => "SELECT value FROM json_each($1)",
            Connection::Postgres(_) => "SELECT json_array_elements_text($1::JSON)",
        };
        let select = sql(format!("SELECT code FROM clubs WHERE code IN ({list})"));
        let rows = self.fetch(select.bind(serde_json::json!(codes).to_string())).await?;
        Ok(rows.iter().filter_map(|row| row.get::<String>("code").ok()?.parse().ok()).collect())
    }
}
