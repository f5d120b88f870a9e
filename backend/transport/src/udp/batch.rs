//! Datagrams end to end in one buffer, so that many are gathered with no allocation.

use std::net::SocketAddr;

#[derive(Default)]
pub(super) struct Batch {
    bytes: Vec<u8>,
    /// Where each one ends in `bytes`, and whom it is from or for.
    ends: Vec<(usize, SocketAddr)>,
}

impl Batch {
    pub fn push(&mut self, datagram: &[u8], address: SocketAddr) {
        self.bytes.extend_from_slice(datagram);
        self.ends.push((self.bytes.len(), address));
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u8], SocketAddr)> {
        self.ends.iter().scan(0, |start, &(end, address)| {
            Some((&self.bytes[std::mem::replace(start, end)..end], address))
        })
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
    }
}
