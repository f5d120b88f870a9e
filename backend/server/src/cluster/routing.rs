//! Finds the pod for a room, and takes a connection there.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use kickabout_games::Game;
use kickabout_protocol::{ErrorCode, Refusal};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::hop::unanswered;
use super::{Cluster, in_time};
use crate::identity;
use crate::room::RoomCode;
use crate::runner::Command;
use crate::shard::{Found, Goal, Quest};
use crate::store::Owner;
use crate::websocket::Socket;

/// A hand-over takes less. A take-over takes more, and the client must ask again.
const HAND_OVER_PATIENCE: Duration = Duration::from_secs(2);
const PREVIEW_PATIENCE: Duration = Duration::from_millis(300);
const LOOKUP_PATIENCE: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_millis(100);
/// How many pods are asked to make a room.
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
            match self.open_hop(&address, quest).await {
                Ok(None) if started.elapsed() < HAND_OVER_PATIENCE => sleep(RETRY_AFTER).await,
                Ok(None) => return Err(unanswered(&address)),
                Err(refusal) if refusal.code == ErrorCode::RateLimited => break,
                found => return found,
            }
        }
        if quest.members_only {
            hide_the_time(started).await;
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
            if let Ok(Some(socket)) = self.open_hop(&pod.address, quest).await {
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
        let otherwise = match timeout(LOOKUP_PATIENCE, lookup).await {
            Ok(Ok(Ok(Some(place)))) => return Ok(place),
            // It may be too new to have been stored.
            Ok(Ok(Ok(None))) => Ok(Place::Here),
            _ => Err(moving()),
        };
        self.ask_around(room).await.map_or(otherwise, |address| Ok(Place::At(address)))
    }

    /// `None` if the database has no such room.
    async fn look_up(&self, room: RoomCode) -> Result<Option<Place>> {
        let _turn = timeout(LOOKUP_PATIENCE, self.lookups.acquire()).await?;
        match in_time(self.pods.owner_of(room)).await? {
            Owner::NoSuchRoom => return Ok(None),
            Owner::Pod { address, .. } if address != self.address => {
                return Ok(Some(Place::At(address)));
            }
            _ => {}
        }
        let mut claims = timeout(LOOKUP_PATIENCE, self.claims.lock()).await?;
        // The last holder of the lock may have been after the same room.
        if in_time(self.pods.owner_of(room)).await? == Owner::Nobody {
            claims.want(room);
        }
        self.settle(&mut claims).await?;
        match in_time(self.pods.owner_of(room)).await? {
            Owner::NoSuchRoom => Ok(None),
            Owner::Pod { lease, .. } if claims.lease.as_ref() == Some(&lease) => {
                Ok(Some(Place::Here))
            }
            Owner::Pod { address, .. } if address != self.address => Ok(Some(Place::At(address))),
            _ => bail!("it has no owner that can be reached"),
        }
    }

    /// For an invite's preview, which is not worth a wait.
    pub async fn game_of(&self, room: RoomCode) -> Option<Game> {
        let _turn = self.lookups.try_acquire().ok().filter(|_| !self.others().is_empty())?;
        timeout(PREVIEW_PATIENCE, self.pods.game_of(room)).await.ok()?.ok()??.parse().ok()
    }
}

/// Before refusing one who has guessed too often, since a room that exists is found sooner.
pub async fn hide_the_time(started: Instant) {
    sleep_until(started + Duration::from_millis(500)).await;
}
