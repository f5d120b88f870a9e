//! The client's end of the data channel. It has no task, so that one loop can drive thousands.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use kickabout_protocol::{ClientMessage, encode};
use str0m::change::{SdpAnswer, SdpPendingOffer};
use str0m::channel::{ChannelConfig, ChannelId, Reliability};
use str0m::config::DtlsVersion;
use str0m::net::{Protocol, Receive};
use str0m::{Candidate, Event, Input, Output, Rtc, RtcError};
use tokio::io::ReadBuf;
use tokio::net::UdpSocket;

use crate::{Error, Result};

const GREETING_RETRY: Duration = Duration::from_secs(1);
/// With more than this unacknowledged, a further input would only arrive stale.
const MAX_BUFFERED_BYTES: usize = 1200;
const MAX_DATAGRAMS_AT_ONCE: usize = 64;

/// A link that waits for the server's answer.
pub struct Offered {
    link: Link,
    pending: SdpPendingOffer,
}

/// Sends nothing until it is first advanced. Once open, it greets the server with a `PING` of 0.
pub struct Link {
    rtc: Box<Rtc>,
    id: ChannelId,
    socket: UdpSocket,
    local: SocketAddr,
    advertised: Vec<SocketAddr>,
    timeout: Instant,
    /// The server is silent until it is spoken to, and the greeting may be lost.
    greet_at: Option<Instant>,
    answered: bool,
    inbox: Vec<Vec<u8>>,
}

impl Offered {
    /// Gives the SDP of the offer too. `address` is the one that this end's TCP comes from.
    pub async fn new(address: IpAddr) -> Result<(Offered, String)> {
        let now = Instant::now();
        let mut rtc = Rtc::builder().clear_codecs().set_dtls_version(DtlsVersion::Auto).build(now);
        let (socket, local) = bind(address, &mut rtc).await?;
        let mut change = rtc.sdp_api();
        let id = change.add_channel_with_config(ChannelConfig {
            ordered: false,
            reliability: Reliability::MaxRetransmits { retransmits: 0 },
            negotiated: Some(0),
            ..ChannelConfig::default()
        });
        let (offer, pending) = change.apply().ok_or(Error::NoChannel)?;
        let link = Link {
            rtc: Box::new(rtc),
            id,
            socket,
            local,
            advertised: Vec::new(),
            timeout: now,
            greet_at: None,
            answered: false,
            inbox: Vec::new(),
        };
        Ok((Offered { link, pending }, offer.to_sdp_string()))
    }

    pub async fn accept(self, answer: &str) -> Result<Link> {
        let Offered { mut link, pending } = self;
        let candidates = answer.lines().filter_map(|line| line.strip_prefix("a="));
        let candidates = candidates.filter_map(|line| Candidate::from_sdp_string(line).ok());
        link.advertised = candidates.map(|candidate| candidate.addr()).collect();
        let answer = SdpAnswer::from_sdp_string(answer).map_err(|_| Error::BadAnswer)?;
        link.rtc.sdp_api().accept_answer(pending, answer)?;

        // TCP may have come over IPv6 or loopback, from where no advertised address can be reached.
        let from = link.local.ip();
        let in_reach = |to: &SocketAddr| {
            to.is_ipv4() == from.is_ipv4() && to.ip().is_loopback() == from.is_loopback()
        };
        if !link.advertised.iter().any(in_reach)
            && let Some(source) = link.advertised.iter().find_map(|&to| source_for(to).ok())
        {
            (link.socket, link.local) = bind(source, &mut link.rtc).await?;
        }
        Ok(link)
    }
}

async fn bind(address: IpAddr, rtc: &mut Rtc) -> Result<(UdpSocket, SocketAddr)> {
    let socket = UdpSocket::bind((address, 0)).await?;
    // Until the runtime has seen this, it would refuse a send that does not wait.
    socket.writable().await?;
    let local = socket.local_addr()?;
    rtc.add_local_candidate(Candidate::host(local, "udp").map_err(RtcError::from)?);
    Ok((socket, local))
}

/// Asks the routing table. Nothing is sent.
fn source_for(destination: SocketAddr) -> std::io::Result<IpAddr> {
    let any: IpAddr = match destination {
        SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let socket = std::net::UdpSocket::bind((any, 0))?;
    socket.connect(destination)?;
    Ok(socket.local_addr()?.ip())
}

impl Link {
    /// Where the server said to send UDP.
    pub fn advertised(&self) -> &[SocketAddr] {
        &self.advertised
    }

    /// Whether the server has said something on the channel.
    pub fn is_answered(&self) -> bool {
        self.answered
    }

    pub fn is_alive(&self) -> bool {
        self.rtc.is_alive()
    }

    /// When `advance` is next needed.
    pub fn deadline(&self) -> Instant {
        self.greet_at.map_or(self.timeout, |greet_at| greet_at.min(self.timeout))
    }

    /// Runs the timers that are due.
    pub fn advance(&mut self, now: Instant) -> Result<()> {
        if self.timeout <= now {
            self.rtc.handle_input(Input::Timeout(now))?;
            self.drain()?;
        }
        if self.greet_at.is_some_and(|greet_at| greet_at <= now) {
            self.greet_at = Some(now + GREETING_RETRY);
            self.write(&encode(&ClientMessage::Ping { t: 0.into() }))?;
        }
        Ok(())
    }

    /// Takes the datagrams that wait, and gives whether there were any. The next one wakes `cx`.
    pub fn receive(&mut self, cx: &mut Context) -> Result<bool> {
        let mut buffer = [std::mem::MaybeUninit::uninit(); 2000];
        for count in 0..MAX_DATAGRAMS_AT_ONCE {
            let mut buffer = ReadBuf::uninit(&mut buffer);
            let Poll::Ready(received) = self.socket.poll_recv_from(cx, &mut buffer) else {
                return Ok(count > 0);
            };
            if let Ok(source) = received
                && let Ok(receive) =
                    Receive::new(Protocol::Udp, source, self.local, buffer.filled())
            {
                self.rtc.handle_input(Input::Receive(Instant::now(), receive))?;
                self.drain()?;
            }
        }
        cx.waker().wake_by_ref();
        Ok(true)
    }

    /// The frames that `receive` has found.
    pub fn take_frames(&mut self) -> impl Iterator<Item = Vec<u8>> {
        self.inbox.drain(..)
    }

    /// Gives false if the frame was dropped, since the channel is shut or backed up.
    pub fn write(&mut self, frame: &[u8]) -> Result<bool> {
        let Some(mut channel) = self.rtc.channel(self.id) else { return Ok(false) };
        let written =
            channel.buffered_amount() <= MAX_BUFFERED_BYTES && channel.write(true, frame)?;
        self.drain()?;
        Ok(written)
    }

    /// str0m must be polled to its next time-out after every change.
    fn drain(&mut self) -> Result<()> {
        loop {
            match self.rtc.poll_output()? {
                Output::Timeout(timeout) => {
                    self.timeout = timeout;
                    return Ok(());
                }
                // One of the server's addresses may be out of reach while another works.
                Output::Transmit(transmit) => {
                    let _ = self.socket.try_send_to(&transmit.contents, transmit.destination);
                }
                Output::Event(Event::ChannelOpen(..)) => self.greet_at = Some(Instant::now()),
                Output::Event(Event::ChannelData(message)) => {
                    (self.greet_at, self.answered) = (None, true);
                    self.inbox.push(message.data);
                }
                Output::Event(_) => {}
            }
        }
    }
}
