//! Putting a backup in the place of an SQLite database.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::sqlite::SqliteConnectOptions;
use tempfile::NamedTempFile;

use super::Store;
use super::open::{Location, Purpose, Target, lock};
use super::schema::Schema;

/// In a file's header: 1 if it was last written with no write-ahead log, as a backup is.
const WRITE_VERSION_AT: usize = 18;

pub(super) fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// SQLite would play the log over the backup, which undoes or breaks it.
pub(super) fn refuse_stale_log(database: &Path) -> Result<()> {
    let (log, mut header) = (beside(database, "-wal"), [0; WRITE_VERSION_AT + 1]);
    let is_stale = log.metadata().is_ok_and(|log| log.len() > 0)
        && File::open(database).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header[WRITE_VERSION_AT] == 1;
    ensure!(
        !is_stale,
        "{} is a backup, and {} belongs to the database that it replaced; run `kickabout history restore FILE` with that backup",
        database.display(),
        log.display()
    );
    Ok(())
}

impl Store {
    /// Gives where the database that was there has gone, if it held anything.
    pub async fn restore_sqlite(location: &Location, backup: &Path) -> Result<Option<PathBuf>> {
        ensure!(backup.is_file(), "there is no file {}", backup.display());
        let Target::Sqlite(options) = location.resolve(Purpose::Serve)? else {
            bail!("that is no SQLite database");
        };
        let database = std::path::absolute(options.get_filename())?;
        let (_lock, folder) = (lock(&database)?, database.parent().context("it has no folder")?);
        let copy = NamedTempFile::new_in(folder)?;
        copy_checked(backup, copy.path()).await.map_err(|error| {
            anyhow!("cannot restore {}: {error}; nothing was changed", backup.display())
        })?;
        copy.as_file().sync_all()?;
        // Under sudo, the server must still be able to use them.
        #[cfg(unix)]
        for path in [copy.path(), &beside(&database, ".lock")] {
            use std::os::unix::fs::{MetadataExt, chown};
            let owner = folder.metadata()?;
            let _ = chown(path, Some(owner.uid()), Some(owner.gid()));
        }

        let stamp = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f");
        let aside = beside(&database, &format!(".replaced-{stamp}"));
        let held_anything = database.metadata().is_ok_and(|file| file.len() > 0);
        for ending in ["-shm", "-wal", ""] {
            let file = beside(&database, ending);
            if file.metadata().is_ok_and(|file| file.len() > 0) {
                fs::rename(file, beside(&aside, ending))?;
            }
        }
        copy.persist(&database)?;
        Ok(held_anything.then_some(aside))
    }

    pub async fn is_empty(&self) -> sqlx::Result<bool> {
        Ok(self.schema().await? == Schema::Older(0))
    }
}

/// Copying reads every page, so it finds damage.
async fn copy_checked(backup: &Path, copy: &Path) -> Result<()> {
    refuse_stale_log(backup).context("move it away from the -wal file beside it")?;
    let options = SqliteConnectOptions::new().filename(backup);
    let source = Store::open_sqlite(options, Purpose::BackUp).await?;
    let copied = async {
        ensure!(!source.is_empty().await?, "it is empty");
        Ok(source.copy_sqlite_to(copy).await?)
    };
    let copied = copied.await;
    source.close().await;
    copied
}
