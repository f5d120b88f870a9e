//! Bringing saved rooms back, at start-up or from another pod.

use std::time::Duration;

use anyhow::Result;
use kickabout_core::RoomCode;
use kickabout_core::records::StoredRoom;
use kickabout_core::shard::{PreparedRoom, Trigger, Unrestorable};
use kickabout_game::Registry;
use kickabout_store::{Store, WriterHandle};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::runner::Handle;

/// So many are read at once, so that memory follows the rooms and not their rows.
pub const ROOMS_A_PAGE: u32 = 100;
const QUERY_PATIENCE: Duration = Duration::from_secs(15);

pub struct Restorer {
    pub store: Store,
    pub runners: Handle,
    pub writer: WriterHandle,
    pub games: Registry,
}

impl Restorer {
    /// Every room and every ban, for a server that has the database to itself.
    pub async fn restore_all(&self) -> Result<()> {
        let mut codes = self.store.room_codes("", ROOMS_A_PAGE).await?;
        while let Some(last) = codes.last() {
            for (code, stored) in self.store.stored_rooms(&codes).await? {
                self.restore(&code, stored, None).await?;
            }
            codes = self.store.room_codes(last, ROOMS_A_PAGE).await?;
        }
        let bans = self.store.bans().await?;
        let trigger = || Trigger::Bans(bans.iter().map(|ban| ban.player.clone()).collect());
        Ok(self.runners.tell_all(trigger).await?)
    }

    /// Returns once the room is on its shard, so that ticks come between one and the next.
    pub async fn restore(&self, code: &str, stored: StoredRoom, lease: Option<&str>) -> Result<()> {
        match self.prepare(code, stored).await {
            Ok(prepared) => {
                let room = prepared.code();
                self.writer.note_restored(room);
                self.runners.send(room, Trigger::Restore(Box::new(prepared))).await;
                self.runners.ask(room, |_, _| ()).await?;
            }
            Err(Unrestorable::UnknownGame) => {
                tracing::warn!(room = code, "a saved room is of a game that this server lacks");
            }
            Err(Unrestorable::Damaged(cause)) => {
                in_time(self.store.set_room_aside(code, lease)).await?;
                tracing::error!(room = code, cause, "a damaged room is set aside in damaged_rooms");
            }
        }
        Ok(())
    }

    /// Replaying a long match takes a second, which no runner can spare.
    async fn prepare(&self, code: &str, stored: StoredRoom) -> Result<PreparedRoom, Unrestorable> {
        let damaged = |cause: &str| Unrestorable::Damaged(cause.into());
        let room = code.parse().ok().filter(|room: &RoomCode| room.to_string() == code);
        let (room, games) = (room.ok_or_else(|| damaged("its code is none"))?, self.games.clone());
        let prepared = spawn_blocking(move || PreparedRoom::new(room, stored, &games)).await;
        match prepared {
            Ok(prepared) => prepared,
            Err(error) if error.is_panic() => Err(damaged("reading it panicked")),
            // The process is ending, and the room has done nothing wrong.
            Err(_) => std::future::pending().await,
        }
    }
}

/// A connection whose peer vanished may never fail by itself.
pub async fn in_time<T>(query: impl Future<Output = kickabout_store::Result<T>>) -> Result<T> {
    Ok(timeout(QUERY_PATIENCE, query).await??)
}
