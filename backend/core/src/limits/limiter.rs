//! What each address, and all of them together, have in use. The table is locked once for a request,
//! and never for a message.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kickabout_protocol::Refusal;

use super::{Bucket, Limit, Limits};

const FIRST_SWEEP_AT: usize = 1024;
/// If a sweep leaves more, it also forgets the rates of addresses that hold nothing.
pub(super) const MAX_REMEMBERED: usize = 32_768;

/// By `Limit`.
#[derive(Default)]
struct Counts([AtomicU32; Limit::ALL.len()]);

struct Common {
    limits: Limits,
    counts: Counts,
    /// As last counted in the database, and those made here since.
    clubs: AtomicU32,
}

struct Account {
    network: Option<IpAddr>,
    common: Arc<Common>,
    counts: Counts,
    buckets: Mutex<[Bucket; Limit::ALL.len()]>,
}

#[derive(Default)]
struct Table {
    addresses: HashMap<IpAddr, Address>,
    sweep_at: usize,
}

pub struct Limiter {
    common: Arc<Common>,
    table: Mutex<Table>,
}

impl Limiter {
    pub fn new(limits: Limits) -> Limiter {
        let common = Arc::new(Common { limits, counts: Counts::default(), clubs: 0.into() });
        Limiter { common, table: Mutex::default() }
    }

    pub fn limits(&self) -> &Limits {
        &self.common.limits
    }

    pub fn address(&self, ip: IpAddr, now_ms: f64) -> Address {
        let mut table = lock(&self.table);
        if table.addresses.len() >= table.sweep_at {
            table.sweep(now_ms);
        }
        let network = network(ip);
        table.addresses.entry(network).or_insert_with(|| self.open_account(Some(network))).clone()
    }

    pub fn set_club_count(&self, count: u32) {
        self.common.clubs.store(count, Relaxed);
    }

    /// Whether nothing is counted as held, by anyone.
    pub fn is_idle(&self) -> bool {
        let table = lock(&self.table);
        let counts = table.addresses.values().map(|address| &address.0.counts);
        counts
            .chain([&self.common.counts])
            .flat_map(|counts| &counts.0)
            .all(|n| n.load(Relaxed) == 0)
    }

    /// An address that shares nothing with any other but the totals.
    pub fn unlisted(&self) -> Address {
        self.open_account(None)
    }

    fn open_account(&self, network: Option<IpAddr>) -> Address {
        let (counts, buckets) = Default::default();
        Address(Arc::new(Account { network, common: self.common.clone(), counts, buckets }))
    }

    #[cfg(test)]
    pub(super) fn remembered(&self) -> usize {
        lock(&self.table).addresses.len()
    }
}

impl Table {
    fn sweep(&mut self, now_ms: f64) {
        let is_held = |address: &Address| Arc::strong_count(&address.0) > 1;
        self.addresses.retain(|_, address| {
            is_held(address) || !lock(&address.0.buckets).iter().all(|b| b.is_full(now_ms))
        });
        if self.addresses.len() > MAX_REMEMBERED {
            self.addresses.retain(|_, address| is_held(address));
        }
        self.sweep_at = (2 * self.addresses.len()).max(FIRST_SWEEP_AT);
    }
}

/// One household has a whole /64 of IPv6 addresses to choose from.
fn network(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone)]
pub struct Address(Arc<Account>);

impl Address {
    /// `None` if it is unlisted.
    pub fn network(&self) -> Option<IpAddr> {
        self.0.network
    }

    pub fn limits(&self) -> &Limits {
        &self.0.common.limits
    }

    pub fn connect(&self) -> Result<Reservation, Refusal> {
        self.hold(Limit::ConnectionsPerAddress, Some(Limit::Connections), 1)
    }

    pub fn offer(&self) -> Result<Reservation, Refusal> {
        self.hold(Limit::OffersPerAddress, Some(Limit::Offers), 1)
    }

    pub fn open_room(&self) -> Result<Reservation, Refusal> {
        self.hold(Limit::RoomsPerAddress, Some(Limit::Rooms), 1)
    }

    pub fn field_bots(&self, bots: u32) -> Result<Reservation, Refusal> {
        self.hold(Limit::BotsPerAddress, None, bots)
    }

    /// Call `count_club` once it is made.
    pub fn may_make_club(&self, now_ms: f64) -> Result<(), Refusal> {
        let count = self.0.common.clubs.load(Relaxed);
        if self.limits().get(Limit::Clubs).is_some_and(|most| count >= most) {
            return Err(self.limits().refuse(Limit::Clubs));
        }
        self.spend(Limit::NewClubs, now_ms)
    }

    pub fn count_club(&self) {
        self.0.common.clubs.fetch_add(1, Relaxed);
    }

    fn hold(&self, own: Limit, total: Option<Limit>, amount: u32) -> Result<Reservation, Refusal> {
        let reservation = Reservation { address: self.clone(), own, total, amount };
        let mut exceeded = None;
        for (limit, count) in reservation.counts() {
            let now_held = count.fetch_add(amount, Relaxed) + amount;
            if self.limits().get(limit).is_some_and(|most| now_held > most) {
                exceeded.get_or_insert(limit);
            }
        }
        exceeded.map_or(Ok(reservation), |limit| Err(self.limits().refuse(limit)))
    }

    pub fn spend(&self, limit: Limit, now_ms: f64) -> Result<(), Refusal> {
        self.attempt(limit, true, now_ms)
    }

    /// Only a wrong guess costs. With nothing left a right one is refused too, or the refusal would
    /// tell them apart.
    pub fn attempt(&self, limit: Limit, wrong: bool, now_ms: f64) -> Result<(), Refusal> {
        let Some(rate) = self.limits().rate(limit) else { return Ok(()) };
        let bucket = &mut lock(&self.0.buckets)[limit as usize];
        let allowed =
            if wrong { rate.take(bucket, 1, now_ms) } else { rate.allows(*bucket, 1, now_ms) };
        allowed.then_some(()).ok_or_else(|| self.limits().refuse(limit))
    }

    /// For a code that takes time to look up, or many guesses at once would pass for one. `None` if
    /// the address has no guess left.
    pub fn reserve_guess(&self, now_ms: f64) -> Option<PendingGuess> {
        let bucket = &mut lock(&self.0.buckets)[Limit::WrongCodes as usize];
        let rate = self.limits().rate(Limit::WrongCodes);
        rate.is_none_or(|rate| rate.take(bucket, 1, now_ms)).then(|| PendingGuess(self.clone()))
    }

    /// A command's output is known only afterwards, so half of the burst is kept to pay for it.
    pub fn may_cause_output(&self, now_ms: f64) -> Result<(), Refusal> {
        let Some(rate) = self.limits().rate(Limit::Output) else { return Ok(()) };
        let bucket = lock(&self.0.buckets)[Limit::Output as usize];
        let allowed = rate.allows(bucket, rate.burst() / 2, now_ms);
        allowed.then_some(()).ok_or_else(|| self.limits().refuse(Limit::Output))
    }

    pub fn caused_output(&self, kib: usize, now_ms: f64) {
        if let Some(rate) = self.limits().rate(Limit::Output).filter(|_| kib > 0) {
            let cost = kib.min(rate.burst() as usize / 2) as u32;
            rate.take(&mut lock(&self.0.buckets)[Limit::Output as usize], cost, now_ms);
        }
    }
}

/// Counts as a wrong code until it is dropped.
pub struct PendingGuess(Address);

impl Drop for PendingGuess {
    fn drop(&mut self) {
        if let Some(rate) = self.0.limits().rate(Limit::WrongCodes) {
            rate.give_back(&mut lock(&self.0.0.buckets)[Limit::WrongCodes as usize]);
        }
    }
}

/// Something that counts against an address until this is dropped.
pub struct Reservation {
    address: Address,
    own: Limit,
    total: Option<Limit>,
    amount: u32,
}

impl Reservation {
    pub fn address(&self) -> &Address {
        &self.address
    }

    fn counts(&self) -> impl Iterator<Item = (Limit, &AtomicU32)> {
        let account = &self.address.0;
        let total = self.total.map(|limit| (limit, &account.common.counts.0[limit as usize]));
        std::iter::once((self.own, &account.counts.0[self.own as usize])).chain(total)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.counts().for_each(|(_, count)| _ = count.fetch_sub(self.amount, Relaxed));
    }
}
