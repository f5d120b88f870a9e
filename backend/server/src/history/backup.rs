//! `history backup` and `history restore`.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use indicatif::{HumanBytes, ProgressBar, ProgressFinish};
use percent_encoding::percent_decode_str;
use tokio::process::Command;

use super::{print, write_new_file};
use kickabout_store::{Location, Purpose, Store};

/// A backup must not let its holder pass for a pod. The next server makes a new secret.
const DUMP: [&str; 2] = ["--format=custom", "--exclude-table-data=pod_secret"];
const RESTORE: [&str; 3] = ["--single-transaction", "--no-owner", "--no-privileges"];

pub async fn run(store: &Store, location: &Location, path: &Path) -> Result<()> {
    let spinner =
        ProgressBar::new_spinner().with_message("Copying").with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    write(store, location, path).await?;
    drop(spinner);
    print(&format!("Wrote {}, {}.", path.display(), HumanBytes(path.metadata()?.len())))
}

pub async fn write(store: &Store, location: &Location, path: &Path) -> Result<()> {
    write_new_file(path, async |_| {
        if store.is_sqlite() {
            return Ok(store.copy_sqlite_to(path).await?);
        }
        run_tool("pg_dump", &[&DUMP[..], &["--file"]].concat(), path, location).await
    })
    .await
}

pub async fn restore(location: &Location, path: &Path) -> Result<()> {
    if !location.is_postgres() {
        let aside = Store::restore_sqlite(location, path).await?;
        let aside =
            aside.map(|aside| format!(" The database before it is now {}.", aside.display()));
        return print(&format!("Restored {}.{}", path.display(), aside.unwrap_or_default()));
    }
    let store = Store::open(location, Purpose::BackUp).await?;
    let is_empty = store.is_empty().await;
    store.close().await;
    ensure!(
        is_empty?,
        "that database is in use or has tables; restore into a new one, and point --database-url at it"
    );
    run_tool("pg_restore", &RESTORE, &std::path::absolute(path)?, location).await?;
    print(&format!("Restored {}.", path.display()))
}

/// The file follows the flags.
async fn run_tool(tool: &str, flags: &[&str], file: &Path, location: &Location) -> Result<()> {
    // Other users of the machine can read a command line, but not an environment.
    let (url, password) = split_password(location.database_url.as_deref().unwrap_or("").trim());
    let mut command = Command::new(tool);
    command.args(["--no-password", "--dbname", &url]).args(flags).arg(file).stdin(Stdio::null());
    command.envs(password.map(|password| ("PGPASSWORD", password))).kill_on_drop(true);
    match command.status().await {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(
            "{tool} is not on PATH; where it is, run: {tool} --dbname {} {} {}",
            quoted(&url),
            flags.join(" "),
            quoted(&file.to_string_lossy())
        ),
        status => ensure!(status?.success(), "{tool} failed, so nothing was written"),
    }
    Ok(())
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
    percent_decode_str(text).decode_utf8_lossy().into()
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
