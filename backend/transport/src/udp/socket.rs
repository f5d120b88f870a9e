//! The one UDP socket.

use std::io;
use std::net::{IpAddr, SocketAddr, UdpSocket};

use socket2::{Domain, Protocol, Type};

use super::batch::Batch;

/// The default drops packets when some hundreds of players' inputs wait out one tick.
const RECEIVE_BUFFER_BYTES: usize = 4 * 1024 * 1024;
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

pub(super) struct Socket {
    pub udp: mio::net::UdpSocket,
    pub bound: SocketAddr,
    /// Empty, for anyone to build a datagram in. One for each peer would be out of the cache.
    pub scratch: Vec<u8>,
    outgoing: Batch,
}

impl Socket {
    pub fn new(udp: UdpSocket) -> io::Result<Socket> {
        let (bound, udp) = (udp.local_addr()?, mio::net::UdpSocket::from_std(udp));
        Ok(Socket { udp, bound, scratch: Vec::new(), outgoing: Batch::default() })
    }

    /// Fills the batch. Gives whether more may be waiting.
    pub fn receive(&self, batch: &mut Batch) -> bool {
        receive_from(|buffer| self.udp.recv_from(buffer), batch)
    }

    /// It leaves at the next `flush`, if not before.
    pub fn send(&mut self, datagram: &[u8], mut destination: SocketAddr) {
        if let (IpAddr::V4(v4), true) = (destination.ip(), self.bound.is_ipv6()) {
            destination.set_ip(v4.to_ipv6_mapped().into());
        }
        self.outgoing.push(datagram, destination);
        if self.outgoing.len() == BATCH_DATAGRAMS {
            self.flush();
        }
    }

    /// A datagram that cannot be sent at once counts as lost.
    pub fn flush(&mut self) {
        for (datagram, destination) in self.outgoing.iter() {
            if let Err(error) = self.udp.send_to(datagram, destination) {
                tracing::debug!(%error, "a datagram was not sent");
            }
        }
        self.outgoing.clear();
    }
}

fn receive_from(
    mut receive: impl FnMut(&mut [u8]) -> io::Result<(usize, SocketAddr)>,
    batch: &mut Batch,
) -> bool {
    let mut buffer = [0; MAX_DATAGRAM_BYTES];
    for _ in batch.len()..BATCH_DATAGRAMS {
        match receive(&mut buffer) {
            Ok((length, mut source)) => {
                // IPv4 senders are reported as such on an IPv6 socket too, since STUN echoes it.
                source.set_ip(source.ip().to_canonical());
                batch.push(&buffer[..length], source);
            }
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return false,
            // Some systems report here that an earlier datagram found its client gone.
            Err(error) => tracing::debug!(%error, "a datagram was not received"),
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{ConnectionReset, WouldBlock};

    use super::*;

    #[test]
    fn a_reset_from_one_departed_client_does_not_stop_the_reading() {
        let from = |port| SocketAddr::from(([127, 0, 0, 1], port));
        let results = [Ok((1, from(1))), Err(ConnectionReset), Ok((2, from(2))), Err(WouldBlock)];
        let (mut results, mut batch) = (results.into_iter(), Batch::default());
        assert!(!receive_from(|_| Ok(results.next().unwrap()?), &mut batch));
        let read: Vec<_> = batch.iter().map(|(bytes, source)| (bytes.len(), source)).collect();
        assert_eq!(read, [(1, from(1)), (2, from(2))]);
    }
}
