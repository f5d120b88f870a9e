//! Keeps this pod's lease, and watches those of the others.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::Cluster;
use super::claims::Claims;
use crate::telemetry::METRICS;
use kickabout_core::abilities::Abilities;
use kickabout_core::lease::Lease;
use kickabout_core::shard::{LeaseState, Trigger};
use kickabout_store::{LeaseLine, Pod, random_id};
use kickabout_transport::meters::Seldom;

/// At each step. Rooms that nobody has come back to must still end their matches, and expire.
const ORPHANS_AT_ONCE: i64 = 100;
const PROBE_PATIENCE: Duration = Duration::from_millis(200);

pub(super) struct Keeper {
    cluster: Arc<Cluster>,
    period_ms: i64,
    started: Instant,
    id: String,
    /// The lease has been written, and the shards play under it.
    begun: bool,
    lease: Lease,
    line: Option<LeaseLine>,
    takes_rooms: bool,
    /// What the shards were last told that every pod can run.
    shared: Abilities,
    /// Work that may be slow, and so must not hold up a renewal.
    chores: Option<JoinHandle<()>>,
}

impl Keeper {
    pub async fn start(cluster: Arc<Cluster>, seconds: u32) -> Result<Keeper> {
        let period_ms = i64::from(seconds) * 1000;
        let mut keeper = Keeper {
            shared: cluster.abilities.clone(),
            cluster,
            period_ms,
            started: Instant::now(),
            id: random_id(),
            begun: false,
            lease: Lease::new(period_ms as f64, 0.0),
            line: None,
            takes_rooms: true,
            chores: None,
        };
        keeper.step().await?;
        let cluster = &keeper.cluster;
        cluster.share_bans().await?;
        while cluster.others().is_empty() && cluster.adopt_orphans(ORPHANS_AT_ONCE).await? > 0 {}
        Ok(keeper)
    }

    pub async fn run(mut self) {
        let duration = |ms| Duration::from_secs_f64(ms / 1000.0);
        loop {
            sleep(duration(self.lease.step_ms())).await;
            let stepped = timeout(duration(self.lease.patience_ms()), self.step()).await;
            if let Err(error) = stepped.context("it does not answer").flatten() {
                static WARNING: Seldom = Seldom::every_minutes(1);
                if WARNING.is_due() {
                    tracing::warn!(%error, "the lease cannot be renewed; play goes on");
                }
                self.lease.failed();
            } else if self.chores.as_ref().is_none_or(JoinHandle::is_finished) {
                let (cluster, adopts) = (self.cluster.clone(), self.takes_rooms);
                self.chores = Some(tokio::spawn(async move { cluster.do_chores(adopts).await }));
            }
        }
    }

    /// The connection is kept only by a step that succeeds.
    async fn step(&mut self) -> Result<()> {
        let cluster = self.cluster.clone();
        let mut line = match self.line.take() {
            Some(line) => line,
            None => cluster.pods.lease_line(&self.id).await?,
        };
        if !self.begun {
            self.begin(&mut line).await?;
        }
        // A pod that is stopping keeps its lease until its rooms are saved.
        let takes_rooms = cluster.runners.takes_rooms().await;
        if self.lease.needs_renewal(self.now_ms()) || takes_rooms != self.takes_rooms {
            line.renew(self.period_ms, takes_rooms).await?;
            self.lease.renewed(self.now_ms());
            self.takes_rooms = takes_rooms;
        }
        let (mut pods, database_time) = line.look().await?;
        if pods.extract_if(.., |pod| pod.id == self.id).count() == 0 {
            tracing::warn!("this pod's lease was ended, so its rooms have passed to others");
            METRICS.deposals.increment(1);
            (self.id, self.begun) = (random_id(), false);
            return self.step_down().await;
        }
        self.line = Some(line);
        // By the time just read, since the statement could wait out an outage before it runs.
        if self.lease.answered(self.now_ms()) && pods.iter().any(|p| p.expires_at < database_time) {
            cluster.pods.end_leases_expired_by(database_time).await?;
        }
        let mut others = Vec::new();
        for pod in pods {
            let is_predecessor = pod.address == cluster.address
                && (!pod.connected || pod.expires_at < database_time);
            if is_predecessor || has_died(&pod).await {
                cluster.pods.end_lease(&pod.id).await?;
            } else {
                others.push(pod);
            }
        }
        static WARNING: Seldom = Seldom::every_minutes(1);
        if others.iter().any(|pod| pod.address == cluster.address) && WARNING.is_due() {
            let address = &cluster.address;
            tracing::warn!(address, "two pods give one address; set --peer-addr on each");
        }
        let shared = (others.iter())
            .fold(cluster.abilities.clone(), |shared, pod| shared.shared_with(&pod.abilities));
        if shared != self.shared {
            tracing::info!(%shared, "new matches use what every live pod can run");
            // Shards that have stopped need not know.
            let _ = cluster.runners.tell_all(|| Trigger::SharedAbilities(shared.clone())).await;
            self.shared = shared;
        }
        METRICS.pods.set(others.len() as f64 + 1.0);
        *cluster.others() = others;
        Ok(())
    }

    async fn begin(&mut self, line: &mut LeaseLine) -> Result<()> {
        line.begin(&self.cluster.address, self.period_ms, &self.cluster.abilities).await?;
        // No claim is under way, and none under the last lease is left on a shard.
        let mut claims = self.cluster.claims.lock().await;
        self.step_down().await?;
        self.cluster.restorer.writer.write_under(&self.id);
        self.cluster.runners.tell_all(|| Trigger::Lease(LeaseState::Held)).await?;
        *claims = Claims::under(Some(self.id.clone()));
        (self.begun, self.takes_rooms) = (true, true);
        Ok(())
    }

    /// Afterwards the shards are empty, and all that they wrote has reached the writer.
    async fn step_down(&self) -> Result<()> {
        self.cluster.runners.tell_all(|| Trigger::Lease(LeaseState::Lost)).await?;
        Ok(())
    }

    fn now_ms(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }
}

/// Its process is gone if the database has lost it and its port is closed. Either alone could be the
/// network. A node that dies shows neither, and its lease must run out.
async fn has_died(pod: &Pod) -> bool {
    !pod.connected
        && timeout(PROBE_PATIENCE, TcpStream::connect(&pod.address))
            .await
            .is_ok_and(|probe| probe.is_err_and(|e| e.kind() == ErrorKind::ConnectionRefused))
}

impl Cluster {
    async fn do_chores(&self, adopts: bool) {
        let chores = async {
            self.adopt_orphans(if adopts { ORPHANS_AT_ONCE } else { 0 }).await?;
            if !self.others().is_empty() {
                self.share_bans().await?;
            }
            anyhow::Ok(())
        };
        if let Err(error) = chores.await {
            tracing::debug!(%error, "rooms without an owner must wait");
        }
    }
}
