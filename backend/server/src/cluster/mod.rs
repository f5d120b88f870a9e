//! Many pods on one PostgreSQL: who has which room, and how the others reach it. A server on SQLite
//! never enters this module, and no message of a room that is on its own pod does.

mod address;
mod admin;
mod claims;
mod hop;
mod keeper;
mod routing;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use kickabout_core::abilities::Abilities;
use subtle::ConstantTimeEq;
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::timeout;

pub use self::address::PeerAddress;
use self::claims::Claims;
pub use self::hop::{Introduction, PREFIX, refusal_header};
use self::keeper::Keeper;
pub use self::routing::{Place, hide_the_time};
use crate::restoring::Restorer;
use crate::runner::Handle;
use kickabout_store::{Pod, Pods, Store};

/// The database has few connections, and other queries must find one free.
const LOOKUPS_AT_ONCE: usize = 3;
const LEAVING_PATIENCE: Duration = Duration::from_millis(500);

pub struct Cluster {
    store: Store,
    pods: Pods,
    runners: Handle,
    restorer: Restorer,
    secret: String,
    abilities: Abilities,
    address: String,
    http: reqwest::Client,
    /// Held from a claim until its room is on a shard.
    claims: tokio::sync::Mutex<Claims>,
    /// Held while bans change, so that a list which was read earlier undoes none.
    bans: tokio::sync::Mutex<()>,
    lookups: Semaphore,
    /// As last read from the database.
    others: Mutex<Vec<Pod>>,
}

/// A pod's place in the cluster, which it gives up on stopping.
pub struct Membership {
    pub cluster: Arc<Cluster>,
    keeper: JoinHandle<()>,
}

impl Membership {
    /// Takes a lease, and if there is no other pod, every room.
    pub async fn join(
        pods: Pods,
        restorer: Restorer,
        address: String,
        lease_seconds: u32,
    ) -> Result<Membership> {
        let secret = pods.agree_on_secret(&hex::encode(kickabout_store::system_entropy())).await?;
        let http = hop::client()?;
        let ((claims, bans, others), lookups) =
            (Default::default(), Semaphore::new(LOOKUPS_AT_ONCE));
        let cluster = Arc::new(Cluster {
            store: restorer.store.clone(),
            pods,
            runners: restorer.runners.clone(),
            abilities: Abilities::of(&restorer.games),
            restorer,
            secret,
            address,
            http,
            claims,
            bans,
            lookups,
            others,
        });
        let keeper = Keeper::start(cluster.clone(), lease_seconds).await?;
        Ok(Membership { cluster, keeper: tokio::spawn(keeper.run()) })
    }

    /// Call once every room is saved. Others may then claim them at once.
    pub async fn leave(self) {
        self.keeper.abort();
        let end = async {
            let Some(lease) = self.cluster.claims.lock().await.lease.take() else { return true };
            self.cluster.pods.end_lease(&lease).await.is_ok()
        };
        if timeout(LEAVING_PATIENCE, end).await != Ok(true) {
            tracing::warn!("this pod's rooms stay its own until another finds that it has gone");
        }
    }
}

impl Cluster {
    pub fn is_secret(&self, shown: &[u8]) -> bool {
        shown.ct_eq(self.secret.as_bytes()).into()
    }

    fn others(&self) -> MutexGuard<'_, Vec<Pod>> {
        self.others.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
