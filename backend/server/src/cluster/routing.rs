//! Finds the pod for a room, and takes a connection there.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use kickabout_protocol::{ErrorCode, Refusal};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Cluster;
use super::hop::unanswered;
use crate::restoring::in_time;
use kickabout_core::RoomCode;
use kickabout_core::joining::{Bid, Destination, LookupResult, RoomLookup};
use kickabout_store::{Owner, Sleeper};
use kickabout_transport::Socket;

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

impl Cluster {
    /// Each lookup is answered. A connection has one at most, which bounds them.
    pub async fn run_lookups(
        self: Arc<Self>,
        mut lookups: mpsc::UnboundedReceiver<Box<RoomLookup>>,
    ) {
        while let Some(lookup) = lookups.recv().await {
            let cluster = self.clone();
            tokio::spawn(async move {
                let found = match lookup.request.destination {
                    Destination::Existing(room) => cluster.seek_room(room, &lookup).await,
                    Destination::New(_) => Ok(cluster.seek_space(&lookup).await),
                    Destination::AnyOpen(game) => cluster.seek_company(game.id(), &lookup).await,
                };
                cluster.runners.end_lookup(lookup, found).await;
            });
        }
    }

    /// `None` if it is here or nowhere.
    async fn seek_room(
        self: &Arc<Self>,
        room: RoomCode,
        lookup: &RoomLookup,
    ) -> LookupResult<Socket> {
        let started = Instant::now();
        while let Place::At(address) = self.locate_or_wake(room, lookup).await? {
            match self.open_hop(&address, lookup).await {
                Ok(None) if started.elapsed() < HAND_OVER_PATIENCE => sleep(RETRY_AFTER).await,
                Ok(None) => return Err(unanswered(&address)),
                Err(refusal) if refusal.code == ErrorCode::RateLimited => break,
                found => return found,
            }
        }
        if lookup.members_only {
            hide_the_time(started).await;
        }
        Ok(None)
    }

    async fn locate_or_wake(
        self: &Arc<Self>,
        room: RoomCode,
        lookup: &RoomLookup,
    ) -> Result<Place, Refusal> {
        let is_here = || self.runners.ask(room, move |shard, _| shard.has_room(room));
        let place = self.locate(room).await?;
        if matches!(place, Place::At(_)) || is_here().await? {
            return Ok(place);
        }
        // It may have gone to sleep a moment ago.
        self.restorer.writer.catch_up().await;
        match self.restorer.find_sleeper(room, lookup).await? {
            Sleeper::None => return Ok(place),
            Sleeper::Stirring => {}
            Sleeper::Asleep(_) => {
                in_time(self.store.wake_club(room)).await.map_err(|_| Refusal::room_moving())?
            }
        }
        match self.locate(room).await? {
            Place::Here if !is_here().await? => Err(Refusal::room_moving()),
            place => Ok(place),
        }
    }

    /// `None` if this pod's bid is the best. Every pod breaks a tie in the same way, so visitors who
    /// come at once meet on one.
    async fn seek_company(&self, game: &str, lookup: &RoomLookup) -> LookupResult<Socket> {
        let player = &lookup.person.id;
        let mut bids = self.ask_others::<Bid>(&format!("bids/{game}/{player}")).await;
        bids.push((self.address.clone(), self.runners.bid(game.into(), player.clone()).await?));
        bids.retain(|(_, bid)| {
            bid.need.is_some() || lookup.request.require_right_to_create().is_ok()
        });
        match bids.into_iter().max_by_key(|(address, bid)| (*bid, Reverse(address.clone()))) {
            Some((address, _)) if address != self.address => self.open_hop(&address, lookup).await,
            _ => Ok(None),
        }
    }

    /// `None` if no other pod has space.
    async fn seek_space(&self, lookup: &RoomLookup) -> Option<Socket> {
        let mut pods: Vec<_> =
            self.others().iter().filter(|pod| pod.takes_rooms).cloned().collect();
        let first = usize::from(kickabout_store::system_entropy()[0]).checked_rem(pods.len())?;
        pods.rotate_left(first);
        for pod in pods.iter().take(MAX_CANDIDATES) {
            if let Ok(Some(socket)) = self.open_hop(&pod.address, lookup).await {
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
            _ => Err(Refusal::room_moving()),
        };
        self.ask_around(room).await.map_or(otherwise, |address| Ok(Place::At(address)))
    }

    /// `None` if the database has no such room.
    async fn look_up(&self, room: RoomCode) -> Result<Option<Place>> {
        let _permit = timeout(LOOKUP_PATIENCE, self.lookups.acquire()).await?;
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
    pub async fn game_of(&self, room: RoomCode) -> Option<String> {
        let _permit = self.lookups.try_acquire().ok().filter(|_| !self.others().is_empty())?;
        timeout(PREVIEW_PATIENCE, self.pods.game_of(room)).await.ok()?.ok()?
    }
}

/// Before refusing one who has guessed too often, since a room that exists is found sooner.
pub async fn hide_the_time(started: Instant) {
    sleep_until(started + Duration::from_millis(500)).await;
}
