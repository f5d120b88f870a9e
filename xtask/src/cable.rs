//! A TCP relay to the database, which delays what it carries, counts round trips, and can be pulled
//! out. The tests of the store and of the server include this file too.

// Each of the three uses a part.
#![allow(dead_code)]

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

/// When so many reads are on their way, the sender waits.
const READS_IN_FLIGHT: usize = 256;

pub struct Cable {
    pub url: String,
    shared: Arc<Shared>,
}

struct Shared {
    one_way: Duration,
    /// The client's end of each connection, by number. `None` while the cable is out.
    open: Mutex<Option<BTreeMap<usize, TcpStream>>>,
    round_trips: AtomicUsize,
}

impl Cable {
    /// `database` is a URL with a user and a port.
    pub fn to(database: &str, round_trip: Duration) -> io::Result<Cable> {
        let target = database.rsplit_once('@').and_then(|(_, rest)| rest.split('/').next());
        let target = target.ok_or(io::Error::other("the URL names no user"))?.to_owned();
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = database.replace(&format!("@{target}"), &format!("@{}", listener.local_addr()?));
        let open = Mutex::new(Some(BTreeMap::new()));
        let shared = Arc::new(Shared { one_way: round_trip / 2, open, round_trips: 0.into() });
        let cable = Cable { url, shared: shared.clone() };
        spawn(move || {
            for (number, near) in listener.incoming().map_while(Result::ok).enumerate() {
                let (shared, target) = (shared.clone(), target.clone());
                spawn(move || {
                    let _ = shared.relay(number, &near, &target);
                    shared.open().as_mut().map(|open| open.remove(&number));
                });
            }
        });
        Ok(cable)
    }

    pub fn plug(&self, plugged: bool) {
        let mut open = self.shared.open();
        if plugged {
            open.get_or_insert_default();
        } else {
            for near in open.take().unwrap_or_default().values() {
                let _ = near.shutdown(Shutdown::Both);
            }
        }
    }

    /// How often a client has spoken first, or after an answer.
    pub fn round_trips(&self) -> usize {
        self.shared.round_trips.load(Ordering::Relaxed)
    }
}

impl Shared {
    fn open(&self) -> MutexGuard<'_, Option<BTreeMap<usize, TcpStream>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn relay(&self, number: usize, near: &TcpStream, target: &str) -> io::Result<()> {
        match &mut *self.open() {
            Some(open) => open.insert(number, near.try_clone()?),
            None => return Ok(()),
        };
        let (far, answered) = (TcpStream::connect(target)?, AtomicBool::new(true));
        near.set_nodelay(true).and(far.set_nodelay(true))?;
        std::thread::scope(|scope| {
            scope.spawn(|| self.carry(&far, near, || answered.store(true, Ordering::Relaxed)));
            self.carry(near, &far, || {
                let is_new = answered.swap(false, Ordering::Relaxed);
                self.round_trips.fetch_add(is_new.into(), Ordering::Relaxed);
            });
        });
        Ok(())
    }

    /// One way, until either end closes.
    fn carry(&self, mut from: &TcpStream, mut to: &TcpStream, on_read: impl Fn()) {
        let (sender, in_flight) = mpsc::sync_channel::<(Instant, Vec<u8>)>(READS_IN_FLIGHT);
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let _ = in_flight.into_iter().try_for_each(|(due, bytes)| {
                    sleep(due.saturating_duration_since(Instant::now()));
                    to.write_all(&bytes)
                });
                let _ = to.shutdown(Shutdown::Both);
            });
            let mut buffer = vec![0; 64 << 10];
            while let Ok(length @ 1..) = from.read(&mut buffer) {
                on_read();
                if sender.send((Instant::now() + self.one_way, buffer[..length].into())).is_err() {
                    break;
                }
            }
            drop(sender);
        });
    }
}
