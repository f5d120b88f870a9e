//! A NAT between one client and the server, which can lose and delay datagrams.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use kickabout_game::Rng;
use tokio::net::UdpSocket;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

use super::Server;

/// What one direction does to datagrams.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub loss_percent: u32,
    pub delay: Duration,
}

impl Fault {
    pub const NONE: Fault = Fault { loss_percent: 0, delay: Duration::ZERO };
    pub const BLACKOUT: Fault = Fault { loss_percent: 100, delay: Duration::ZERO };
}

#[derive(Clone)]
struct Settings {
    up: Fault,
    down: Fault,
    /// The socket that faces the server.
    back: Arc<UdpSocket>,
}

/// Stops when dropped.
pub struct Relay {
    pub address: SocketAddr,
    settings: watch::Sender<Settings>,
}

impl Relay {
    /// Starts a server that advertises only the relay.
    pub async fn with_server(flags: &[&str]) -> (Relay, Server) {
        let front = loopback_socket().await;
        let address = front.local_addr().unwrap();
        let server = Server::start(&[&["--advertise", &address.to_string()], flags].concat()).await;
        let back = loopback_socket().await;
        let (settings, watched) =
            watch::channel(Settings { up: Fault::NONE, down: Fault::NONE, back });
        tokio::spawn(forward(front, server.udp_address().await, watched));
        (Relay { address, settings }, server)
    }

    /// `up` is towards the server.
    pub fn set(&self, up: Fault, down: Fault) {
        self.settings.send_modify(|settings| (settings.up, settings.down) = (up, down));
    }

    /// From now on the server sees the client at another port, and the old one is dead.
    pub async fn change_source_port(&self) {
        let back = loopback_socket().await;
        self.settings.send_modify(|settings| settings.back = back);
    }
}

async fn loopback_socket() -> Arc<UdpSocket> {
    Arc::new(UdpSocket::bind("127.0.0.1:0").await.unwrap())
}

async fn forward(
    front: Arc<UdpSocket>,
    server: SocketAddr,
    mut watched: watch::Receiver<Settings>,
) {
    let (mut up_lane, mut down_lane) = (Lane::new(1), Lane::new(2));
    let (mut up_buffer, mut down_buffer) = ([0; 2000], [0; 2000]);
    let mut client = None;
    loop {
        let Settings { up, down, back } = watched.borrow_and_update().clone();
        tokio::select! {
            biased;
            changed = watched.changed() => if changed.is_err() { return },
            // Windows reports a closed peer here. In the pattern, that would stop the reading.
            read = front.recv_from(&mut up_buffer) => if let Ok((length, source)) = read {
                client = Some(source);
                up_lane.pass(&up_buffer[..length], up, back.clone(), server);
            },
            read = back.recv(&mut down_buffer) => if let (Ok(length), Some(client)) = (read, client) {
                down_lane.pass(&down_buffer[..length], down, front.clone(), client);
            },
        }
    }
}

/// One direction. It keeps datagrams in order.
struct Lane {
    rng: Rng,
    queue: mpsc::Sender<(Instant, Vec<u8>, Arc<UdpSocket>, SocketAddr)>,
}

impl Lane {
    fn new(seed: u8) -> Lane {
        let (queue, mut waiting) = mpsc::channel(4096);
        let lane = Lane { rng: Rng::new([seed; 32]), queue };
        tokio::spawn(async move {
            while let Some((due, datagram, socket, destination)) = waiting.recv().await {
                sleep_until(due).await;
                let _ = socket.send_to(&datagram, destination).await;
            }
        });
        lane
    }

    fn pass(&mut self, datagram: &[u8], fault: Fault, from: Arc<UdpSocket>, to: SocketAddr) {
        if self.rng.below(100) >= fault.loss_percent {
            let _ = self.queue.try_send((Instant::now() + fault.delay, datagram.into(), from, to));
        }
    }
}
