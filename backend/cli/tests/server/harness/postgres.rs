//! Databases on the PostgreSQL server that `cargo xtask test` starts.

use std::hash::{BuildHasher, RandomState};

use sqlx::{AssertSqlSafe, Connection, PgConnection};

/// Makes two tests of each function that takes a `Kind`.
macro_rules! on_each_database {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn on_sqlite() {
                super::$test(super::Kind::Sqlite).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn on_postgres() {
                super::$test(super::Kind::Postgres).await;
            }
        }
    )*};
}
pub(crate) use on_each_database;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

impl Kind {
    /// `None` for the server's own SQLite file.
    pub async fn fresh_url(self) -> Option<String> {
        match self {
            Kind::Sqlite => None,
            Kind::Postgres => Some(fresh_postgres_url().await),
        }
    }
}

/// The URL of a new, empty database.
pub async fn fresh_postgres_url() -> String {
    let server = std::env::var("KICKABOUT_TEST_POSTGRES").expect("a PostgreSQL for tests");
    let name = format!("kickabout_test_{:x}", RandomState::new().hash_one(&server));
    let mut admin = PgConnection::connect(&server).await.unwrap();
    let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
    sqlx::raw_sql(create).execute(&mut admin).await.unwrap();
    let mut url = reqwest::Url::parse(&server).unwrap();
    url.set_path(&name);
    url.into()
}
