//! Databases on the PostgreSQL server that `cargo xtask test` starts.

use std::hash::{BuildHasher, RandomState};

use sqlx::{AssertSqlSafe, Connection, PgConnection};

/// The URL of a new, empty database, or `None` where there is no server for tests.
pub async fn fresh_postgres_url() -> Option<String> {
    let server = std::env::var("KICKABOUT_TEST_POSTGRES").ok().filter(|url| !url.is_empty())?;
    let name = format!("kickabout_test_{:x}", RandomState::new().hash_one(&server));
    let mut admin = PgConnection::connect(&server).await.unwrap();
    let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
    sqlx::raw_sql(create).execute(&mut admin).await.unwrap();
    let mut url = reqwest::Url::parse(&server).unwrap();
    url.set_path(&name);
    Some(url.into())
}
