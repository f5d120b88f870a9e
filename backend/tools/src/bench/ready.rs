//! Which players' sockets have something to read. One task then serves them all.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Wake, Waker};

use kickabout_client::TransportKind;
use tokio::sync::Notify;

#[derive(Default)]
pub struct Ready {
    /// Holds each socket at most once.
    queue: Mutex<Vec<Arc<Bell>>>,
    rung: Notify,
}

struct Bell {
    player: usize,
    transport: TransportKind,
    queued: AtomicBool,
    ready: Arc<Ready>,
}

impl Wake for Bell {
    fn wake(self: Arc<Bell>) {
        if !self.queued.swap(true, Ordering::Relaxed) {
            let mut queue = self.ready.queue();
            if queue.is_empty() {
                self.ready.rung.notify_one();
            }
            queue.push(self.clone());
        }
    }
}

impl Ready {
    pub fn waker(self: &Arc<Ready>, player: usize, transport: TransportKind) -> Waker {
        Arc::new(Bell { player, transport, queued: AtomicBool::new(false), ready: self.clone() })
            .into()
    }

    pub fn take(&self) -> impl Iterator<Item = (usize, TransportKind)> + use<> {
        std::mem::take(&mut *self.queue()).into_iter().map(|bell| {
            bell.queued.store(false, Ordering::Relaxed);
            (bell.player, bell.transport)
        })
    }

    pub fn is_empty(&self) -> bool {
        self.queue().is_empty()
    }

    /// May also end with nobody ready.
    pub async fn wait(&self) {
        self.rung.notified().await;
    }

    fn queue(&self) -> MutexGuard<'_, Vec<Arc<Bell>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
