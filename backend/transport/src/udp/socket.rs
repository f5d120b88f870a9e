//! The one UDP socket.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr, UdpSocket};

use quinn_udp::{BATCH_SIZE, RecvMeta, Transmit, UdpSocketState};
use socket2::{Domain, Protocol, Type};

use super::batch::Batch;

/// The default drops packets when some hundreds of players' inputs wait out one tick.
const RECEIVE_BUFFER_BYTES: usize = 4 * 1024 * 1024;
/// Linux may join one sender's datagrams. Memory that none reaches is never mapped.
const SLOT_BYTES: usize = 64 * 1024;
const MAX_DATAGRAM_BYTES: usize = 2000;
/// System calls are made in runs of this many. Between them the processor's caches go cold.
pub(super) const BATCH_DATAGRAMS: usize = 128;

pub fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let domain = Domain::for_address(address);
    let socket = socket2::Socket::new(domain, Type::DGRAM, Some(Protocol::UDP))?;
    // The socket works without either of these, so a system may refuse them.
    let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES);
    if address.is_ipv6() {
        let _ = socket.set_only_v6(false);
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    Ok(socket.into())
}

/// The two ends of a datagram.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Path {
    pub remote: SocketAddr,
    /// Which of this machine's addresses. A NAT drops a reply that comes from another.
    pub local: Option<IpAddr>,
}

pub(super) struct Socket {
    pub udp: mio::net::UdpSocket,
    pub bound: SocketAddr,
    /// Empty, for anyone to build a datagram in. One for each peer would be out of the cache.
    pub scratch: Vec<u8>,
    state: UdpSocketState,
    slots: Vec<u8>,
    local: Option<IpAddr>,
    outgoing: Batch,
}

impl Socket {
    pub fn new(udp: UdpSocket) -> io::Result<Socket> {
        Ok(Socket {
            bound: udp.local_addr()?,
            state: UdpSocketState::new((&udp).into())?,
            udp: mio::net::UdpSocket::from_std(udp),
            scratch: Vec::new(),
            slots: vec![0; BATCH_SIZE * SLOT_BYTES],
            local: None,
            outgoing: Batch::default(),
        })
    }

    /// Fills the batch. Gives whether more may be waiting.
    pub fn receive(&mut self, batch: &mut Batch) -> bool {
        let Socket { udp, state, slots, .. } = self;
        let receive = |slots: &mut [IoSliceMut], metas: &mut [RecvMeta]| {
            udp.try_io(|| state.recv((&*udp).into(), slots, metas))
        };
        receive_from(receive, slots, batch)
    }

    /// What is sent next leaves from this address.
    pub fn sending_from(&mut self, local: Option<IpAddr>) -> &mut Socket {
        self.local = local;
        self
    }

    /// It leaves at the next `flush`, if not before.
    pub fn send(&mut self, datagram: &[u8], mut remote: SocketAddr) {
        let local = self.local.filter(|local| local.to_canonical().is_ipv4() == remote.is_ipv4());
        if let (IpAddr::V4(v4), true) = (remote.ip(), self.bound.is_ipv6()) {
            remote.set_ip(v4.to_ipv6_mapped().into());
        }
        self.outgoing.push(datagram, Path { remote, local });
        if self.outgoing.len() == BATCH_DATAGRAMS {
            self.flush();
        }
    }

    /// A datagram that cannot be sent at once counts as lost.
    pub fn flush(&mut self) {
        for (contents, Path { remote: destination, local: src_ip }) in self.outgoing.iter() {
            let transmit =
                Transmit { destination, contents, src_ip, ecn: None, segment_size: None };
            if let Err(error) = self.state.try_send((&self.udp).into(), &transmit) {
                tracing::debug!(%error, "a datagram was not sent");
            }
        }
        self.outgoing.clear();
    }
}

fn receive_from(
    mut receive: impl FnMut(&mut [IoSliceMut], &mut [RecvMeta]) -> io::Result<usize>,
    slots: &mut [u8],
    batch: &mut Batch,
) -> bool {
    let mut slots: Vec<_> = slots.chunks_mut(SLOT_BYTES).map(IoSliceMut::new).collect();
    let mut metas = [RecvMeta::default(); BATCH_SIZE];
    for _ in 0..BATCH_DATAGRAMS {
        if batch.len() >= BATCH_DATAGRAMS {
            break;
        }
        let count = match receive(&mut slots, &mut metas) {
            Ok(count) => count,
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return false,
            // Some systems report here that an earlier datagram found its client gone.
            Err(error) => {
                tracing::debug!(%error, "a datagram was not received");
                0
            }
        };
        for (slot, meta) in slots.iter().zip(&metas[..count]) {
            // IPv4 senders are reported as such on an IPv6 socket too, since STUN echoes it.
            let mut remote = meta.addr;
            remote.set_ip(remote.ip().to_canonical());
            let datagrams = slot[..meta.len].chunks(meta.stride.max(1));
            for datagram in datagrams.filter(|it| it.len() <= MAX_DATAGRAM_BYTES) {
                batch.push(datagram, Path { remote, local: meta.dst_ip });
            }
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{ConnectionReset, WouldBlock};

    use super::*;

    #[test]
    fn a_reset_from_one_departed_client_does_not_stop_the_reading_and_joined_datagrams_are_parted()
    {
        let from = |port| SocketAddr::from(([127, 0, 0, 1], port));
        let results = [Ok((1, from(1))), Err(ConnectionReset), Ok((5, from(2))), Err(WouldBlock)];
        let (mut results, mut batch) = (results.into_iter(), Batch::default());
        let receive = |_: &mut [IoSliceMut], metas: &mut [RecvMeta]| {
            let (len, addr) = results.next().unwrap()?;
            metas[0] = RecvMeta { addr, len, stride: 3, ..RecvMeta::default() };
            Ok(1)
        };
        assert!(!receive_from(receive, &mut [0; 8], &mut batch));
        let read: Vec<_> = batch.iter().map(|(bytes, path)| (bytes.len(), path.remote)).collect();
        assert_eq!(read, [(1, from(1)), (3, from(2)), (2, from(2))]);
    }
}
