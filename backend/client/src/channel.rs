//! The client's end of the data channel.

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use kickabout_protocol::{ClientMessage, encode};
use str0m::change::{SdpAnswer, SdpPendingOffer};
use str0m::channel::{ChannelConfig, ChannelId, Reliability};
use str0m::config::DtlsVersion;
use str0m::net::{Protocol, Receive};
use str0m::{Candidate, Event, Input, Output, Rtc, RtcError};
use tokio::net::UdpSocket;
use tokio::sync::{mpsc, watch};
use tokio::time::sleep_until;

use crate::inbox::{Inbox, Transport};
use crate::{Error, Result};

const GREETING_RETRY: Duration = Duration::from_secs(1);
const OUTBOX_CAPACITY: usize = 64;
/// With more than this unacknowledged, a further input would only arrive stale.
const MAX_BUFFERED_BYTES: usize = 1200;

/// A running channel. Dropping it ends the task.
pub(crate) struct Channel {
    pub outbox: mpsc::Sender<Vec<u8>>,
    /// True once the server has said something on the channel.
    pub answered: watch::Receiver<bool>,
}

/// A channel that waits for the server's answer.
pub(crate) struct Offered {
    link: Link,
    pending: SdpPendingOffer,
}

struct Link {
    rtc: Rtc,
    id: ChannelId,
    socket: UdpSocket,
    local: SocketAddr,
}

impl Offered {
    pub async fn new(address: IpAddr) -> Result<(Offered, String)> {
        let socket = UdpSocket::bind((address, 0)).await?;
        let local = socket.local_addr()?;
        let mut rtc = Rtc::builder().set_dtls_version(DtlsVersion::Auto).build(Instant::now());
        rtc.add_local_candidate(Candidate::host(local, "udp").map_err(RtcError::from)?);
        let mut change = rtc.sdp_api();
        let id = change.add_channel_with_config(ChannelConfig {
            ordered: false,
            reliability: Reliability::MaxRetransmits { retransmits: 0 },
            negotiated: Some(0),
            ..ChannelConfig::default()
        });
        let (offer, pending) = change.apply().ok_or(Error::NoChannel)?;
        Ok((Offered { link: Link { rtc, id, socket, local }, pending }, offer.to_sdp_string()))
    }

    pub fn accept(mut self, answer: &str, inbox: Inbox) -> Result<Channel> {
        let answer = SdpAnswer::from_sdp_string(answer).map_err(|_| Error::BadAnswer)?;
        self.link.rtc.sdp_api().accept_answer(self.pending, answer)?;
        let (outbox, frames) = mpsc::channel(OUTBOX_CAPACITY);
        let (set_answered, answered) = watch::channel(false);
        tokio::spawn(self.link.run(frames, inbox, set_answered));
        Ok(Channel { outbox, answered })
    }
}

impl Link {
    async fn run(
        mut self,
        mut frames: mpsc::Receiver<Vec<u8>>,
        inbox: Inbox,
        answered: watch::Sender<bool>,
    ) -> Result<()> {
        let mut buffer = [0; 2000];
        // The server is silent until it is spoken to, and the greeting may be lost.
        let mut greet_at = None;
        while self.rtc.is_alive() {
            let timeout = match self.rtc.poll_output()? {
                Output::Timeout(timeout) => timeout,
                Output::Transmit(transmit) => {
                    // One of the server's addresses may be out of reach while another works.
                    let _ = self.socket.send_to(&transmit.contents, transmit.destination).await;
                    continue;
                }
                Output::Event(Event::ChannelOpen(..)) => {
                    greet_at = Some(Instant::now());
                    continue;
                }
                Output::Event(Event::ChannelData(message)) => {
                    greet_at = None;
                    answered.send_replace(true);
                    inbox.deliver(&message.data, Transport::Udp);
                    continue;
                }
                Output::Event(_) => continue,
            };
            tokio::select! {
                received = self.socket.recv_from(&mut buffer) => {
                    let Ok((length, source)) = received else { continue };
                    let bytes = &buffer[..length];
                    if let Ok(receive) = Receive::new(Protocol::Udp, source, self.local, bytes) {
                        self.rtc.handle_input(Input::Receive(Instant::now(), receive))?;
                    }
                }
                frame = frames.recv() => match frame {
                    Some(frame) => self.write(&frame)?,
                    None => break,
                },
                () = sleep_until(greet_at.unwrap_or(timeout).into()), if greet_at.is_some() => {
                    greet_at = Some(Instant::now() + GREETING_RETRY);
                    self.write(&encode(&ClientMessage::Ping { t: 0.into() }))?;
                }
                () = sleep_until(timeout.into()) => {
                    self.rtc.handle_input(Input::Timeout(Instant::now()))?;
                }
            }
        }
        Ok(())
    }

    fn write(&mut self, frame: &[u8]) -> Result<()> {
        if let Some(mut channel) = self.rtc.channel(self.id)
            && channel.buffered_amount() <= MAX_BUFFERED_BYTES
        {
            channel.write(true, frame)?;
        }
        Ok(())
    }
}
