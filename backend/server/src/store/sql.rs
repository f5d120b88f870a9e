//! One way to run SQL on either database. Statements use `$1` placeholders, and users' text only
//! ever travels as a bound value.

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Decode, PgPool, Postgres, Row as _, Sqlite, SqlitePool, Type};

use super::Store;
use crate::telemetry::METRICS;

#[derive(Clone)]
pub(super) enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

#[derive(Clone, Debug)]
pub enum Param {
    Int(i64),
    Real(f64),
    Bool(bool),
    Text(String),
    Bytes(Vec<u8>),
}

macro_rules! params_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Param {
            fn from(value: $source) -> Param {
                Param::$variant(value.into())
            }
        }
    )*};
}
params_from!(i64 => Int, u32 => Int, u16 => Int, u8 => Int, f64 => Real, bool => Bool);
params_from!(&str => Text, &String => Text, String => Text, &[u8] => Bytes, Vec<u8> => Bytes);

#[derive(Clone, Debug)]
pub struct Statement {
    text: String,
    params: Vec<Param>,
}

/// `text` must be the program's own.
pub fn sql(text: impl Into<String>) -> Statement {
    Statement { text: text.into(), params: Vec::new() }
}

impl Statement {
    /// Gives the next placeholder its value.
    pub fn bind(mut self, value: impl Into<Param>) -> Statement {
        self.params.push(value.into());
        self
    }
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    /// PostgreSQL widens sums, so cast them to BIGINT or DOUBLE PRECISION.
    pub fn get<T>(&self, column: &str) -> sqlx::Result<T>
    where
        T: for<'r> Decode<'r, Sqlite>
            + Type<Sqlite>
            + for<'r> Decode<'r, Postgres>
            + Type<Postgres>,
    {
        match self {
            Row::Sqlite(row) => row.try_get(column),
            Row::Postgres(row) => row.try_get(column),
        }
    }
}

/// The same code for both databases, whose types share no object-safe trait.
macro_rules! query {
    ($statement:expr) => {
        $statement.params.iter().fold(
            sqlx::query(AssertSqlSafe(&*$statement.text)),
            |query, param| match param {
                Param::Int(value) => query.bind(value),
                Param::Real(value) => query.bind(value),
                Param::Bool(value) => query.bind(value),
                Param::Text(value) => query.bind(value),
                Param::Bytes(value) => query.bind(value),
            },
        )
    };
}

impl Store {
    pub(super) async fn fetch(&self, statement: Statement) -> sqlx::Result<Vec<Row>> {
        match &self.pool {
            Pool::Sqlite(pool) => query!(statement).map(Row::Sqlite).fetch_all(pool).await,
            Pool::Postgres(pool) => query!(statement).map(Row::Postgres).fetch_all(pool).await,
        }
        .inspect_err(count_error)
    }

    /// Runs all of the statements or none, and gives the number of rows that they changed.
    pub(super) async fn transact(&self, statements: &[Statement]) -> sqlx::Result<u64> {
        macro_rules! run {
            ($begin:expr) => {{
                let (mut transaction, mut changed) = ($begin.await?, 0);
                for statement in statements {
                    changed += query!(statement).execute(&mut *transaction).await?.rows_affected();
                }
                transaction.commit().await.map(|()| changed)
            }};
        }
        let outcome = async {
            match &self.pool {
                // Without IMMEDIATE, a transaction that reads first fails at once if another writes.
                Pool::Sqlite(pool) => run!(pool.begin_with("BEGIN IMMEDIATE")),
                Pool::Postgres(pool) => run!(pool.begin()),
            }
        };
        outcome.await.inspect_err(count_error)
    }
}

fn count_error(_: &sqlx::Error) {
    METRICS.database_errors.increment(1);
}
