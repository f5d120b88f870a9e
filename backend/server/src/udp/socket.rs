//! The one UDP socket.

use std::io;
use std::net::{IpAddr, SocketAddr, UdpSocket};

use socket2::{Domain, Protocol, Type};

/// The default drops packets when some hundreds of players' inputs wait out one tick.
const RECEIVE_BUFFER_BYTES: usize = 4 * 1024 * 1024;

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
}

impl Socket {
    pub fn new(udp: UdpSocket) -> io::Result<Socket> {
        Ok(Socket { bound: udp.local_addr()?, udp: mio::net::UdpSocket::from_std(udp) })
    }

    /// IPv4 senders are reported as such on an IPv6 socket too, since STUN echoes the address.
    pub fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        let (length, mut source) = self.udp.recv_from(buffer)?;
        source.set_ip(source.ip().to_canonical());
        Ok((length, source))
    }

    /// A datagram that cannot be sent at once counts as lost.
    pub fn send(&self, datagram: &[u8], mut destination: SocketAddr) {
        if let (IpAddr::V4(v4), true) = (destination.ip(), self.bound.is_ipv6()) {
            destination.set_ip(v4.to_ipv6_mapped().into());
        }
        if let Err(error) = self.udp.send_to(datagram, destination) {
            tracing::debug!(%error, "a datagram was not sent");
        }
    }
}
