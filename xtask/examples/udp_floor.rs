//! The floor of `cargo xtask bench`: a datagram in and one out for each player-tick, and no more.
//! It uses `std` alone, so that `rustc -O` builds it in a moment.

use std::collections::HashMap;
use std::error::Error;
use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::thread::sleep;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// What SCTP and DTLS add to a message.
const WRAPPING_BYTES: usize = 65;
/// Volleyball's means, as `kickabout bench` reports them.
const SNAPSHOT_BYTES: usize = 20 + WRAPPING_BYTES;
const INPUT_BYTES: usize = 12 + WRAPPING_BYTES;
const MAX_READS: usize = 10_000;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some(url) = args.first() else { return serve() };
    let flag = |name: &str| -> Result<u32> {
        let value = args.iter().skip_while(|arg| *arg != name).nth(1);
        Ok(value.ok_or(format!("{name} is missing"))?.parse()?)
    };
    let mut crowd = Crowd::new(url.trim_start_matches("udp://").parse()?, flag("--players")?)?;
    crowd.play(flag("--warm-up")?)?;
    eprintln!("measuring");
    let report = crowd.play(flag("--seconds")?)?;
    eprintln!("done");
    println!("{report}");
    Ok(())
}

/// A snapshot's first byte counts the player's inputs in that tick, so that lost ones show.
fn serve() -> Result<()> {
    let socket = open()?;
    println!("udp://{}", socket.local_addr()?);
    let mut players = HashMap::<SocketAddr, u8>::new();
    let (mut datagram, mut due) = ([0; SNAPSHOT_BYTES], Instant::now());
    loop {
        due += TICK;
        sleep(due.saturating_duration_since(Instant::now()));
        for _ in 0..MAX_READS {
            let Ok((_, from)) = socket.recv_from(&mut datagram) else { break };
            let inputs = players.entry(from).or_default();
            *inputs = inputs.saturating_add(1);
        }
        for (address, inputs) in &mut players {
            datagram[0] = std::mem::take(inputs);
            socket.send_to(&datagram, address)?;
        }
    }
}

fn open() -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind("127.0.0.1:0")?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

struct Crowd {
    server: SocketAddr,
    sockets: Vec<UdpSocket>,
}

impl Crowd {
    fn new(server: SocketAddr, players: u32) -> io::Result<Crowd> {
        Ok(Crowd { server, sockets: (0..players).map(|_| open()).collect::<io::Result<_>>()? })
    }

    /// Gives the figures as JSON. The players' sends are spread over the tick.
    fn play(&mut self, seconds: u32) -> Result<String> {
        let (start, players) = (Instant::now(), self.sockets.len());
        let (mut snapshots, mut inputs) = (vec![0_u32; players], 0);
        let (mut datagram, mut due) = ([0; SNAPSHOT_BYTES], start);
        for _ in 0..60 * seconds {
            for (socket, snapshots) in self.sockets.iter().zip(&mut snapshots) {
                due += TICK / players as u32;
                sleep(due.saturating_duration_since(Instant::now()));
                socket.send_to(&[0; INPUT_BYTES], self.server)?;
                while socket.recv(&mut datagram).is_ok() {
                    *snapshots += 1;
                    inputs += u32::from(datagram[0]);
                }
            }
        }
        let seconds = start.elapsed().as_secs_f64();
        let rate = |count: u32| f64::from(count) / seconds / players as f64;
        Ok(format!(
            r#"{{"connected":{},"seconds":{seconds},"snapshots_per_s":{},"inputs_per_s":{}}}"#,
            snapshots.iter().filter(|&&count| count > 0).count(),
            rate(snapshots.iter().sum()),
            rate(inputs),
        ))
    }
}
