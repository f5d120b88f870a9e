//! A database for one test, and the ways to reach it: a server, the command line, and SQL.

use std::path::PathBuf;
use std::process::Stdio;

use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;
use tokio::process::Command;

use crate::harness::{Kind, Server};

pub struct Database {
    pub url: String,
    pub folder: TempDir,
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

/// The same code on a connection of either kind.
macro_rules! connected {
    ($url:expr, $query:expr, $run:ident) => {
        if $url.starts_with("sqlite:") {
            $query.$run(&mut SqliteConnection::connect($url).await.unwrap()).await.unwrap()
        } else {
            $query.$run(&mut PgConnection::connect($url).await.unwrap()).await.unwrap()
        }
    };
}

impl Database {
    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database { url: format!("sqlite:{}", folder.path().join("kickabout.db").display()), folder }
    }

    pub async fn of(kind: Kind) -> Database {
        let sqlite = Database::sqlite();
        Database { url: kind.fresh_url().await.unwrap_or(sqlite.url), folder: sqlite.folder }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub async fn serve(&self) -> Server {
        Server::start(&["--database-url", &self.url]).await
    }

    /// `kickabout history`, in the test's folder.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kickabout"));
        command.arg("history").args(args).env("KICKABOUT_DATABASE_URL", &self.url);
        command.current_dir(self.folder.path()).stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    pub async fn run(&self, args: &[&str]) -> Run {
        let output = self.command(args).output().await.unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { code: output.status.code().unwrap(), out, errors }
    }

    /// The output of a command that must succeed.
    pub async fn text(&self, args: &[&str]) -> String {
        let Run { code, out, errors } = self.run(args).await;
        assert_eq!(code, 0, "{args:?} on {}: {out}{errors}", self.url);
        out
    }

    pub async fn json(&self, args: &[&str]) -> Value {
        self.text(&[args, &["--json"]].concat()).await.parse().unwrap()
    }

    /// The message of a command that must fail.
    pub async fn refusal(&self, args: &[&str]) -> String {
        let Run { code, errors, .. } = self.run(args).await;
        assert!(matches!(code, 1 | 2), "{args:?} gave {code}: {errors}");
        errors
    }

    pub async fn change(&self, statement: &str) {
        let text = format!("{statement} RETURNING 1");
        let rows: Vec<(i32,)> =
            connected!(&self.url, sqlx::query_as(AssertSqlSafe(&*text)), fetch_all);
        assert!(!rows.is_empty(), "{statement} changed nothing");
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let text = format!("SELECT COUNT(*) FROM {rows}");
        connected!(&self.url, sqlx::query_scalar(AssertSqlSafe(&*text)), fetch_one)
    }

    pub async fn log(&self, id: &str) -> Vec<u8> {
        let text = "SELECT log FROM match_logs WHERE match_id = $1";
        connected!(&self.url, sqlx::query_scalar(text).bind(id), fetch_one)
    }

    pub async fn set_log(&self, id: &str, log: &[u8]) {
        let text = "UPDATE match_logs SET log = $2 WHERE match_id = $1 RETURNING match_id";
        let _: String =
            connected!(&self.url, sqlx::query_scalar(text).bind(id).bind(log), fetch_one);
    }
}
