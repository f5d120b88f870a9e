//! Waking a club for someone who asks for its code.

use std::sync::Arc;
use std::time::Duration;

use kickabout_core::RoomCode;
use kickabout_core::joining::{Destination, RoomLookup};
use kickabout_protocol::Refusal;
use kickabout_store::Sleeper;
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, timeout};

use crate::cluster::hide_the_time;
use crate::restoring::Restorer;

const QUERY_PATIENCE: Duration = Duration::from_secs(2);

impl Restorer {
    /// For a server that has the database to itself. A connection has one lookup at most.
    pub async fn run_lookups(self, mut lookups: mpsc::UnboundedReceiver<Box<RoomLookup>>) {
        let shared = Arc::new((self, Mutex::new(())));
        while let Some(lookup) = lookups.recv().await {
            let shared = shared.clone();
            tokio::spawn(async move {
                let ((restorer, one_at_a_time), started) = (&*shared, Instant::now());
                let woken = match lookup.request.destination {
                    Destination::Existing(code) => {
                        restorer.wake(code, &lookup, one_at_a_time).await
                    }
                    _ => Ok(()),
                };
                if lookup.members_only {
                    hide_the_time(started).await;
                }
                restorer.runners.end_lookup(lookup, woken.map(|()| None)).await;
            });
        }
    }

    async fn wake(
        &self,
        code: RoomCode,
        lookup: &RoomLookup,
        one_at_a_time: &Mutex<()>,
    ) -> Result<(), Refusal> {
        let is_awake = || self.runners.ask(code, move |shard, _| shard.has_room(code));
        if is_awake().await? {
            return Ok(());
        }
        // It may have gone to sleep a moment ago.
        self.writer.catch_up().await;
        let _turn = timeout(QUERY_PATIENCE, one_at_a_time.lock())
            .await
            .map_err(|_| Refusal::room_moving())?;
        if is_awake().await? {
            return Ok(());
        }
        match self.find_sleeper(code, lookup).await? {
            Sleeper::None => Ok(()),
            Sleeper::Stirring => Err(Refusal::room_moving()),
            Sleeper::Asleep(stored) => self
                .restore(&code.to_string(), stored, None)
                .await
                .map_err(|_| Refusal::room_moving()),
        }
    }

    /// One who has guessed too many codes finds only their own clubs.
    pub async fn find_sleeper(
        &self,
        code: RoomCode,
        lookup: &RoomLookup,
    ) -> Result<Sleeper, Refusal> {
        let member = lookup.members_only.then_some(&*lookup.person.id);
        let found = timeout(QUERY_PATIENCE, self.store.sleeping_club(code, member)).await;
        found.ok().and_then(Result::ok).ok_or_else(Refusal::room_moving)
    }
}
