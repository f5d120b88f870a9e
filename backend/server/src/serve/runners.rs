//! Starts a thread for each shard.

use std::net::UdpSocket;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::cli::ServeArgs;
use crate::limits::{Limit, Limits};
use crate::runner::{Handle, Runner, Shared};
use crate::searches::Searches;
use crate::shard::{Quest, Settings, Shard};
use crate::store::{Fence, Store, Writer};
use crate::udp::{Peers, Port};

/// Each busy thread wakes for the port, so more than are needed cost a little.
const MAX_DEFAULT_THREADS: usize = 8;

pub struct Runners {
    pub handle: Handle,
    /// Ends once every runner has stopped and all is written.
    pub writing: JoinHandle<()>,
    pub fence: Fence,
    pub quests: mpsc::UnboundedReceiver<Quest>,
}

pub fn start(
    args: &ServeArgs,
    udp: Option<UdpSocket>,
    store: Store,
    limits: &Limits,
    epoch: Instant,
) -> Result<Runners> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let shards = args.threads.map_or(cores.min(MAX_DEFAULT_THREADS), usize::from);
    let settings = Settings {
        room_idle_ms: f64::from(args.room_idle_minutes) * 60_000.0,
        max_rooms: limits.get(Limit::Rooms).map_or(usize::MAX, |most| most as usize),
        udp: udp.is_some(),
        shards,
    };
    let (handle, inboxes) = Handle::new(shards)?;
    let ports = udp.map(|udp| Port::share(&udp, handle.doorbells())).transpose()?;
    let mut peers = ports.into_iter().flatten().map(Peers::new);
    let (writer, writing) = Writer::spawn(store, handle.clone());
    let searches = Searches::new(handle.clone());
    let (fence, (quests, to_pursue)) = (writer.fence(), mpsc::unbounded_channel());
    let shared = Arc::new(Shared { handle: handle.clone(), writer, searches, quests, epoch });
    for (index, inbox) in inboxes.into_iter().enumerate() {
        let runner = Runner::new(Shard::new(index, settings), inbox, peers.next(), shared.clone())?;
        std::thread::Builder::new().name(format!("runner-{index}")).spawn(|| runner.run())?;
    }
    Ok(Runners { handle, writing, fence, quests: to_pursue })
}
