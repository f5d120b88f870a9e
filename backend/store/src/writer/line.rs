//! The writer's own connection, outside the pool, so that no query can keep it waiting for one.

use std::collections::BTreeSet;
use std::time::Duration;

use kickabout_core::RoomCode;
use kickabout_core::records::Batch;
use sqlx::{AssertSqlSafe, Connection as _, Executor, PgConnection, SqliteConnection};
use tokio::time::{Instant, timeout};

use super::bulk::{self, Stage};
use super::record::{self, Erasures};
use super::{event, statements};
use crate::open::CONNECT_PATIENCE;
use crate::sql::{Pool, count_error, is_about_the_data, query};
use crate::{Store, pods};

/// A connection that has rested for this long may have been cut without a word.
const DOUBT_AFTER: Duration = Duration::from_secs(5);
const ERASED_SINCE: &str = "SELECT player_id, erased_at FROM erasures WHERE erased_at >= $1";

#[derive(Debug, PartialEq, Eq)]
pub enum Fenced {
    /// All but the writes of these rooms, whose codes another pod had taken first.
    Written(BTreeSet<RoomCode>),
    /// Nothing, since the lease is gone.
    Deposed,
}

enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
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
        let outcome = connection.write(batch).await.inspect_err(count_error);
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
        Ok(match &self.store.pool {
            Pool::Sqlite(pool) => {
                Connection::Sqlite(SqliteConnection::connect_with(&pool.connect_options()).await?)
            }
            Pool::Postgres(pool) => Connection::Postgres(
                in_time(PgConnection::connect_with(&pool.connect_options())).await?,
            ),
        })
    }

    /// The last connection to an SQLite file folds its write-ahead log in, if it is given the time.
    pub async fn close(self) {
        let _ = match self.idle {
            Some((Connection::Sqlite(connection), _)) => connection.close().await,
            Some((Connection::Postgres(connection), _)) => connection.close().await,
            None => Ok(()),
        };
    }
}

async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    timeout(CONNECT_PATIENCE, work).await.map_err(std::io::Error::from)?
}

impl Connection {
    async fn write(&mut self, batch: &Batch) -> sqlx::Result<Fenced> {
        // Without IMMEDIATE, a transaction that reads first fails at once if another writes.
        let is_sqlite = matches!(self, Connection::Sqlite(_));
        self.say(if is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }).await?;
        // A room leaves a pod only when the pod's lease ends, so holding the lease fences every write.
        if let (Connection::Postgres(connection), Some(lease)) = (&mut *self, &batch.lease)
            && !pods::hold_lease(connection, lease).await?
        {
            return self.say("ROLLBACK").await.map(|()| Fenced::Deposed);
        }
        for stage in statements::states(batch) {
            self.run(stage).await?;
        }
        let foreign = match (&mut *self, &batch.lease) {
            (Connection::Postgres(connection), Some(lease)) => {
                let codes = batch.rooms.keys().map(RoomCode::to_string).collect();
                pods::foreign_rooms(connection, lease, codes).await?
            }
            _ => BTreeSet::new(),
        };
        for stage in statements::contents(batch, &foreign) {
            self.run(stage).await?;
        }
        let events = batch.events().map(|(_, event)| event.started_at);
        if let Some(earliest) = batch.results().map(|it| it.started_at).chain(events).min() {
            let erasures = self.erased_since(earliest).await?;
            let mut stage = record::stage(batch.results(), &erasures);
            stage.extend(event::stage(batch, &erasures));
            self.run(stage).await?;
        }
        self.say("COMMIT").await.map(|()| Fenced::Written(foreign))
    }

    /// An erasure that this misses waits for the transaction, and then finds its rows.
    async fn erased_since(&mut self, time: i64) -> sqlx::Result<Erasures> {
        let rows: Vec<(String, i64)> = match self {
            Connection::Sqlite(connection) => {
                sqlx::query_as(ERASED_SINCE).bind(time).fetch_all(connection).await?
            }
            Connection::Postgres(connection) => {
                let locking = AssertSqlSafe(format!("{ERASED_SINCE} FOR KEY SHARE"));
                sqlx::query_as(locking).bind(time).fetch_all(connection).await?
            }
        };
        Ok(Erasures(rows.into_iter().collect()))
    }

    async fn run(&mut self, stage: Stage) -> sqlx::Result<()> {
        match self {
            Connection::Sqlite(connection) => {
                for statement in bulk::for_sqlite(stage) {
                    query!(statement).execute(&mut *connection).await?;
                }
            }
            Connection::Postgres(connection) => {
                if let Some((text, arguments)) = bulk::for_postgres(stage)? {
                    sqlx::query_with(AssertSqlSafe(text), arguments).execute(connection).await?;
                }
            }
        }
        Ok(())
    }

    async fn say(&mut self, text: &'static str) -> sqlx::Result<()> {
        match self {
            Connection::Sqlite(connection) => connection.execute(text).await.map(drop),
            Connection::Postgres(connection) => connection.execute(text).await.map(drop),
        }
    }
}
