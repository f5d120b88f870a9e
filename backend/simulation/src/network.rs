//! The way between players and pods. Datagrams are lost, repeated and reordered; a WebSocket only lags.

use std::rc::Rc;

use bytes::Bytes;
use kickabout_game::Rng;
use kickabout_netcode::{LinkModel, SimulatedPath};
use kickabout_protocol::{ServerMessage, TransportKind};

use super::dice::Dice;

const RETRANSMISSION_MS: u64 = 300;

/// What reaches a player, decoded once for all who get it.
#[derive(Clone)]
pub enum Heard {
    Message(Rc<ServerMessage>),
    Snapshot(Bytes),
    Close,
}

/// One direction of a connection.
pub struct Wire {
    path: SimulatedPath<()>,
    /// When the WebSocket's last frame arrives.
    ordered_ms: u64,
}

impl Wire {
    pub fn new(rng: &mut Rng) -> Wire {
        let (_, model) = rng.choose(&LinkModel::NAMED);
        Wire { path: SimulatedPath::new(model, rng.below(u32::MAX).into()), ordered_ms: 0 }
    }

    /// When something sent now arrives: never, once or twice.
    pub fn arrivals(
        &mut self,
        transport: TransportKind,
        now_ms: u64,
    ) -> impl Iterator<Item = u64> + use<> {
        let at_ms = self.path.delay_ms(now_ms as f64).map(|delay_ms| now_ms + delay_ms as u64);
        let times = match transport {
            TransportKind::Udp => [at_ms, at_ms.filter(|ms| ms % 37 == 0).map(|ms| ms + 90)],
            TransportKind::WebSocket => {
                self.ordered_ms = self.ordered_ms.max(at_ms.unwrap_or(now_ms + RETRANSMISSION_MS));
                [Some(self.ordered_ms), None]
            }
        };
        times.into_iter().flatten()
    }
}
