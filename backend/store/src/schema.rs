//! Telling whose a database is and how old, and migrating it.

use sqlx::SqlSafeStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};

use super::Store;
use super::sql::{Pool, sql};

macro_rules! migrations {
    ($($name:literal),*) => {
        [$((
            $name,
            include_str!(concat!("../../../migrations/sqlite/", $name, ".sql")),
            include_str!(concat!("../../../migrations/postgres/", $name, ".sql")),
        )),*]
    };
}

/// A released migration is never edited: its checksum is in every database.
const MIGRATIONS: &[(&str, &str, &str)] = &migrations!(
    "0001_matches",
    "0002_netcode",
    "0003_rooms",
    "0004_search",
    "0005_pods",
    "0006_versions",
    "0007_seats",
    "0008_events",
    "0009_clubs",
    "0010_sums",
    "0011_texts",
    "0012_roles"
);
pub(super) const KNOWN: i64 = MIGRATIONS.len() as i64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Schema {
    /// It has tables, and none of ours.
    Foreign,
    /// 0 for an empty database.
    Older(i64),
    Current,
    /// A later one that this release can run on.
    Admitting,
    Newer(i64),
}

impl Store {
    /// Writes nothing.
    pub(super) async fn schema(&self) -> sqlx::Result<Schema> {
        let (any_table, migrations) = match self.pool {
            Pool::Sqlite(_) => (
                "SELECT 1 FROM sqlite_master LIMIT 1",
                "SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'",
            ),
            Pool::Postgres(_) => (
                "SELECT 1 FROM pg_tables
                 WHERE schemaname NOT IN ('pg_catalog', 'information_schema') LIMIT 1",
                "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
            ),
        };
        if self.fetch(sql(migrations)).await?.is_empty() {
            let is_empty = self.fetch(sql(any_table)).await?.is_empty();
            return Ok(if is_empty { Schema::Older(0) } else { Schema::Foreign });
        }
        let applied = sql("SELECT version, description FROM _sqlx_migrations ORDER BY version");
        let applied = self.fetch(applied).await?;
        // Other programs use sqlx too.
        let first = applied.first().map(|row| row.get::<String>("description")).transpose()?;
        let Some(last) = applied.last().filter(|_| first.as_deref() == Some(MIGRATIONS[0].0))
        else {
            return Ok(Schema::Foreign);
        };
        Ok(match last.get("version")? {
            KNOWN => Schema::Current,
            found if found < KNOWN => Schema::Older(found),
            found if self.admits_older(found).await => Schema::Admitting,
            found => Schema::Newer(found),
        })
    }

    /// During a rollout, pods of the last release may have to start on the next one's schema.
    async fn admits_older(&self, found: i64) -> bool {
        let row = sql("SELECT 1 FROM compatible_schemas WHERE version = $1 AND oldest_known <= $2");
        !self.is_sqlite()
            && self.fetch(row.bind(found).bind(KNOWN)).await.is_ok_and(|rows| !rows.is_empty())
    }

    pub(super) async fn migrate(&self) -> Result<(), MigrateError> {
        let is_sqlite = self.is_sqlite();
        let migration = |(version, &(name, sqlite, postgres)): (
            i64,
            &(&'static str, &'static str, &'static str),
        )| {
            let text = if is_sqlite { sqlite } else { postgres };
            Migration::new(version, name.into(), MigrationType::Simple, text.into_sql_str(), false)
        };
        let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        match &self.pool {
            Pool::Sqlite(pool) => {
                // Readers then never hold up the writer. The file remembers this.
                self.fetch(sql("PRAGMA journal_mode = WAL")).await?;
                migrator.run(pool).await
            }
            Pool::Postgres(pool) => migrator.run(pool).await,
        }
    }
}
