//! What is yet to happen, in whole milliseconds. Ties keep their order.

use std::collections::BTreeMap;

pub struct Agenda<T> {
    items: BTreeMap<(u64, u64), T>,
    added: u64,
}

impl<T> Agenda<T> {
    pub fn new() -> Self {
        Agenda { items: BTreeMap::new(), added: 0 }
    }

    pub fn add(&mut self, at_ms: u64, item: T) {
        self.added += 1;
        self.items.insert((at_ms, self.added), item);
    }

    pub fn next_ms(&self) -> Option<u64> {
        self.items.first_key_value().map(|(&(at_ms, _), _)| at_ms)
    }

    pub fn take_due(&mut self, now_ms: u64) -> Option<T> {
        self.items.first_entry().filter(|first| first.key().0 <= now_ms).map(|first| first.remove())
    }
}
