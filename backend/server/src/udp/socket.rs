//! The one UDP socket.

use std::io;
use std::net::{IpAddr, SocketAddr};

use socket2::{Domain, Protocol, SockRef, Type};
use tokio::net::UdpSocket;

/// The default drops packets when some hundreds of players' inputs wait out one tick.
const RECEIVE_BUFFER_BYTES: usize = 4 * 1024 * 1024;

pub(super) struct Socket {
    udp: UdpSocket,
    pub bound: SocketAddr,
}

impl Socket {
    pub fn bind(address: SocketAddr) -> io::Result<Socket> {
        let domain = Domain::for_address(address);
        let socket = socket2::Socket::new(domain, Type::DGRAM, Some(Protocol::UDP))?;
        // The socket works without either of these, so a system may refuse them.
        let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES);
        if address.is_ipv6() {
            let _ = socket.set_only_v6(false);
        }
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        let udp = UdpSocket::from_std(socket.into())?;
        Ok(Socket { bound: udp.local_addr()?, udp })
    }

    pub async fn readable(&self) {
        // This fails only while the runtime shuts down.
        let _ = self.udp.readable().await;
    }

    /// IPv4 senders are reported as such on an IPv6 socket too, since STUN echoes the address.
    pub fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        let (length, mut source) = self.udp.try_recv_from(buffer)?;
        source.set_ip(source.ip().to_canonical());
        Ok((length, source))
    }

    /// A datagram that cannot be sent at once counts as lost.
    pub fn send(&self, datagram: &[u8], mut destination: SocketAddr) {
        if let (IpAddr::V4(v4), true) = (destination.ip(), self.bound.is_ipv6()) {
            destination.set_ip(v4.to_ipv6_mapped().into());
        }
        // Not through tokio, which would refuse until it had been told that the socket is writable.
        if let Err(error) = SockRef::from(&self.udp).send_to(datagram, &destination.into()) {
            tracing::debug!(%error, "a datagram was not sent");
        }
    }
}
