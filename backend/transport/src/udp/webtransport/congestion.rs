//! Stands in for QUIC's congestion control, which would make snapshots wait and arrive stale. A
//! match has one rate, and `Health` stops it altogether when acknowledgements fall behind.

use std::any::Any;
use std::sync::Arc;
use std::time::Instant;

use quinn_proto::congestion::{Controller, ControllerFactory};
use quinn_proto::{Connection, RttEstimator};

/// Past 32 bits, quinn does not pace either.
const NO_WINDOW: u64 = 1 << 33;

/// Notes when the newest packet that the client has acknowledged was sent.
#[derive(Clone, Default)]
pub struct Acknowledged(Option<Instant>);

impl Acknowledged {
    pub fn newest(connection: &Connection) -> Option<Instant> {
        connection.congestion_state().clone_box().into_any().downcast::<Acknowledged>().ok()?.0
    }
}

impl ControllerFactory for Acknowledged {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        self.clone_box()
    }
}

impl Controller for Acknowledged {
    fn on_ack(&mut self, _: Instant, sent: Instant, _: u64, _: bool, _: &RttEstimator) {
        self.0 = self.0.max(Some(sent));
    }

    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: u64) {}

    fn on_mtu_update(&mut self, _: u16) {}

    fn window(&self) -> u64 {
        NO_WINDOW
    }

    fn initial_window(&self) -> u64 {
        NO_WINDOW
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(self.clone())
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}
