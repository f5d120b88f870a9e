//! `serve --backup-dir`: a backup for each day, of which the newest are kept.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use kickabout_store::{Location, Store, system_entropy};

use super::backup;

const LOOK_EVERY: Duration = Duration::from_secs(10 * 60);
const PREFIX: &str = "kickabout-";
const UNFINISHED: &str = "part";

pub struct DailyBackups {
    pub store: Store,
    pub location: Location,
    pub folder: PathBuf,
    pub kept: usize,
}

impl DailyBackups {
    pub fn start(self) -> Result<()> {
        let trial = self.unfinished(today());
        fs::create_dir_all(&self.folder)
            .and_then(|()| fs::write(&trial, []))
            .and_then(|()| fs::remove_file(&trial))
            .map_err(|error| {
                anyhow!("cannot write to {}: {error}; check --backup-dir", self.folder.display())
            })?;
        tokio::spawn(async move {
            loop {
                if let Err(error) = self.back_up(today()).await {
                    tracing::error!(%error, "today's backup is not made; will retry in ten minutes");
                }
                tokio::time::sleep(LOOK_EVERY).await;
            }
        });
        Ok(())
    }

    /// Old ones go only once the new one is whole.
    async fn back_up(&self, day: Date) -> Result<()> {
        let extension = if self.store.is_sqlite() { "db" } else { "dump" };
        let file = self.folder.join(format!("{PREFIX}{day}.{extension}"));
        if file.exists() {
            return Ok(());
        }
        let unfinished = self.unfinished(day);
        backup::write(&self.store, &self.location, &unfinished).await?;
        fs::rename(unfinished, &file)?;
        let backups = dated_files(&self.folder, extension, day)?;
        let abandoned = dated_files(&self.folder, UNFINISHED, day)?;
        backups.iter().skip(self.kept - 1).chain(&abandoned).try_for_each(fs::remove_file)?;
        tracing::info!(file = %file.display(), "made today's backup");
        Ok(())
    }

    /// Pods may share the folder.
    fn unfinished(&self, day: Date) -> PathBuf {
        let own = hex::encode(&system_entropy()[..4]);
        self.folder.join(format!("{PREFIX}{day}.{own}.{UNFINISHED}"))
    }
}

fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

/// Those of earlier days, the newest first. Files of other names are the operator's own.
fn dated_files(folder: &Path, extension: &str, before: Date) -> Result<Vec<PathBuf>> {
    let is_ours = |path: &PathBuf| {
        let name = path.file_name().and_then(|name| name.to_str()?.strip_prefix(PREFIX));
        name.and_then(|name| name.split_once('.')).is_some_and(|(day, rest)| {
            let is_kind = rest == extension || extension == UNFINISHED && rest.ends_with(".part");
            is_kind && day.parse::<Date>().is_ok_and(|it| it < before && it.to_string() == day)
        })
    };
    let entries = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut files: Vec<_> = entries.filter(is_ours).collect();
    files.sort_by(|a, b| b.cmp(a));
    Ok(files)
}
