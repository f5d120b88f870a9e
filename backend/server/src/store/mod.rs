//! The database.

mod history;
mod netcode;
mod record;
mod writer;

use anyhow::{Result, anyhow, bail};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use sqlx::{SqlSafeStr, SqlitePool};

pub use self::history::{Cursor, StoredMatch};
pub use self::netcode::{NetcodeFigures, NetcodeRow};
pub use self::record::MatchRecord;
pub use self::writer::Writer;
use crate::cli::StorageArgs;
use crate::data_dir::DataDir;

/// A released migration is never edited: its checksum is in every database.
const MIGRATIONS: [(&str, &str); 2] = [
    ("matches", include_str!("../../../../migrations/sqlite/0001_matches.sql")),
    ("netcode", include_str!("../../../../migrations/sqlite/0002_netcode.sql")),
];

#[derive(Clone)]
pub struct Store {
    pool: SqlitePool,
}

impl Store {
    /// Creates and migrates the database as needed.
    pub async fn open(args: &StorageArgs) -> Result<Store> {
        let options = match &args.database_url {
            Some(url) if url.starts_with("sqlite:") => {
                url.parse().map_err(|error| anyhow!("cannot read --database-url: {error}"))?
            }
            Some(_) => bail!("--database-url must look like sqlite:/path/to/kickabout.db"),
            None => {
                let folder = DataDir::locate(args.data_dir.as_deref())?;
                SqliteConnectOptions::new().filename(folder.writable_file("kickabout.db")?)
            }
        };
        let path = options.get_filename().display().to_string();
        Self::connect(options).await.map_err(|error| {
            anyhow!("cannot open the database {path}: {error}; check --data-dir or --database-url")
        })
    }

    async fn connect(options: SqliteConnectOptions) -> sqlx::Result<Store> {
        let options = options.create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let pool = SqlitePoolOptions::new().max_connections(4).connect_with(options).await?;
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
            .run(&pool)
            .await?;
        Ok(Store { pool })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}
