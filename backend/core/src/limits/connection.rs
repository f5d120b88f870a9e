//! What one connection may send. It goes with the connection from shard to shard.

use kickabout_protocol::Refusal;

use super::{Address, Bucket, Limit, Rate, Reservation};

/// A long message counts as one more for each of these.
const BYTES_A_MESSAGE: usize = 256;

pub struct ConnectionQuota {
    connection: Reservation,
    messages: Option<(Rate, Bucket)>,
    commands: Option<(Rate, Bucket)>,
}

impl ConnectionQuota {
    pub fn new(connection: Reservation) -> ConnectionQuota {
        let fresh = |limit| Some((connection.address().limits().rate(limit)?, Bucket::default()));
        ConnectionQuota {
            messages: fresh(Limit::Messages),
            commands: fresh(Limit::Commands),
            connection,
        }
    }

    pub fn address(&self) -> &Address {
        self.connection.address()
    }

    pub fn take_message(&mut self, bytes: usize, now_ms: f64) -> Result<(), Refusal> {
        let cost = (1 + bytes / BYTES_A_MESSAGE) as u32;
        if self.messages.as_mut().is_some_and(|(rate, left)| !rate.take(left, cost, now_ms)) {
            return Err(self.address().limits().refuse(Limit::Messages));
        }
        Ok(())
    }

    pub fn take_command(&mut self, now_ms: f64) -> Result<(), Refusal> {
        if self.commands.as_mut().is_some_and(|(rate, left)| !rate.take(left, 1, now_ms)) {
            return Err(self.address().limits().refuse(Limit::Commands));
        }
        self.address().may_cause_output(now_ms)
    }
}
