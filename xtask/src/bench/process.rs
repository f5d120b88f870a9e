//! A server or a load, and the lines that it prints.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

/// Later lines are dropped while this many are unread.
const MAX_LINES: usize = 1000;

/// Killed when dropped.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(mut command: Command) -> Result<Process> {
        let (reader, writer) = io::pipe()?;
        let child =
            command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
        let (sender, lines) = mpsc::sync_channel(MAX_LINES);
        std::thread::spawn(move || {
            for line in BufReader::new(reader).lines().map_while(Result::ok) {
                let _ = sender.try_send(line);
            }
        });
        Ok(Process { child, lines })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// The next line that contains `text`.
    pub fn wait_for(&self, text: &str, patience: Duration) -> Result<String> {
        let (deadline, mut others) = (Instant::now() + patience, String::new());
        loop {
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if line.contains(text) => return Ok(line),
                Ok(line) => others = format!("{:.600}", format!("{others} {}", line.trim())),
                Err(reason) => bail!("no `{text}` came ({reason}):{others}"),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
