//! Follows a match's snapshots by their ticks, so that no test depends on the machine's speed.

use kickabout_client::{Client, TransportKind};
use kickabout_game::Level;
use kickabout_game::bytes::Reader;
use kickabout_protocol::ClientMessage;

/// Half a minute's worth.
const GIVE_UP_AFTER_SNAPSHOTS: usize = 1800;

/// Sends no inputs or acknowledgements, so every snapshot is whole.
pub struct Viewer {
    pub client: Client,
    pub newest_tick: u64,
}

impl Viewer {
    pub fn new(client: Client) -> Viewer {
        Viewer { client, newest_tick: 0 }
    }

    /// Has a room's host start a long match against a bot.
    pub async fn start_match(mut host: Client) -> Viewer {
        super::play_to(&mut host, 25).await;
        host.send(&ClientMessage::AddBot { level: Some(Level::Easy) }).await.unwrap();
        host.send(&ClientMessage::Start).await.unwrap();
        Viewer::new(host)
    }

    pub async fn next(&mut self) -> (u64, TransportKind) {
        let snapshot = self.client.snapshot().await.unwrap();
        let mut reader = Reader::new(&snapshot.payload);
        assert_eq!(reader.u8(), Some(1), "not a whole snapshot");
        let tick = reader.varint().unwrap();
        self.newest_tick = self.newest_tick.max(tick);
        (tick, snapshot.transport)
    }

    /// Reads until the last `count` snapshots pass `test`, and gives all that it read.
    /// A stall of the machine spoils one attempt, and not the test.
    pub async fn until_last(
        &mut self,
        count: usize,
        test: impl Fn(&[(u64, TransportKind)]) -> bool,
    ) -> Vec<(u64, TransportKind)> {
        let mut seen = Vec::new();
        while seen.len() < GIVE_UP_AFTER_SNAPSHOTS {
            seen.push(self.next().await);
            if seen.len() >= count && test(&seen[seen.len() - count..]) {
                return seen;
            }
        }
        panic!("no such run of {count} snapshots in {seen:?}");
    }

    /// Reads until `count` successive ticks have each come once, on `transport` alone.
    pub async fn until_steady(
        &mut self,
        transport: TransportKind,
        count: usize,
    ) -> Vec<(u64, TransportKind)> {
        let steady = |run: &[(u64, TransportKind)]| {
            run.iter().zip(run[0].0..).all(|(&seen, tick)| seen == (tick, transport))
        };
        self.until_last(count, steady).await
    }
}
