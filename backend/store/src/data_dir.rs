//! The folder that holds the SQLite database and the admin token.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::system_entropy;

pub struct DataDir(PathBuf);

impl DataDir {
    pub fn locate(chosen: Option<&Path>) -> Result<DataDir> {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "kickabout")?.data_dir().into());
        let path = chosen.map(PathBuf::from).or_else(platform);
        Ok(DataDir(path.context("this account has no data folder; name one with --data-dir")?))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// The path of a file in the folder, which is created if it is missing, and can be written.
    pub fn writable_file(&self, name: &str) -> Result<PathBuf> {
        let path = self.file(name);
        fs::create_dir_all(&self.0)
            .and_then(|()| open_private(&path))
            .map_err(|error| self.unwritable(&error))?;
        Ok(path)
    }

    /// The admin token, made on first use, and the file that holds it.
    pub fn admin_token(&self) -> Result<(String, PathBuf)> {
        let path = self.writable_file("admin-token")?;
        let mut token = fs::read_to_string(&path).map_err(|error| self.unwritable(&error))?;
        if token.trim().is_empty() {
            token = hex::encode(system_entropy());
            open_private(&path)
                .and_then(|mut file| writeln!(file, "{token}").and_then(|()| file.sync_all()))
                .map_err(|error| self.unwritable(&error))?;
        }
        // Windows editors put a byte order mark in front.
        Ok((token.trim_start_matches('\u{feff}').trim().into(), path))
    }

    fn unwritable(&self, error: &io::Error) -> anyhow::Error {
        let folder = self.0.display();
        anyhow!("cannot write to the data folder {folder}: {error}; choose another with --data-dir")
    }
}

fn open_private(path: &Path) -> io::Result<fs::File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}
