//! One way to run SQL on either database. Statements use `$1` placeholders, and users' text only
//! ever travels as a bound value.

use std::collections::BTreeSet;

use sqlx::error::ErrorKind;
use sqlx::postgres::{PgDatabaseError, PgRow};
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, Decode, PgPool, PgTransaction, Postgres, Row as _, Sqlite, SqlitePool, Type,
};

use super::Store;

const MAX_ROWS: usize = 32;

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

/// Statements that take many rows each, for a `text` with `VALUES {rows}` in it. A statement costs a
/// trip to the database, and these come in few sizes, so that each is prepared once.
pub fn many_rows<const N: usize>(text: &str, mut rows: Vec<[Param; N]>) -> Vec<Statement> {
    let mut statements = Vec::new();
    while let Some(power) = rows.len().min(MAX_ROWS).checked_ilog2() {
        let count = 1 << power;
        let row = |row: usize| {
            let places: Vec<_> = (1..=N).map(|column| format!("${}", row * N + column)).collect();
            format!("({})", places.join(","))
        };
        statements.push(Statement {
            text: text.replace("{rows}", &(0..count).map(row).collect::<Vec<_>>().join(",")),
            params: rows.drain(rows.len() - count..).flatten().collect(),
        });
    }
    statements
}

impl Statement {
    /// Gives the next placeholder its value.
    pub fn bind(mut self, value: impl Into<Param>) -> Statement {
        self.params.push(match value.into() {
            // PostgreSQL refuses a NUL in text, and SQLite's functions stop at one.
            Param::Text(text) if text.contains('\0') => Param::Text(text.replace('\0', "\u{fffd}")),
            value => value,
        });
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

/// The places of statements that would be refused at every retry, so that nothing was stored again.
pub(super) type RefusedStatements = BTreeSet<usize>;

macro_rules! commit {
    ($transaction:expr, $statements:expr, $refused:expr) => {{
        let (mut transaction, mut changed) = ($transaction, 0);
        for (place, statement) in $statements.iter().enumerate() {
            if !$refused.contains(&place) {
                let done = query!(statement).execute(&mut *transaction).await;
                $refused.extend(done.as_ref().is_err_and(is_about_the_data).then_some(place));
                changed += done?.rows_affected();
            }
        }
        transaction.commit().await.map(|()| changed)
    }};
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
        self.transact_except(statements, &mut RefusedStatements::default()).await
    }

    /// Like `transact`, but it adds to `refused` a statement whose data the database refuses, and
    /// leaves out those that are there.
    pub(super) async fn transact_except(
        &self,
        statements: &[Statement],
        refused: &mut RefusedStatements,
    ) -> sqlx::Result<u64> {
        let outcome = async {
            match &self.pool {
                // Without IMMEDIATE, a transaction that reads first fails at once if another writes.
                Pool::Sqlite(pool) => {
                    commit!(pool.begin_with("BEGIN IMMEDIATE").await?, statements, refused)
                }
                Pool::Postgres(pool) => commit_with(pool.begin().await?, statements, refused).await,
            }
        };
        outcome.await.inspect_err(count_error)
    }
}

/// The end of `transact_except`, for a transaction that has begun.
pub(super) async fn commit_with(
    transaction: PgTransaction<'_>,
    statements: &[Statement],
    refused: &mut RefusedStatements,
) -> sqlx::Result<u64> {
    commit!(transaction, statements, refused)
}

/// A broken constraint or, on PostgreSQL, a value that its column or index cannot hold.
fn is_about_the_data(error: &sqlx::Error) -> bool {
    let Some(error) = error.as_database_error() else { return false };
    let postgres = error.try_downcast_ref::<PgDatabaseError>();
    error.kind() != ErrorKind::Other
        || postgres.is_some_and(|error| error.code().starts_with("22") || error.code() == "54000")
}

pub(super) fn count_error<Error>(_: &Error) {
    metrics::counter!("kickabout_database_errors_total").increment(1);
}
