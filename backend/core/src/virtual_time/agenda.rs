//! What is yet to happen. Ties keep their order.

use std::collections::BTreeMap;

pub struct Agenda<T> {
    /// By time, whose bits sort as it does while it is not negative, and then by order of adding.
    items: BTreeMap<(u64, u64), T>,
    added: u64,
}

impl<T> Default for Agenda<T> {
    fn default() -> Self {
        Agenda { items: BTreeMap::new(), added: 0 }
    }
}

impl<T> Agenda<T> {
    pub fn add(&mut self, at_ms: f64, item: T) {
        self.added += 1;
        self.items.insert((at_ms.to_bits(), self.added), item);
    }

    pub fn next_ms(&self) -> Option<f64> {
        self.items.first_key_value().map(|(&(at_ms, _), _)| f64::from_bits(at_ms))
    }

    pub fn take_due(&mut self, now_ms: f64) -> Option<T> {
        self.next_ms().filter(|&at_ms| at_ms <= now_ms)?;
        self.items.pop_first().map(|(_, item)| item)
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.items.retain(|_, item| keep(item));
    }
}
