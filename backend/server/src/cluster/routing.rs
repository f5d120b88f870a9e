//! Finds the pod for a room, and takes a connection there.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use kickabout_protocol::{ErrorCode, Refusal};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};

use super::Cluster;
use super::hop::unanswered;
use crate::identity;
use crate::room::RoomCode;
use crate::runner::Command;
use crate::shard::{Found, Goal, Quest};
use crate::store::Owner;
use crate::websocket::Socket;

/// A hand-over takes less. A take-over takes more, and the client must ask again.
const HAND_OVER_PATIENCE: Duration = Duration::from_secs(2);
/// A room is in the database this soon after its host has its code.
const NEW_ROOM_PATIENCE: Duration = Duration::from_millis(300);
const LOOKUP_PATIENCE: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_millis(100);
/// How many pods are asked to make a room, or whether they have one.
const MAX_CANDIDATES: usize = 8;

pub enum Place {
    /// On this pod, if anywhere.
    Here,
    At(String),
}

fn moving() -> Refusal {
    ErrorCode::Unavailable.because("The room cannot be reached just now. Try again in a moment.")
}

impl Cluster {
    /// Each quest ends in a `Command::Found`. A connection has one at most, which bounds them.
    pub async fn run_quests(self: Arc<Self>, mut quests: mpsc::UnboundedReceiver<Quest>) {
        while let Some(quest) = quests.recv().await {
            let cluster = self.clone();
            tokio::spawn(async move {
                let found = match quest.errand.goal {
                    Goal::Join(room) => cluster.seek_room(room, &quest).await,
                    Goal::Create(_) => Ok(cluster.seek_space(&quest).await),
                };
                cluster
                    .runners
                    .send_to(quest.shard, Command::Found(Box::new((quest, found))))
                    .await;
            });
        }
    }

    /// `None` if it is here or nowhere.
    async fn seek_room(self: &Arc<Self>, room: RoomCode, quest: &Quest) -> Found<Socket> {
        let started = Instant::now();
        while let Place::At(address) = self.locate(room).await? {
            if let Some(socket) = self.open_hop(&address, quest).await {
                return Ok(Some(socket));
            }
            if started.elapsed() > HAND_OVER_PATIENCE {
                return Err(unanswered(&address));
            }
            sleep(RETRY_AFTER).await;
        }
        Ok(None)
    }

    /// `None` if no other pod has space.
    async fn seek_space(&self, quest: &Quest) -> Option<Socket> {
        let mut pods: Vec<_> =
            self.others().iter().filter(|pod| pod.takes_rooms).cloned().collect();
        let first = usize::from(identity::system_entropy()[0]).checked_rem(pods.len())?;
        pods.rotate_left(first);
        for pod in pods.iter().take(MAX_CANDIDATES) {
            if let Some(socket) = self.open_hop(&pod.address, quest).await {
                return Some(socket);
            }
        }
        None
    }

    /// Claims the room if it has no owner.
    pub async fn locate(self: &Arc<Self>, room: RoomCode) -> Result<Place, Refusal> {
        if self.runners.ask(room, move |shard, _| shard.has_room(room)).await? {
            return Ok(Place::Here);
        }
        // In a task, since a claim must not be dropped half-way.
        let cluster = self.clone();
        let lookup = tokio::spawn(async move { cluster.look_up(room).await });
        match timeout(NEW_ROOM_PATIENCE + LOOKUP_PATIENCE, lookup).await {
            Ok(Ok(Ok(place))) => Ok(place),
            _ => self.ask_around(room, MAX_CANDIDATES).await.map(Place::At).ok_or_else(moving),
        }
    }

    async fn look_up(&self, room: RoomCode) -> Result<Place> {
        let started = Instant::now();
        loop {
            let owner = self.pods.owner_of(room).await?;
            let may_be_new = started.elapsed() < NEW_ROOM_PATIENCE && !self.others().is_empty();
            match owner {
                Owner::NoSuchRoom if may_be_new => sleep(RETRY_AFTER).await,
                Owner::NoSuchRoom => return Ok(Place::Here),
                Owner::Nobody => {
                    anyhow::ensure!(started.elapsed() < LOOKUP_PATIENCE, "no claim has held");
                    let mut claims = self.claims.lock().await;
                    // The last holder of the lock may have been after the same room.
                    if self.pods.owner_of(room).await? == Owner::Nobody {
                        self.claim(&mut claims, room.to_string()).await?;
                    }
                }
                Owner::At(address) if address != self.address => return Ok(Place::At(address)),
                Owner::At(_) => {
                    self.settle(&mut *self.claims.lock().await).await?;
                    return Ok(Place::Here);
                }
            }
        }
    }
}
