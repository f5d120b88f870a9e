//! Opening the database.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::Connection;
use sqlx::migrate::MigrateError;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use tempfile::TempDir;

use super::Store;
use super::restore::{beside, refuse_stale_log};
use super::schema::{KNOWN, Schema};
use super::sql::{Pool, is_read_only, sql};
use crate::data_dir::DataDir;

const BAD_URL: &str =
    "--database-url must look like sqlite:/path/to/file.db or postgres://user:password@host/name";
pub(super) const CONNECT_PATIENCE: Duration = Duration::from_secs(5);

/// Where the database is. With neither, it is in the platform's data folder.
pub struct Location {
    pub data_dir: Option<PathBuf>,
    pub database_url: Option<String>,
}

pub(super) enum Target {
    Sqlite(SqliteConnectOptions),
    Postgres(PgConnectOptions),
}

impl Location {
    pub fn is_postgres(&self) -> bool {
        let url = self.database_url.as_deref().unwrap_or_default().trim();
        url.starts_with("postgres:") || url.starts_with("postgresql:")
    }

    pub(super) fn resolve(&self, purpose: Purpose) -> Result<Target> {
        // The parser's own message could quote the password.
        let unreadable = |_| anyhow!(BAD_URL);
        Ok(match self.database_url.as_deref().map(str::trim) {
            Some(url) if self.is_postgres() => {
                let options: PgConnectOptions = url.parse().map_err(unreadable)?;
                // PgBouncer refuses that setting, and numbers travel in binary anyway.
                Target::Postgres(options.extra_float_digits(None))
            }
            Some(url) if url.starts_with("sqlite:") => {
                Target::Sqlite(url.parse().map_err(unreadable)?)
            }
            Some(_) => bail!(BAD_URL),
            None => {
                let folder = DataDir::locate(self.data_dir.as_deref())?;
                Target::Sqlite(SqliteConnectOptions::new().filename(match purpose {
                    Purpose::Serve => folder.writable_file("kickabout.db")?,
                    _ => folder.file("kickabout.db"),
                }))
            }
        })
    }
}

/// All but `Serve` are safe beside a running server, and refuse another program's database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Creates a missing SQLite file, and keeps other servers off it.
    Serve,
    Change,
    /// Writes nothing, but to upgrade an older schema.
    Inspect,
    /// As `Inspect`, but an older schema stays as it is: a backup is the way back from an upgrade.
    BackUp,
}

impl Store {
    pub async fn open(location: &Location, purpose: Purpose) -> Result<Store> {
        let options = match location.resolve(purpose)? {
            Target::Sqlite(options) => options,
            Target::Postgres(options) => {
                let database = options.get_database().unwrap_or_default();
                let place = format!("{}:{}/{database}", options.get_host(), options.get_port());
                return Self::open_postgres(options, purpose).await.map_err(cannot_open(place));
            }
        };
        let path = options.get_filename().to_owned();
        let place = path.display().to_string();
        let lock = match purpose {
            Purpose::Serve => Some(Arc::new(lock(&path)?)),
            _ if path.exists() => None,
            _ => bail!("there is no database at {place}; check --data-dir or --database-url"),
        };
        refuse_stale_log(&path)?;
        let store = Self::open_sqlite(options, purpose).await.map_err(cannot_open(place))?;
        Ok(Store { _lock: lock, ..store })
    }

    async fn open_postgres(options: PgConnectOptions, purpose: Purpose) -> Result<Store> {
        let pool = PgPoolOptions::new().max_connections(8).acquire_timeout(CONNECT_PATIENCE);
        // sqlx pings a returned connection with no time-out, so one to a vanished peer would keep
        // its place in the pool. After an error here, it is closed at once.
        let pool = pool.after_release(|connection, _| {
            Box::pin(async {
                let ping = tokio::time::timeout(CONNECT_PATIENCE, connection.ping()).await;
                ping.map_err(std::io::Error::from)?.map(|()| true)
            })
        });
        let store = Store::on(Pool::Postgres(pool.connect_lazy_with(options)));
        let about = "SELECT current_setting('server_encoding') AS encoding,
            quote_ident(current_user) AS role, quote_ident(COALESCE(current_schema(), 'public')) AS schema";
        let about = store.fetch(sql(about)).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        let [encoding, role, space] =
            ["encoding", "role", "schema"].map(|it| about.get::<String>(it));
        let (encoding, role, space) = (encoding?, role?, space?);
        // SQL_ASCII stores any bytes as they come.
        ensure!(
            purpose != Purpose::Serve || ["UTF8", "SQL_ASCII"].contains(&&*encoding),
            "its encoding is {encoding}, which cannot hold every name; make one with CREATE DATABASE name ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0"
        );
        let schema = store.schema().await?;
        if must_migrate(schema, purpose)? {
            match (store.migrate().await, schema) {
                (Err(error), Schema::Older(0) | Schema::Foreign) if may_not_write(&error) => bail!(
                    "this connection may not create tables ({error}); as the database's owner, run: GRANT USAGE, CREATE ON SCHEMA {space} TO {role}"
                ),
                (Err(error), Schema::Older(found)) if may_not_write(&error) => bail!(
                    "its schema is {found} and must become {KNOWN} first, but this connection may not write ({error}); run this once as the database's owner"
                ),
                (migrated, _) => migrated?,
            }
        }
        Ok(store)
    }

    pub(super) async fn open_sqlite(
        options: SqliteConnectOptions,
        purpose: Purpose,
    ) -> Result<Store> {
        let path = options.get_filename().to_owned();
        let only_reads = matches!(purpose, Purpose::Inspect | Purpose::BackUp);
        let is_frozen = only_reads && !is_writable(&path);
        // A connection that may write folds in the write-ahead log that it finds. One that may
        // not leaves a new log behind, unless it is told that the file cannot change.
        let has_log = beside(&path, "-wal").exists();
        let first = Store::sqlite(match (only_reads && has_log, is_frozen) {
            (true, _) => options.clone().read_only(true).create_if_missing(false),
            (_, true) => options.clone().read_only(true).create_if_missing(false).immutable(true),
            _ => options.clone().create_if_missing(true),
        });
        let opened = async {
            if !must_migrate(first.schema().await?, purpose)? {
                return Ok(None);
            } else if !only_reads {
                return Ok(first.migrate().await.map(|()| None)?);
            } else if !is_frozen {
                let upgraded = Store::sqlite(options);
                match upgraded.migrate().await {
                    Err(error) if may_not_write(&error) => upgraded.close().await,
                    migrated => return Ok(migrated.map(|()| Some(upgraded))?),
                }
            }
            first.upgraded_copy().await.map(Some)
        };
        let Some(other) = opened.await.transpose() else { return Ok(first) };
        first.close().await;
        other
    }

    async fn upgraded_copy(&self) -> Result<Store> {
        let folder = TempDir::new().context("it is older and read-only, and cannot be copied")?;
        let file = folder.path().join("kickabout.db");
        self.copy_sqlite_to(&file).await?;
        let copy = Store::sqlite(SqliteConnectOptions::new().filename(file));
        copy.migrate().await?;
        Ok(Store { _copy: Some(Arc::new(folder)), ..copy })
    }

    fn sqlite(options: SqliteConnectOptions) -> Store {
        // Deleted chat must not linger in free pages, where erasing a player would miss it.
        let options = options.pragma("secure_delete", "ON").busy_timeout(CONNECT_PATIENCE);
        // The handler that stopped an abandoned read would stop the next statement too.
        let pool = SqlitePoolOptions::new().max_connections(4).after_release(|connection, _| {
            Box::pin(async {
                connection.lock_handle().await?.remove_progress_handler();
                Ok(true)
            })
        });
        Store::on(Pool::Sqlite(pool.connect_lazy_with(options)))
    }

    fn on(pool: Pool) -> Store {
        Store { pool, posts_results: false, _lock: None, _copy: None }
    }

    pub async fn close(&self) {
        match &self.pool {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
    }
}

fn cannot_open(place: String) -> impl FnOnce(anyhow::Error) -> anyhow::Error {
    move |error| {
        if error.to_string().contains("UnknownIssuer") {
            return anyhow!(
                "cannot open the database {place}: its certificate is from an unknown authority; add sslrootcert=/path/to/ca.pem to --database-url"
            );
        }
        anyhow!("cannot open the database {place}: {error}; check --data-dir or --database-url")
    }
}

/// An error for a database that must be left alone.
fn must_migrate(schema: Schema, purpose: Purpose) -> Result<bool> {
    Ok(match (schema, purpose) {
        (Schema::Newer(found), _) => bail!(
            "it was written by a newer Kickabout (schema {found}, and this one knows {KNOWN}), so it is left untouched; upgrade Kickabout"
        ),
        (Schema::Admitting, _) => false,
        // With nothing to apply, this still compares the checksums.
        (_, Purpose::Serve) => true,
        (Schema::Foreign, _) => bail!("it is not a Kickabout database, so it is left untouched"),
        (Schema::Current, _) | (_, Purpose::BackUp) => false,
        (Schema::Older(_), _) => true,
    })
}

fn may_not_write(error: &MigrateError) -> bool {
    matches!(error, MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)
        if is_read_only(error))
}

/// SQLite needs the folder too, for its log. Root is held to the permissions as well.
fn is_writable(file: &Path) -> bool {
    let folder = file.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let permits = |path: &Path| path.metadata().is_ok_and(|it| !it.permissions().readonly());
    permits(file)
        && permits(folder)
        && File::options().append(true).open(file).is_ok()
        && tempfile::tempfile_in(folder).is_ok()
}

/// Two servers on one file would each run its rooms. The system drops the lock with the process.
pub(super) fn lock(database: &Path) -> Result<File> {
    let path = beside(database, ".lock");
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
