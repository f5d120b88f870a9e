//! A data channel.

use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use str0m::change::{SdpAnswer, SdpPendingOffer};
use str0m::channel::{ChannelConfig, ChannelId, Reliability};
use str0m::config::DtlsVersion;
use str0m::net::{Protocol, Receive};
use str0m::{Candidate, Event, Input, Output, Rtc, RtcError};
use tokio::net::UdpSocket;

use super::{Io, Link, Stack, bind, choose_path};
use crate::{Error, Result};

/// With more than this unacknowledged, a further input would only arrive stale.
const MAX_BUFFERED_BYTES: usize = 1200;
/// Records are joined into one datagram up to this size, which any path carries.
const MAX_JOINED_BYTES: usize = 1200;

/// A link that waits for the server's answer.
pub struct Offered {
    channel: Box<DataChannel>,
    socket: UdpSocket,
    pending: SdpPendingOffer,
}

struct DataChannel {
    rtc: Rtc,
    id: ChannelId,
    local: SocketAddr,
    timeout: Instant,
    is_open: bool,
    /// DTLS records that have not been sent, and where they go.
    held: Vec<u8>,
    held_for: SocketAddr,
}

impl Offered {
    /// Gives the SDP of the offer too. `address` is the one that this end's TCP comes from.
    pub async fn new(address: IpAddr) -> Result<(Offered, String)> {
        let now = Instant::now();
        let mut rtc = Rtc::builder().clear_codecs().set_dtls_version(DtlsVersion::Auto).build(now);
        let (socket, local) = bind_candidate(address, &mut rtc).await?;
        let mut change = rtc.sdp_api();
        let id = change.add_channel_with_config(ChannelConfig {
            ordered: false,
            reliability: Reliability::MaxRetransmits { retransmits: 0 },
            negotiated: Some(0),
            ..ChannelConfig::default()
        });
        let (offer, pending) = change.apply().ok_or(Error::NoChannel)?;
        let (timeout, held, held_for) = (now, Vec::new(), local);
        let channel = DataChannel { rtc, id, local, timeout, is_open: false, held, held_for };
        Ok((Offered { channel: Box::new(channel), socket, pending }, offer.to_sdp_string()))
    }

    pub async fn accept(self, answer: &str) -> Result<Link> {
        let Offered { mut channel, mut socket, pending } = self;
        let candidates = answer.lines().filter_map(|line| line.strip_prefix("a="));
        let candidates = candidates.filter_map(|line| Candidate::from_sdp_string(line).ok());
        let advertised: Vec<_> = candidates.map(|candidate| candidate.addr()).collect();
        let answer = SdpAnswer::from_sdp_string(answer).map_err(|_| Error::BadAnswer)?;
        channel.rtc.sdp_api().accept_answer(pending, answer)?;
        if let Some((source, _)) = choose_path(channel.local.ip(), &advertised)
            && source != channel.local.ip()
        {
            (socket, channel.local) = bind_candidate(source, &mut channel.rtc).await?;
        }
        Ok(Link::new(channel, socket, advertised))
    }
}

async fn bind_candidate(address: IpAddr, rtc: &mut Rtc) -> Result<(UdpSocket, SocketAddr)> {
    let socket = bind(address).await?;
    let local = socket.local_addr()?;
    rtc.add_local_candidate(Candidate::host(local, "udp").map_err(RtcError::from)?);
    Ok((socket, local))
}

impl DataChannel {
    /// str0m must be polled to its next time-out after every change.
    fn drain(&mut self, io: &mut Io) -> Result<()> {
        loop {
            match self.rtc.poll_output()? {
                Output::Timeout(timeout) => {
                    self.timeout = timeout;
                    return Ok(());
                }
                Output::Transmit(sent) if self.is_open && is_dtls(&sent.contents) => {
                    let fits = self.held.len() + sent.contents.len() <= MAX_JOINED_BYTES;
                    if !fits || sent.destination != self.held_for {
                        self.send_held(io);
                    }
                    self.held.extend_from_slice(&sent.contents);
                    self.held_for = sent.destination;
                }
                Output::Transmit(sent) => io.send(&sent.contents, sent.destination),
                Output::Event(Event::ChannelOpen(..)) => self.is_open = true,
                Output::Event(Event::ChannelData(message)) => io.deliver(message.data),
                Output::Event(_) => {}
            }
        }
    }
}

fn is_dtls(datagram: &[u8]) -> bool {
    matches!(datagram.first(), Some(20..=63))
}

impl Stack for DataChannel {
    fn is_open(&self) -> bool {
        self.is_open
    }

    fn is_alive(&self) -> bool {
        self.rtc.is_alive()
    }

    fn timeout(&mut self) -> Option<Instant> {
        Some(self.timeout)
    }

    fn handle_timeout(&mut self, io: &mut Io) -> Result<()> {
        self.rtc.handle_input(Input::Timeout(io.now))?;
        self.drain(io)
    }

    fn receive(&mut self, datagram: &[u8], source: SocketAddr, io: &mut Io) -> Result<()> {
        let Ok(receive) = Receive::new(Protocol::Udp, source, self.local, datagram) else {
            return Ok(());
        };
        self.rtc.handle_input(Input::Receive(io.now, receive))?;
        self.drain(io)
    }

    fn write(&mut self, frame: &[u8], io: &mut Io) -> Result<bool> {
        let Some(mut channel) = self.rtc.channel(self.id) else { return Ok(false) };
        let written =
            channel.buffered_amount() <= MAX_BUFFERED_BYTES && channel.write(true, frame)?;
        self.drain(io)?;
        Ok(written)
    }

    fn send_held(&mut self, io: &mut Io) {
        if !self.held.is_empty() {
            io.send(&self.held, self.held_for);
            self.held.clear();
        }
    }
}
