//! The rooms of a shard, and when each needs attention. A room at rest costs nothing.

use std::collections::{BTreeMap, BTreeSet};

use kickabout_netcode::Ticker;

use crate::effect::Context;
use crate::room::{Room, RoomCode};
use crate::store::RoomChange;

struct Slot {
    room: Room,
    /// Its entry in `deadlines`.
    deadline_ms: Option<u64>,
}

#[derive(Default)]
pub struct Rooms {
    slots: BTreeMap<RoomCode, Box<Slot>>,
    deadlines: BTreeSet<(u64, RoomCode)>,
    ticking: BTreeSet<RoomCode>,
    ticker: Ticker,
}

impl Rooms {
    pub fn get(&self, code: RoomCode) -> Option<&Room> {
        self.slots.get(&code).map(|slot| &slot.room)
    }

    /// For changes that cannot affect when the room needs attention. Otherwise use `update`.
    pub fn get_mut(&mut self, code: RoomCode) -> Option<&mut Room> {
        self.slots.get_mut(&code).map(|slot| &mut slot.room)
    }

    /// The caller must `update` the new room next, which removes it if it is still empty.
    pub fn create(&mut self, code: RoomCode, room: Room) {
        self.slots.insert(code, Box::new(Slot { room, deadline_ms: None }));
    }

    /// Changes a room, and then schedules and saves it, or removes it. `None` if there is no such room.
    pub fn update<T>(
        &mut self,
        code: RoomCode,
        cx: &mut Context,
        change: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        let slot = self.slots.get_mut(&code)?;
        let result = change(&mut slot.room, cx);
        let open = !slot.room.is_closed();
        let deadline_ms = slot.room.deadline_ms().filter(|_| open).map(|ms| ms.ceil() as u64);
        if deadline_ms != slot.deadline_ms {
            if let Some(old_ms) = std::mem::replace(&mut slot.deadline_ms, deadline_ms) {
                self.deadlines.remove(&(old_ms, code));
            }
            self.deadlines.extend(deadline_ms.map(|ms| (ms, code)));
        }
        if open && slot.room.needs_ticks() {
            if self.ticking.is_empty() {
                self.ticker = Ticker::starting_at(cx.now.ms);
            }
            self.ticking.insert(code);
        } else {
            self.ticking.remove(&code);
        }
        if open {
            slot.room.save_changes(cx);
        } else {
            cx.save(code, RoomChange::Closed);
            self.slots.remove(&code);
        }
        Some(result)
    }

    pub fn deadline_ms(&self) -> Option<f64> {
        let tick_ms = (!self.ticking.is_empty()).then(|| self.ticker.deadline_ms());
        let room_ms = self.deadlines.first().map(|&(ms, _)| ms as f64);
        tick_ms.into_iter().chain(room_ms).reduce(f64::min)
    }

    pub fn is_ticking(&self) -> bool {
        !self.ticking.is_empty()
    }

    pub fn run_timers(&mut self, cx: &mut Context) {
        for tick in self.ticker.due(cx.now.ms) {
            for code in self.ticking.iter().copied().collect::<Vec<_>>() {
                self.update(code, cx, |room, cx| room.tick(tick, cx));
            }
        }
        let due = self.deadlines.iter().take_while(|&&(ms, _)| ms as f64 <= cx.now.ms);
        for code in due.map(|&(_, code)| code).collect::<Vec<_>>() {
            self.update(code, cx, Room::wake);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Room> {
        self.slots.values().map(|slot| &slot.room)
    }

    pub fn update_all(&mut self, cx: &mut Context, change: impl Fn(&mut Room, &mut Context)) {
        for code in self.slots.keys().copied().collect::<Vec<_>>() {
            self.update(code, cx, &change);
        }
    }

    pub fn insert(&mut self, code: RoomCode, room: Room, cx: &mut Context) {
        self.create(code, room);
        self.update(code, cx, |_, _| ());
    }

    /// Saves every room, and lets go of it.
    pub fn suspend_all(&mut self, cx: &mut Context) {
        std::mem::take(self).slots.into_values().for_each(|slot| slot.room.suspend(cx));
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }
}
