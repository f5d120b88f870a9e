//! `serve --retention-days` and `--club-idle-days`.

use std::time::Duration;

use crate::Store;
use crate::dates::now_ms;

const EVERY: Duration = Duration::from_secs(60 * 60);
const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// Small batches with rests between them, so that running matches get their turn to write.
const BATCH: u32 = 200;
const REST: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub enum Expiring {
    Matches,
    Clubs,
}

/// Deletes those that ended or were last used more than `days` ago, now and then every hour.
pub async fn prune_hourly(store: Store, what: Expiring, days: u32) {
    let name = format!("{what:?}").to_lowercase();
    loop {
        match prune(&store, what, now_ms() - i64::from(days) * DAY_MS).await {
            Ok(0) => {}
            Ok(count) => tracing::info!(count, days, "deleted old {name}"),
            Err(error) => {
                tracing::warn!(%error, "cannot delete old {name}; will retry in an hour")
            }
        }
        tokio::time::sleep(EVERY).await;
    }
}

async fn prune(store: &Store, what: Expiring, before: i64) -> sqlx::Result<u64> {
    let mut total = 0;
    loop {
        let deleted = match what {
            Expiring::Matches => store.prune(before, BATCH).await?,
            Expiring::Clubs => store.expire_clubs(before, BATCH).await?,
        };
        total += deleted;
        if deleted < BATCH.into() {
            return Ok(total);
        }
        tokio::time::sleep(REST).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Filter;
    use crate::testing::{Kind, on_each_database, record, save, with_store};

    async fn it_goes_on_past_the_first_batch(kind: Kind) {
        with_store(kind, async |store| {
            let old = i64::from(BATCH) + 5;
            let ended = |time: i64| record(&time.to_string()).ended_at(time).bot(0, false).build();
            save(&store, (0..old + 2).map(ended)).await;
            assert_eq!(prune(&store, Expiring::Matches, old).await.unwrap(), old as u64);
            assert_eq!(store.count_matches(&Filter::default()).await.unwrap(), 2);
        })
        .await;
    }

    on_each_database!(it_goes_on_past_the_first_batch);
}
