//! `history backup`.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use indicatif::{HumanBytes, ProgressBar, ProgressFinish};
use tokio::process::Command;

use super::{print, write_new_file};
use crate::settings::StorageArgs;
use kickabout_store::Store;

/// A backup must not let its holder pass for a pod. The next server makes a new secret.
const LEAVE_OUT_SECRET: &str = "--exclude-table-data=pod_secret";

pub async fn run(store: &Store, storage: &StorageArgs, path: &Path) -> Result<()> {
    let spinner =
        ProgressBar::new_spinner().with_message("Copying").with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    write_new_file(path, async |file| {
        let Some(url) = storage.database_url.as_deref().filter(|_| !store.is_sqlite()) else {
            return Ok(store.copy_sqlite_to(path).await?);
        };
        // Other users of the machine can read a command line, but not an environment.
        let (url, password) = split_password(url.trim());
        let mut dump = Command::new("pg_dump");
        dump.args(["--format=custom", LEAVE_OUT_SECRET, "--no-password", "--dbname", &url]).stdout(file.try_clone()?);
        match dump.envs(password.map(|password| ("PGPASSWORD", password))).status().await {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!(
                "pg_dump is not on PATH; where it is, run: pg_dump --format=custom {LEAVE_OUT_SECRET} --file {} --dbname {}",
                quoted(&path.to_string_lossy()),
                quoted(&url)
            ),
            status => ensure!(status?.success(), "pg_dump failed, so there is no backup"),
        }
        Ok(())
    })
    .await?;
    drop(spinner);
    print(&format!("Wrote {}, {}.", path.display(), HumanBytes(path.metadata()?.len())))
}

fn quoted(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// The URL without its password, which may be before the host or in the query.
fn split_password(url: &str) -> (String, Option<String>) {
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    let (mut url, mut password) = (address.to_owned(), None);
    if let Some((scheme, rest)) = address.split_once("://")
        && let Some((account, place)) = rest.rsplit_once('@')
        && let Some((user, secret)) = account.split_once(':')
    {
        (url, password) = (format!("{scheme}://{user}@{place}"), Some(unescape(secret)));
    }
    let mut separator = '?';
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        match &*unescape(name) {
            "password" => password = Some(unescape(&value.replace('+', " "))),
            _ => url += &format!("{}{pair}", std::mem::replace(&mut separator, '&')),
        }
    }
    (url, password)
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| hex::decode(digits).ok()) {
            Some(byte) => bytes.extend(byte.into_iter().chain(piece[2..].bytes())),
            None => bytes.extend(format!("%{piece}").bytes()),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_password_leaves_the_url_wherever_it_is() {
        for (url, bare, password) in [
            ("postgres://db:5432/k", "postgres://db:5432/k", None),
            ("postgres://ada@db:5432/k", "postgres://ada@db:5432/k", None),
            ("postgres://ada:p%40s:@%C3%A9%@db/k", "postgres://ada@db/k", Some("p@s:@é%")),
            (
                "postgres://db/k?password=a%26b&sslmode=require",
                "postgres://db/k?sslmode=require",
                Some("a&b"),
            ),
        ] {
            assert_eq!(split_password(url), (bare.into(), password.map(String::from)));
        }
    }
}
