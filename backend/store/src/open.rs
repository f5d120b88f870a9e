//! Opening and migrating the database.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{Connection, SqlSafeStr};

use super::Store;
use super::sql::{Pool, sql};
use crate::data_dir::DataDir;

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
    "0006_versions"
);

const BAD_URL: &str =
    "--database-url must look like sqlite:/path/to/file.db or postgres://user:password@host/name";
const CONNECT_PATIENCE: Duration = Duration::from_secs(5);

/// Where the database is. With neither, it is in the platform's data folder.
pub struct Location {
    pub data_dir: Option<PathBuf>,
    pub database_url: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Creates a missing SQLite file, and keeps other servers off it.
    Serve,
    /// Safe beside a running server.
    Inspect,
    /// As `Inspect`, but an older schema stays as it is: a backup is the way back from an upgrade.
    BackUp,
}

impl Store {
    pub async fn open(location: &Location, purpose: Purpose) -> Result<Store> {
        // The parser's own message could quote the password.
        let unreadable = |_| anyhow!(BAD_URL);
        let (store, place) = match location.database_url.as_deref().map(str::trim) {
            Some(url) if url.starts_with("postgres:") || url.starts_with("postgresql:") => {
                Self::postgres(url.parse().map_err(unreadable)?)
            }
            Some(url) if url.starts_with("sqlite:") => {
                Self::sqlite(url.parse().map_err(unreadable)?, purpose)?
            }
            Some(_) => bail!(BAD_URL),
            None => {
                let folder = DataDir::locate(location.data_dir.as_deref())?;
                let path = match purpose {
                    Purpose::Serve => folder.writable_file("kickabout.db")?,
                    Purpose::Inspect | Purpose::BackUp => folder.file("kickabout.db"),
                };
                Self::sqlite(SqliteConnectOptions::new().filename(path), purpose)?
            }
        };
        store.migrate(purpose).await.map_err(|error| {
            anyhow!("cannot open the database {place}: {error}; check --data-dir or --database-url")
        })?;
        Ok(store)
    }

    /// With its address, less the password.
    fn postgres(options: PgConnectOptions) -> (Store, String) {
        let database = options.get_database().unwrap_or_default();
        let place = format!("{}:{}/{database}", options.get_host(), options.get_port());
        let pool = PgPoolOptions::new().max_connections(8).acquire_timeout(CONNECT_PATIENCE);
        // sqlx pings a returned connection with no time-out, so one to a vanished peer would keep
        // its place in the pool. After an error here, it is closed at once.
        let pool = pool.after_release(|connection, _| {
            Box::pin(async {
                let ping = tokio::time::timeout(CONNECT_PATIENCE, connection.ping()).await;
                ping.map_err(std::io::Error::from)?.map(|()| true)
            })
        });
        (Store { pool: Pool::Postgres(pool.connect_lazy_with(options)), _lock: None }, place)
    }

    fn sqlite(options: SqliteConnectOptions, purpose: Purpose) -> Result<(Store, String)> {
        let path = options.get_filename().to_owned();
        let lock = match purpose {
            Purpose::Serve => Some(Arc::new(lock(&path)?)),
            Purpose::Inspect | Purpose::BackUp if path.exists() => None,
            Purpose::Inspect | Purpose::BackUp => bail!(
                "there is no database at {}; check --data-dir or --database-url",
                path.display()
            ),
        };
        // Deleted chat must not linger in free pages, where erasing a player would miss it.
        let options = options.pragma("secure_delete", "ON");
        let options = options.create_if_missing(true).busy_timeout(CONNECT_PATIENCE);
        let pool = SqlitePoolOptions::new().max_connections(4).connect_lazy_with(options);
        Ok((Store { pool: Pool::Sqlite(pool), _lock: lock }, path.display().to_string()))
    }

    async fn migrate(&self, purpose: Purpose) -> Result<()> {
        let (known, found) = (MIGRATIONS.len() as i64, self.schema_version().await?);
        if found > known {
            if self.admits_older(found, known).await {
                return Ok(());
            }
            bail!(
                "it was written by a newer Kickabout (schema {found}, and this one knows {known}), so it is left untouched; upgrade Kickabout"
            );
        }
        if purpose == Purpose::BackUp {
            return Ok(());
        }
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
                Ok(migrator.run(pool).await?)
            }
            Pool::Postgres(pool) => Ok(migrator.run(pool).await?),
        }
    }

    /// During a rollout, pods of the last release may have to start on the next one's schema.
    async fn admits_older(&self, found: i64, known: i64) -> bool {
        let row = sql("SELECT 1 FROM compatible_schemas WHERE version = $1 AND oldest_known <= $2");
        !self.is_sqlite()
            && self.fetch(row.bind(found).bind(known)).await.is_ok_and(|rows| !rows.is_empty())
    }

    /// Read without writing anything; 0 for an empty database.
    async fn schema_version(&self) -> sqlx::Result<i64> {
        let table = match self.pool {
            Pool::Sqlite(_) => "SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'",
            Pool::Postgres(_) => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
        };
        if self.fetch(sql(table)).await?.is_empty() {
            return Ok(0);
        }
        let rows = self
            .fetch(sql("SELECT version FROM _sqlx_migrations ORDER BY version DESC LIMIT 1"))
            .await?;
        rows.first().map_or(Ok(0), |row| row.get("version"))
    }

    pub async fn close(&self) {
        match &self.pool {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
    }
}

/// Two servers on one file would each run its rooms. The system drops the lock with the process.
fn lock(database: &Path) -> Result<File> {
    let path = PathBuf::from(format!("{}.lock", database.display()));
    let failed = |error| {
        anyhow!("cannot use {}: {error}; check --data-dir or --database-url", path.display())
    };
    let file = File::create(&path).map_err(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "another server is using {}; stop it, or choose another --data-dir",
                database.display()
            )
        }
        Err(TryLockError::Error(error)) => Err(failed(error)),
    }
}
