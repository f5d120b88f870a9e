//! Taking over rooms that have no owner, by the same recovery as after a restart.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use super::Cluster;
use crate::restoring::{ROOMS_A_PAGE, in_time};
use kickabout_core::RoomCode;

#[derive(Default)]
pub(super) struct Claims {
    /// `None` from being deposed until a new lease begins, and after leaving.
    pub lease: Option<String>,
    /// Rooms that may be this pod's without being on a shard, since a claim failed half-way.
    unsettled: BTreeSet<String>,
}

impl Claims {
    pub fn under(lease: Option<String>) -> Claims {
        Claims { lease, unsettled: BTreeSet::new() }
    }

    pub fn want(&mut self, room: RoomCode) {
        self.unsettled.insert(room.to_string());
    }
}

impl Cluster {
    /// Gives how many it got.
    pub(super) async fn adopt_orphans(&self, most: i64) -> Result<usize> {
        let mut claims = self.claims.lock().await;
        let lease = claims.lease.clone().unwrap_or_default();
        claims.unsettled.extend(in_time(self.pods.rooms_without_owner(&lease, most)).await?);
        self.settle(&mut claims).await
    }

    /// Loads whichever of the unsettled rooms turn out to be this pod's.
    pub(super) async fn settle(&self, claims: &mut Claims) -> Result<usize> {
        if claims.unsettled.is_empty() {
            return Ok(0);
        }
        let lease = claims.lease.as_ref().filter(|_| self.runners.is_running());
        let lease = lease.context("this pod takes no rooms")?;
        let wanted: Vec<_> = claims.unsettled.iter().cloned().collect();
        let mine = in_time(self.pods.claim(lease, &wanted)).await?;
        for page in mine.chunks(ROOMS_A_PAGE as usize) {
            for (code, stored) in in_time(self.store.stored_rooms(page)).await? {
                self.restorer.restore(&code, stored, Some(lease)).await?;
                claims.unsettled.remove(&code);
            }
        }
        claims.unsettled.clear();
        Ok(mine.len())
    }
}
