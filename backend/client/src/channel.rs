//! A task that drives one link.

use std::future::poll_fn;
use std::task::Poll;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};
use tokio::time::sleep_until;

use crate::inbox::{Inbox, TransportKind};
use crate::{Link, Result};

const OUTBOX_CAPACITY: usize = 64;
const LONGEST_REST: Duration = Duration::from_secs(60);

/// A running channel. Dropping it ends the task.
pub(crate) struct Channel {
    pub outbox: mpsc::Sender<Vec<u8>>,
    /// True once the server has said something on the channel.
    pub answered: watch::Receiver<bool>,
}

impl Channel {
    pub fn spawn(link: Link, inbox: Inbox) -> Channel {
        let (outbox, frames) = mpsc::channel(OUTBOX_CAPACITY);
        let (set_answered, answered) = watch::channel(false);
        tokio::spawn(run(link, frames, inbox, set_answered));
        Channel { outbox, answered }
    }
}

async fn run(
    mut link: Link,
    mut frames: mpsc::Receiver<Vec<u8>>,
    inbox: Inbox,
    answered: watch::Sender<bool>,
) -> Result<()> {
    while link.is_alive() {
        let deadline = link.deadline().unwrap_or_else(|| Instant::now() + LONGEST_REST);
        let arrival = poll_fn(|cx| if link.receive(cx) { Poll::Ready(()) } else { Poll::Pending });
        tokio::select! {
            () = arrival => {}
            frame = frames.recv() => {
                let Some(frame) = frame else { break };
                link.write(&frame)?;
            }
            () = sleep_until(deadline.into()) => {}
        }
        link.advance(Instant::now())?;
        for (frame, _) in link.take_frames() {
            answered.send_replace(true);
            inbox.deliver(&frame, TransportKind::Udp);
        }
    }
    Ok(())
}
