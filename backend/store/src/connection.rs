//! A connection outside the pool, for a transaction that reads what it then changes.

use sqlx::{AssertSqlSafe, Connection as _, Executor, PgConnection, SqliteConnection};
use tokio::time::timeout;

use crate::Store;
use crate::bulk::{self, Stage};
use crate::open::CONNECT_PATIENCE;
use crate::sql::{Pool, Row, Statement, query};

/// If it is dropped, its transaction is undone.
pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

pub async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    timeout(CONNECT_PATIENCE, work).await.map_err(std::io::Error::from)?
}

impl Store {
    pub(crate) async fn connect(&self) -> sqlx::Result<Connection> {
        Ok(match &self.pool {
            Pool::Sqlite(pool) => {
                Connection::Sqlite(SqliteConnection::connect_with(&pool.connect_options()).await?)
            }
            Pool::Postgres(pool) => Connection::Postgres(
                in_time(PgConnection::connect_with(&pool.connect_options())).await?,
            ),
        })
    }
}

impl Connection {
    pub fn is_sqlite(&self) -> bool {
        matches!(self, Connection::Sqlite(_))
    }

    pub async fn begin(&mut self) -> sqlx::Result<()> {
        // Without IMMEDIATE, a transaction that reads first fails at once if another writes.
        self.say(if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" }).await
    }

    /// A clause that locks what is selected. SQLite has one writer, and needs none.
    pub fn locking(&self, clause: &'static str) -> &'static str {
        if self.is_sqlite() { "" } else { clause }
    }

    pub async fn say(&mut self, text: &'static str) -> sqlx::Result<()> {
        match self {
            Connection::Sqlite(connection) => connection.execute(text).await.map(drop),
            Connection::Postgres(connection) => connection.execute(text).await.map(drop),
        }
    }

    pub async fn fetch(&mut self, statement: Statement) -> sqlx::Result<Vec<Row>> {
        Ok(match self {
            Connection::Sqlite(it) => {
                query!(statement).fetch_all(it).await?.into_iter().map(Row::Sqlite).collect()
            }
            Connection::Postgres(it) => {
                query!(statement).fetch_all(it).await?.into_iter().map(Row::Postgres).collect()
            }
        })
    }

    pub async fn run(&mut self, stage: Stage) -> sqlx::Result<()> {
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

    /// The last connection to an SQLite file folds its write-ahead log in, if it is given the time.
    pub async fn close(self) {
        let _ = match self {
            Connection::Sqlite(connection) => connection.close().await,
            Connection::Postgres(connection) => connection.close().await,
        };
    }
}
