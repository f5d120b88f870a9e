//! One way to run SQL on either database. Statements use `$1` placeholders, and users' text only
//! ever travels as a bound value.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::TryStreamExt;
use sqlx::postgres::{PgDatabaseError, PgRow};
use sqlx::sqlite::SqliteRow;
use sqlx::{Decode, PgPool, Postgres, Row as _, Sqlite, SqlitePool, Type};

use super::Store;

/// How many of its own instructions SQLite runs between looks at whether a read is still wanted.
const STEPS_BETWEEN_LOOKS: i32 = 10_000;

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
params_from!(&[u8] => Bytes, Vec<u8> => Bytes);

impl From<String> for Param {
    fn from(text: String) -> Param {
        // PostgreSQL refuses a NUL in text, and SQLite's functions stop at one.
        Param::Text(if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text })
    }
}

impl From<&str> for Param {
    fn from(text: &str) -> Param {
        text.to_owned().into()
    }
}

impl From<&String> for Param {
    fn from(text: &String) -> Param {
        text.clone().into()
    }
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub(super) text: String,
    pub(super) params: Vec<Param>,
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
    ($statement:expr) => {{
        use $crate::sql::Param;
        $statement.params.iter().fold(
            sqlx::query(sqlx::AssertSqlSafe(&*$statement.text)),
            |query, param| match param {
                Param::Int(value) => query.bind(value),
                Param::Real(value) => query.bind(value),
                Param::Bool(value) => query.bind(value),
                Param::Text(value) => query.bind(value),
                Param::Bytes(value) => query.bind(value),
            },
        )
    }};
}
pub(super) use query;

macro_rules! commit {
    ($transaction:expr, $statements:expr) => {{
        let (mut transaction, mut changed) = ($transaction, 0);
        for statement in $statements {
            changed += query!(statement).execute(&mut *transaction).await?.rows_affected();
        }
        transaction.commit().await.map(|()| changed)
    }};
}

/// True until it is dropped.
struct Wanted(Arc<AtomicBool>);

impl Drop for Wanted {
    fn drop(&mut self) {
        self.0.store(false, Ordering::Relaxed);
    }
}

impl Store {
    pub fn is_sqlite(&self) -> bool {
        matches!(self.pool, Pool::Sqlite(_))
    }

    pub(super) async fn fetch(&self, statement: Statement) -> sqlx::Result<Vec<Row>> {
        let mut rows = Vec::new();
        let keep = |row| {
            rows.push(row);
            Ok(())
        };
        self.for_each_row(statement, keep).await?;
        Ok(rows)
    }

    pub(super) async fn fetch_as<T>(
        &self,
        statement: Statement,
        read: impl Fn(&Row) -> sqlx::Result<T>,
    ) -> sqlx::Result<Vec<T>> {
        let mut values = Vec::new();
        self.for_each_row(statement, |row| read(&row).map(|value| values.push(value))).await?;
        Ok(values)
    }

    /// The query gives one row, with a column named `count`.
    pub(super) async fn count(&self, query: Statement) -> sqlx::Result<u64> {
        let rows = self.fetch(query).await?;
        Ok(rows.first().ok_or(sqlx::Error::RowNotFound)?.get::<i64>("count")? as u64)
    }

    /// For many rows, since each takes far more memory than its values. On SQLite, dropping the
    /// future stops the statement.
    pub(super) async fn for_each_row(
        &self,
        statement: Statement,
        mut take: impl FnMut(Row) -> sqlx::Result<()>,
    ) -> sqlx::Result<()> {
        #[cfg(test)]
        crate::testing::note_read(&statement);
        let outcome = async {
            match &self.pool {
                Pool::Sqlite(pool) => {
                    let mut connection = pool.acquire().await?;
                    let wanted = Wanted(Arc::new(true.into()));
                    let flag = wanted.0.clone();
                    let goes_on = move || flag.load(Ordering::Relaxed);
                    connection
                        .lock_handle()
                        .await?
                        .set_progress_handler(STEPS_BETWEEN_LOOKS, goes_on);
                    let mut rows = query!(statement).fetch(&mut *connection);
                    while let Some(row) = rows.try_next().await? {
                        take(Row::Sqlite(row))?;
                    }
                }
                Pool::Postgres(pool) => {
                    let mut rows = query!(statement).fetch(pool);
                    while let Some(row) = rows.try_next().await? {
                        take(Row::Postgres(row))?;
                    }
                }
            }
            Ok(())
        };
        outcome.await.inspect_err(count_error)
    }

    /// Runs all of the statements or none, and gives the number of rows that they changed.
    pub(super) async fn transact(&self, statements: &[Statement]) -> sqlx::Result<u64> {
        let outcome = async {
            match &self.pool {
                // Without IMMEDIATE, a transaction that reads first fails at once if another writes.
                Pool::Sqlite(pool) => {
                    commit!(pool.begin_with("BEGIN IMMEDIATE").await?, statements)
                }
                Pool::Postgres(pool) => commit!(pool.begin().await?, statements),
            }
        };
        outcome.await.inspect_err(count_error)
    }
}

/// Whether the error has one of SQLite's primary codes, or an SQLSTATE that starts so.
fn has_code(error: &sqlx::Error, sqlite: &[u32], postgres: &[&str]) -> bool {
    let Some(error) = error.as_database_error() else { return false };
    match error.try_downcast_ref::<PgDatabaseError>() {
        Some(error) => postgres.iter().any(|start| error.code().starts_with(start)),
        None => {
            let code = error.code().and_then(|code| code.parse::<u32>().ok());
            code.is_some_and(|code| sqlite.contains(&(code & 0xff)))
        }
    }
}

/// A broken constraint, or a value that its column or index cannot hold.
pub(super) fn is_about_the_data(error: &sqlx::Error) -> bool {
    has_code(error, &[18, 19, 20], &["22", "23", "54000"])
}

/// For PostgreSQL's `statement_timeout` or `transaction_timeout`.
pub(super) fn took_too_long(error: &sqlx::Error) -> bool {
    has_code(error, &[], &["57014", "25P04"])
}

/// For the file, the session or the role.
pub(super) fn is_read_only(error: &sqlx::Error) -> bool {
    has_code(error, &[8], &["25006", "42501"])
}

pub(super) fn count_error<Error>(_: &Error) {
    metrics::counter!("kickabout_database_errors_total").increment(1);
}
