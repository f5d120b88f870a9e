//! Runs bots' searches away from the tick, a few at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::Handle;
use kickabout_core::effect::Search;
use kickabout_core::records::MatchKey;
use kickabout_core::shard::Trigger;

pub struct Searches {
    /// One core is left for the tick. A match has one search waiting at most, which bounds the line.
    cores: Arc<Semaphore>,
    runner: Handle,
    runtime: tokio::runtime::Handle,
}

impl Searches {
    pub fn new(runner: Handle) -> Searches {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let cores = Arc::new(Semaphore::new((cores - 1).max(1)));
        Searches { cores, runner, runtime: tokio::runtime::Handle::current() }
    }

    /// Those that run, and those in line. Each holds the semaphore's `Arc`.
    pub fn waiting(&self) -> usize {
        Arc::strong_count(&self.cores) - 1
    }

    pub fn submit(&self, key: MatchKey, search: Search) {
        let (cores, runner) = (self.cores.clone(), self.runner.clone());
        self.runtime.spawn(async move {
            let _core = cores.acquire().await;
            match tokio::task::spawn_blocking(search).await {
                Ok(found) => runner.send(key.room, Trigger::Searched(key, found)).await,
                Err(error) => tracing::error!(%error, "a bot's search failed"),
            }
        });
    }
}
