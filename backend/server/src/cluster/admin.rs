//! An admin's sight and reach over all pods.

use std::sync::Arc;

use futures_util::future::join_all;
use kickabout_protocol::Refusal;
use reqwest::Method;

use super::hop::unanswered;
use super::{Cluster, Place};
use crate::restoring::in_time;
use kickabout_core::shard::{AdminAct, Trigger};

impl Cluster {
    async fn act_at(&self, address: &str, act: &AdminAct) -> Result<(), Refusal> {
        let result = async {
            self.request(Method::POST, address, "act").json(act).send().await?.json().await
        };
        result.await.map_err(|_| unanswered(address))?
    }

    /// On the pod that has its room, or on all.
    pub async fn administer(self: &Arc<Self>, act: AdminAct) -> Result<(), Refusal> {
        if let Some(room) = act.room() {
            return match self.locate(room).await? {
                Place::Here => self.runners.administer(act).await,
                Place::At(owner) => self.act_at(&owner, &act).await,
            };
        }
        self.administer_here(act.clone()).await?;
        let addresses = self.addresses();
        let results = join_all(addresses.iter().map(|address| self.act_at(address, &act))).await;
        // A pod reads the bans that it missed, and a second announcement would be worse than none.
        let must_reach_all = matches!(act, AdminAct::Erase(_) | AdminAct::Merge(..));
        results.into_iter().filter(|_| must_reach_all).collect()
    }

    pub async fn administer_here(&self, act: AdminAct) -> Result<(), Refusal> {
        let changes_bans = matches!(act, AdminAct::Ban(_) | AdminAct::Unban(_));
        let _permit = if changes_bans { Some(self.bans.lock().await) } else { None };
        self.runners.administer(act).await
    }

    /// An admin's ban is sent to every pod. This reaches one that it missed.
    pub(super) async fn share_bans(&self) -> anyhow::Result<()> {
        let _permit = self.bans.lock().await;
        let bans = in_time(self.store.bans()).await?;
        let trigger = || Trigger::Bans(bans.iter().map(|ban| ban.player.clone()).collect());
        Ok(self.runners.tell_all(trigger).await?)
    }
}
