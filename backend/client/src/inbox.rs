//! Sorts what either transport receives into messages and snapshots.

use std::time::Instant;

pub use kickabout_protocol::TransportKind;
use kickabout_protocol::{Frame, ServerMessage, decode};
use tokio::sync::mpsc::{self, Receiver, Sender};

/// Over a minute of snapshots.
const CAPACITY: usize = 4096;

/// One `GAME_STATE`.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The content of the `bin`, for the netcode to read.
    pub payload: Vec<u8>,
    pub transport: TransportKind,
    /// When it came off the network, however long it then waited to be asked for.
    pub arrived: Instant,
}

#[derive(Clone)]
pub(crate) struct Inbox {
    messages: Sender<ServerMessage>,
    snapshots: Sender<Snapshot>,
}

impl Inbox {
    pub fn new() -> (Inbox, Receiver<ServerMessage>, Receiver<Snapshot>) {
        let (messages, message_reader) = mpsc::channel(CAPACITY);
        let (snapshots, snapshot_reader) = mpsc::channel(CAPACITY);
        (Inbox { messages, snapshots }, message_reader, snapshot_reader)
    }

    /// A full queue drops the newcomer, so a caller need not read the kind that it does not want.
    /// A message that cannot be read is skipped, since a newer server may have more types.
    pub fn deliver(&self, frame: &[u8], transport: TransportKind) {
        match decode(frame) {
            Ok(Frame::Message(message)) => drop(self.messages.try_send(message)),
            Ok(Frame::Realtime(payload)) => {
                let (payload, arrived) = (payload.to_vec(), Instant::now());
                drop(self.snapshots.try_send(Snapshot { payload, transport, arrived }));
            }
            Err(_) => {}
        }
    }
}
