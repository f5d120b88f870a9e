//! For `cargo xtask bench`: what str0m costs with no game, no limits and no routing by thread. It
//! serves, or with a URL it is the load. Each player-tick is one message in and one out.

use std::collections::HashMap;
use std::error::Error;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::task::{Context, Waker};
use std::thread::sleep;
use std::time::{Duration, Instant};

use kickabout_client::{Link, Offered};
use str0m::change::SdpOffer;
use str0m::channel::{ChannelConfig, ChannelId, Reliability};
use str0m::config::DtlsVersion;
use str0m::net::{Protocol, Receive};
use str0m::{Candidate, Event, Input, Output, Rtc};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// As the server does.
const READS_A_TICK: u32 = 4;
const MAX_READS: usize = 10_000;
/// Volleyball's means, as `kickabout bench` reports them.
const SNAPSHOT_BYTES: usize = 20;
const INPUT_BYTES: usize = 12;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some(url) = args.first() else { return serve() };
    let flag = |name: &str| -> Result<u32> {
        let value = args.iter().skip_while(|arg| *arg != name).nth(1);
        Ok(value.ok_or(format!("{name} is missing"))?.parse()?)
    };
    let mut links = Vec::new();
    for _ in 0..flag("--players")? {
        links.push(join(url.trim_start_matches("tcp://")).await?);
    }
    tokio::task::coop::unconstrained(play(&mut links, flag("--warm-up")?)).await?;
    eprintln!("measuring");
    let report = tokio::task::coop::unconstrained(play(&mut links, flag("--seconds")?)).await?;
    eprintln!("done");
    println!("{report}");
    // Its CPU time is read after the last line.
    sleep(Duration::from_secs(1));
    Ok(())
}

struct Peer {
    rtc: Rtc,
    channel: ChannelId,
    timeout: Instant,
    /// Since the last snapshot, whose first byte says so, so that lost ones show.
    inputs: u8,
    /// Acknowledgements ride with the snapshot.
    held: Vec<u8>,
}

impl Peer {
    /// Gives the address that its offer named.
    fn answer(mut stream: TcpStream, local: SocketAddr) -> Result<(SocketAddr, Peer)> {
        let (mut offer, now) = (String::new(), Instant::now());
        stream.read_to_string(&mut offer)?;
        let candidate = |line: &str| Candidate::from_sdp_string(line.strip_prefix("a=")?).ok();
        let address = offer.lines().find_map(candidate).ok_or("no candidate")?.addr();
        let mut rtc = Rtc::builder().clear_codecs().set_dtls_version(DtlsVersion::Auto).build(now);
        rtc.add_local_candidate(Candidate::host(local, "udp")?);
        let answer = rtc.sdp_api().accept_offer(SdpOffer::from_sdp_string(&offer)?)?;
        stream.write_all(answer.to_sdp_string().as_bytes())?;
        let channel = rtc.direct_api().create_data_channel(ChannelConfig {
            ordered: false,
            reliability: Reliability::MaxRetransmits { retransmits: 0 },
            negotiated: Some(0),
            ..ChannelConfig::default()
        });
        Ok((address, Peer { rtc, channel, timeout: now, inputs: 0, held: Vec::new() }))
    }

    fn drain(&mut self, socket: &UdpSocket) -> Result<()> {
        loop {
            match self.rtc.poll_output()? {
                Output::Timeout(timeout) => {
                    self.timeout = timeout;
                    return Ok(());
                }
                Output::Transmit(sent) if self.inputs > 0 && sent.contents[0] >= 20 => {
                    self.held.extend_from_slice(&sent.contents);
                }
                Output::Transmit(sent) => _ = socket.send_to(&sent.contents, sent.destination)?,
                Output::Event(Event::ChannelData(_)) => self.inputs = self.inputs.saturating_add(1),
                Output::Event(_) => {}
            }
        }
    }

    fn tick(&mut self, socket: &UdpSocket, address: SocketAddr, now: Instant) -> Result<()> {
        if self.timeout <= now {
            self.rtc.handle_input(Input::Timeout(now))?;
            self.drain(socket)?;
        }
        if let Some(mut channel) = self.rtc.channel(self.channel) {
            channel.write(true, &[self.inputs; SNAPSHOT_BYTES])?;
            self.drain(socket)?;
        }
        if std::mem::take(&mut self.inputs) > 0 {
            socket.send_to(&self.held, address)?;
            self.held.clear();
        }
        Ok(())
    }
}

fn serve() -> Result<()> {
    let (listener, socket) = (TcpListener::bind("127.0.0.1:0")?, UdpSocket::bind("127.0.0.1:0")?);
    listener.set_nonblocking(true)?;
    socket.set_nonblocking(true)?;
    println!("tcp://{}", listener.local_addr()?);
    let (local, mut peers) = (socket.local_addr()?, HashMap::<SocketAddr, Peer>::new());
    let (mut datagram, mut due) = ([0; 2000], Instant::now());
    loop {
        for _ in 0..READS_A_TICK {
            due += TICK / READS_A_TICK;
            sleep(due.saturating_duration_since(Instant::now()));
            if let Ok((stream, _)) = listener.accept() {
                peers.extend([Peer::answer(stream, local)?]);
            }
            let now = Instant::now();
            for _ in 0..MAX_READS {
                let Ok((length, source)) = socket.recv_from(&mut datagram) else { break };
                let Some(peer) = peers.get_mut(&source) else { continue };
                let receive = Receive::new(Protocol::Udp, source, local, &datagram[..length])?;
                peer.rtc.handle_input(Input::Receive(now, receive))?;
                peer.drain(&socket)?;
            }
        }
        let now = Instant::now();
        for (&address, peer) in &mut peers {
            peer.tick(&socket, address, now)?;
        }
    }
}

async fn join(server: &str) -> Result<Link> {
    let (offered, offer) = Offered::new(Ipv4Addr::LOCALHOST.into()).await?;
    let (mut stream, mut answer) = (TcpStream::connect(server)?, String::new());
    stream.write_all(offer.as_bytes())?;
    stream.shutdown(Shutdown::Write)?;
    stream.read_to_string(&mut answer)?;
    Ok(offered.accept(&answer).await?)
}

/// Gives the figures as JSON. The players' sends are spread over the tick.
async fn play(links: &mut [Link], seconds: u32) -> Result<String> {
    let (start, players) = (Instant::now(), links.len());
    let (mut snapshots, mut inputs, mut due) = (0, 0, start);
    for _ in 0..60 * seconds {
        for link in &mut *links {
            due += TICK / players as u32;
            if due > Instant::now() {
                tokio::time::sleep_until(due.into()).await;
            }
            link.receive(&mut Context::from_waker(Waker::noop()));
            link.advance(Instant::now())?;
            for (frame, _) in link.take_frames() {
                (snapshots, inputs) = (snapshots + 1, inputs + u32::from(frame[0]));
            }
            link.write(&[0; INPUT_BYTES])?;
        }
        // The runtime looks at the sockets only when this task steps aside.
        tokio::task::yield_now().await;
    }
    let seconds = start.elapsed().as_secs_f64();
    let rate = |count: u32| f64::from(count) / seconds / players as f64;
    let connected = links.iter().filter(|link| link.is_answered()).count();
    Ok(serde_json::json!({
        "connected": connected, "seconds": seconds,
        "snapshots_per_s": rate(snapshots), "inputs_per_s": rate(inputs),
    })
    .to_string())
}
