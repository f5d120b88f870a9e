//! The program's process, and its WebSocket.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use bytes::Bytes;
use tokio_tungstenite::tungstenite::{self, Error, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(30);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Program {
    /// First, so that it is ended before its socket closes, and prints no complaint of that.
    _process: Process,
    socket: WebSocket<TcpStream>,
}

impl Program {
    pub fn start(command: &[String], room: &str) -> Result<Program> {
        let (name, args) = command.split_first().context("name a program")?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let link = format!("http://{}/r/{room}", listener.local_addr()?);
        // What it prints must not be mixed with the results.
        let child = Command::new(name).args(args).arg(link).stdout(std::io::stderr()).spawn();
        let mut process = Process(child.map_err(|error| anyhow!("cannot run {name}: {error}"))?);
        let started = Instant::now();
        let stream = loop {
            if let Ok((stream, _)) = listener.accept() {
                break stream;
            }
            ensure!(process.0.try_wait()?.is_none(), "the program ended before it connected");
            ensure!(
                started.elapsed() < PATIENCE,
                "the program has not connected to the link in its last argument"
            );
            std::thread::sleep(Duration::from_millis(10));
        };
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let socket = tungstenite::accept(stream);
        let socket = socket.map_err(|error| anyhow!("the program opened no WebSocket: {error}"))?;
        Ok(Program { _process: process, socket })
    }

    pub fn send(&mut self, frame: Bytes) -> Result<()> {
        self.socket.send(Message::Binary(frame)).map_err(|_| anyhow!("the program has gone"))
    }

    pub fn read(&mut self, advice: &str) -> Result<Bytes> {
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            match self.socket.read() {
                Ok(Message::Binary(frame)) => return Ok(frame),
                Ok(Message::Text(_)) => {
                    bail!("the program sent text; send MessagePack, in binary frames")
                }
                Ok(_) => {}
                Err(Error::Io(it))
                    if matches!(it.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                Err(_) => bail!("the program has gone"),
            }
        }
        bail!("the program has been silent for {} s; {advice}", PATIENCE.as_secs())
    }
}
