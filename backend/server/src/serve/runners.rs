//! Starts a thread for each shard.

use std::collections::BTreeSet;
use std::net::UdpSocket;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use kickabout_core::RoomCode;
use kickabout_core::club::AllowedUrls;
use kickabout_core::identity::TokenKey;
use kickabout_core::joining::RoomLookup;
use kickabout_core::limits::{Limit, Limiter};
use kickabout_core::records::{Batch, ClubChange};
use kickabout_core::shard::{AdminAct, Settings, Shard};
use kickabout_game::Registry;
use kickabout_store::{Store, Writer, WriterHandle};
use kickabout_transport::udp::Port;
use kickabout_transport::udp::webtransport::WebTransport;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::runner::{Handle, Runner, Searches, Shared};
use crate::settings::ServeArgs;
use crate::telemetry::METRICS;

/// Each busy thread wakes for the port, so more than are needed cost a little.
const MAX_DEFAULT_THREADS: usize = 8;
const RECOUNT_EVERY: Duration = Duration::from_secs(60);

pub struct Runners {
    pub handle: Handle,
    /// Ends once every runner has stopped and all is written.
    pub writing: JoinHandle<()>,
    pub writer: WriterHandle,
    pub lookups: mpsc::UnboundedReceiver<Box<RoomLookup>>,
    pub webtransport: Option<Arc<WebTransport>>,
}

pub fn start(
    args: &ServeArgs,
    (games, token_key): (&Registry, TokenKey),
    udp: Option<UdpSocket>,
    store: Store,
    limiter: &Arc<Limiter>,
    epoch: Instant,
) -> Result<Runners> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let shards = args.threads.map_or(cores.min(MAX_DEFAULT_THREADS), usize::from);
    let settings = Settings {
        games: games.clone(),
        room_idle_ms: f64::from(args.room_idle_minutes) * 60_000.0,
        max_rooms: limiter.limits().get(Limit::Rooms).map_or(usize::MAX, |most| most as usize),
        udp: udp.is_some(),
        webtransport: args.webtransport,
        quick_play: args.quick_play,
        guests_create: args.sign_in.guests_create(),
        webhook_urls: AllowedUrls(args.webhook_allow.clone()),
        token_key,
        shards,
    };
    let (handle, inboxes) = Handle::new(shards)?;
    let mut webtransport = None;
    if let Some(udp) = udp.as_ref().filter(|_| args.webtransport) {
        let (shared, greeter) = WebTransport::new(udp, args.certificate_seconds)?;
        let runners = handle.clone();
        tokio::spawn(greeter.run((limiter.clone(), epoch), move |owner, peer| {
            let runners = runners.clone();
            async move { runners.add_peer(owner, peer).await }
        }));
        webtransport = Some(shared);
    }
    let share = |udp| Port::share(&udp, handle.doorbells(), webtransport.clone());
    let ports = udp.map(share).transpose()?;
    let mut ports = ports.into_iter().flatten();
    let runners = handle.clone();
    let (deletions, deleted) = watch::channel(());
    tokio::spawn(count_clubs(store.clone(), limiter.clone(), deleted));
    let (writer, writing) = Writer::spawn(store, move |batch, taken| {
        if batch.rooms.values().any(|writes| matches!(writes.club, Some(ClubChange::Deleted(_)))) {
            deletions.send_replace(());
        }
        report(runners.clone(), batch, taken)
    });
    let searches = Searches::new(handle.clone());
    let (writer_handle, (lookups, to_pursue)) = (writer.handle(), mpsc::unbounded_channel());
    let shared = Arc::new(Shared { handle: handle.clone(), writer, searches, lookups, epoch });
    for (index, inbox) in inboxes.into_iter().enumerate() {
        let runner =
            Runner::new(Shard::new(index, settings.clone()), inbox, ports.next(), shared.clone())?;
        std::thread::Builder::new().name(format!("runner-{index}")).spawn(|| runner.run())?;
    }
    Ok(Runners { handle, writing, writer: writer_handle, lookups: to_pursue, webtransport })
}

/// Tells the shards what has been stored.
async fn report(runners: Handle, batch: Batch, taken: BTreeSet<RoomCode>) {
    for record in batch.results() {
        METRICS.matches(record.game.id(), record.result.reason).increment(1);
    }
    for (room, trigger) in batch.receipts() {
        runners.send(room, trigger).await;
    }
    for room in taken {
        tracing::warn!(%room, "a new room is closed, since another pod or a club has its code");
        let _ = runners.administer(AdminAct::CloseRoom(room)).await;
    }
}

/// The limit on clubs is for all pods, and a shard cannot ask the database.
async fn count_clubs(store: Store, limiter: Arc<Limiter>, mut deletions: watch::Receiver<()>) {
    loop {
        if let Ok(count) = store.count_clubs().await {
            limiter.set_club_count(count.try_into().unwrap_or(u32::MAX));
        }
        if let Ok(Err(_)) = timeout(RECOUNT_EVERY, deletions.changed()).await {
            return;
        }
    }
}
