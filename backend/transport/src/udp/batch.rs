//! Datagrams end to end in one buffer, so that many are gathered with no allocation.

use super::socket::Path;

#[derive(Default)]
pub(super) struct Batch {
    bytes: Vec<u8>,
    /// Where each one ends in `bytes`, and its path.
    ends: Vec<(usize, Path)>,
}

impl Batch {
    pub fn push(&mut self, datagram: &[u8], path: Path) {
        self.bytes.extend_from_slice(datagram);
        self.ends.push((self.bytes.len(), path));
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u8], Path)> {
        self.ends.iter().scan(0, |start, &(end, path)| {
            Some((&self.bytes[std::mem::replace(start, end)..end], path))
        })
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
    }
}
