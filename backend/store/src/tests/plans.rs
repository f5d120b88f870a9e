//! No figure, suggestion or export reads a whole table or index, by each database's own plan.

#[path = "../../../../xtask/src/history_bench/fill.rs"]
mod fill;

use futures_util::TryStreamExt;
use serde_json::json;
use sqlx::AssertSqlSafe;

use super::queries::filter;
use crate::sql::{Pool, Row, Statement, sql};
use crate::testing::{Kind, on_each_database, reads_of, with_store};
use crate::{Store, export};

/// The benchmark's history leaves these empty, and reading nothing is then the best plan.
const EMPTY: [&str; 4] = ["match_holders", "match_programs", "match_events", "match_seats"];

/// SQLite has no statistics here, and so plans alike at any size. PostgreSQL needs enough matches
/// to prefer an index for a page of 500.
async fn fill(store: &Store) {
    match &store.pool {
        Pool::Sqlite(pool) => {
            let numbers =
                "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 100)
                           SELECT n FROM up";
            let text = fill::statements(numbers, |hex| format!("x'{hex}'"));
            sqlx::raw_sql(AssertSqlSafe(text)).execute(pool).await.unwrap();
        }
        Pool::Postgres(pool) => {
            let numbers = "SELECT generate_series(CAST(20000 AS BIGINT), 1, -1) * 10 + 42 AS n";
            let text = fill::statements(numbers, |hex| format!("decode('{hex}', 'hex')"));
            let unsummed = "ALTER TABLE match_players DISABLE TRIGGER add_to_sums";
            for text in [unsummed, &text, "ANALYZE"] {
                sqlx::raw_sql(AssertSqlSafe(text)).execute(pool).await.unwrap();
            }
        }
    }
}

/// The steps of a plan that read more as history grows.
async fn whole_reads(store: &Store, Statement { text, params }: Statement) -> Vec<String> {
    let (explain, column) = if store.is_sqlite() {
        ("EXPLAIN QUERY PLAN", "detail")
    } else {
        ("EXPLAIN", "QUERY PLAN")
    };
    let statement = Statement { text: format!("{explain} {text}"), params };
    let steps: Vec<String> = store.fetch_as(statement, |row: &Row| row.get(column)).await.unwrap();
    let is_subquery = |name: &str| {
        ["CO-ROUTINE", "MATERIALIZE"].iter().any(|how| steps.contains(&format!("{how} {name}")))
    };
    let is_whole = |&(place, step): &(usize, &String)| {
        if let Some(scanned) = step.strip_prefix("SCAN ") {
            return !is_subquery(scanned);
        }
        if store.is_sqlite() {
            // A game is much of history.
            return step.contains("AUTOMATIC") || step.contains("(game=?)");
        }
        let has_bounds = steps.get(place + 1).is_some_and(|next| next.contains("Index Cond"));
        let is_walk = step.contains("Scan using") || step.contains("Scan Backward using");
        let is_empty = EMPTY.iter().any(|table| step.contains(table));
        !is_empty && (step.contains("Seq Scan") || is_walk && !has_bounds)
    };
    steps.iter().enumerate().filter(is_whole).map(|(_, step)| format!("{step} in {text}")).collect()
}

async fn each_query_keeps_to_an_index(kind: Kind) {
    with_store(kind, async |store| {
        fill(&store).await;
        let now = fill::NEWEST_MS;
        let reads = reads_of(async {
            for mut params in [
                json!({}),
                json!({"game": "volleyball", "bots": "false"}),
                json!({"player": "p42"}),
                json!({"room": "R10042"}),
            ] {
                params["from"] = "2026-12-21".into();
                params["tz"] = "Europe/Oslo".into();
                let filter = filter(params);
                store.activity(&filter, now).await.unwrap();
                store.edges(&filter, now).await.unwrap();
                store.connections(&filter, now).await.unwrap();
                store.returning(&filter, now).await.unwrap();
            }
            let called = async |name| store.players_called(name).await.unwrap().pop().unwrap();
            let pair = [called("Player 42").await, called("p295").await];
            store.head_to_head(&filter(json!({"game": "cards"})), pair, now).await.unwrap();
            assert!(!store.suggest_players("play 42").await.unwrap().is_empty());
            let hours = filter(json!({"from": "2026-12-24 18:00"}));
            assert!(
                export::players_csv(store.clone(), hours)
                    .try_next()
                    .await
                    .unwrap()
                    .unwrap()
                    .matches
                    > 0
            );
        })
        .await;
        let mut found = Vec::new();
        for read in reads {
            found.extend(whole_reads(&store, read).await);
        }
        assert!(found.is_empty(), "{}", found.join("\n\n"));
        let careless = sql("SELECT * FROM match_players WHERE score = 3");
        assert_eq!(whole_reads(&store, careless).await.len(), 1);
    })
    .await;
}

on_each_database!(each_query_keeps_to_an_index);
