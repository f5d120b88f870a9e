//! The rooms of a shard, and when each needs attention. A room at rest costs nothing, and a panic in
//! one ends it alone.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use kickabout_netcode::Ticker;

use crate::RoomCode;
use crate::abilities::InForce;
use crate::effect::Context;
use crate::limits::Reservation;
use crate::records::RoomChange;
use crate::room::Room;

struct Slot {
    room: Room,
    /// Its entry in `deadlines`.
    deadline_ms: Option<u64>,
    /// What the room counts against its maker's address, and its match against its starter's.
    _room_reservation: Option<Reservation>,
    match_reservation: Option<Reservation>,
}

pub struct Rooms {
    pub in_force: Arc<InForce>,
    slots: BTreeMap<RoomCode, Box<Slot>>,
    deadlines: BTreeSet<(u64, RoomCode)>,
    ticking: BTreeSet<RoomCode>,
    open: BTreeSet<RoomCode>,
    ticker: Ticker,
    pub panics: u64,
}

impl Rooms {
    pub fn new(in_force: InForce) -> Rooms {
        let (slots, deadlines, ticking, open, ticker) = Default::default();
        Rooms { in_force: in_force.into(), slots, deadlines, ticking, open, ticker, panics: 0 }
    }

    pub fn get(&self, code: RoomCode) -> Option<&Room> {
        self.slots.get(&code).map(|slot| &slot.room)
    }

    /// For changes that cannot affect when the room needs attention. Otherwise use `update`.
    pub fn touch<T>(
        &mut self,
        code: RoomCode,
        cx: &mut Context,
        change: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        self.contain(code, cx, |rooms, cx| Some(change(&mut rooms.slots.get_mut(&code)?.room, cx)))
    }

    /// The caller must `update` the new room next, which removes it if it is still empty.
    pub fn create(&mut self, code: RoomCode, room: Room, reservation: Option<Reservation>) {
        let slot = Slot {
            room,
            deadline_ms: None,
            _room_reservation: reservation,
            match_reservation: None,
        };
        self.slots.insert(code, Box::new(slot));
    }

    pub fn hold_for_match(&mut self, code: RoomCode, reservation: Reservation) {
        if let Some(slot) = self.slots.get_mut(&code) {
            slot.match_reservation = Some(reservation);
        }
    }

    /// Changes a room, and then schedules and saves it, or removes it. `None` if there is no such room.
    pub fn update<T>(
        &mut self,
        code: RoomCode,
        cx: &mut Context,
        change: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        self.contain(code, cx, |rooms, cx| rooms.change_and_schedule(code, cx, change))
    }

    /// Sound, since after a panic the room is only asked for its people and its log.
    fn contain<T>(
        &mut self,
        code: RoomCode,
        cx: &mut Context,
        work: impl FnOnce(&mut Rooms, &mut Context) -> Option<T>,
    ) -> Option<T> {
        catch_unwind(AssertUnwindSafe(|| work(self, cx))).unwrap_or_else(|_| {
            self.wreck(code, cx);
            None
        })
    }

    /// Ends a room after a panic. It leaves the database too, or it would panic at every start.
    pub fn wreck(&mut self, code: RoomCode, cx: &mut Context) {
        self.panics += 1;
        tracing::error!(room = %code, "a room was ended after a panic");
        self.ticking.remove(&code);
        self.open.remove(&code);
        self.deadlines.retain(|&(_, room)| room != code);
        if let Some(mut slot) = self.slots.remove(&code) {
            let _ = catch_unwind(AssertUnwindSafe(|| slot.room.wreck(cx)));
        }
        cx.save(code, RoomChange::Closed);
    }

    fn change_and_schedule<T>(
        &mut self,
        code: RoomCode,
        cx: &mut Context,
        change: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        let slot = self.slots.get_mut(&code)?;
        let result = change(&mut slot.room, cx);
        slot.room.follow_rules(&self.in_force, cx);
        slot.match_reservation.take_if(|_| !slot.room.is_playing());
        let lives = !slot.room.is_closed();
        let deadline_ms = slot.room.deadline_ms().filter(|_| lives).map(|ms| ms.ceil() as u64);
        if deadline_ms != slot.deadline_ms {
            if let Some(old_ms) = std::mem::replace(&mut slot.deadline_ms, deadline_ms) {
                self.deadlines.remove(&(old_ms, code));
            }
            self.deadlines.extend(deadline_ms.map(|ms| (ms, code)));
        }
        if lives && slot.room.needs_ticks() {
            if self.ticking.is_empty() {
                self.ticker = Ticker::starting_at(cx.now.ms);
            }
            self.ticking.insert(code);
        } else {
            self.ticking.remove(&code);
        }
        if lives && slot.room.is_open() {
            self.open.insert(code);
        } else {
            self.open.remove(&code);
        }
        if lives {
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

    pub fn open(&self) -> impl Iterator<Item = (RoomCode, &Room)> {
        self.open.iter().filter_map(|&code| Some((code, self.get(code)?)))
    }

    pub fn update_all(&mut self, cx: &mut Context, change: impl Fn(&mut Room, &mut Context)) {
        for code in self.slots.keys().copied().collect::<Vec<_>>() {
            self.update(code, cx, &change);
        }
    }

    pub fn restore(
        &mut self,
        code: RoomCode,
        cx: &mut Context,
        make: impl FnOnce(&mut Context) -> Room,
    ) {
        if let Some(room) = self.contain(code, cx, |_, cx| Some(make(cx))) {
            self.create(code, room, None);
            self.update(code, cx, |_, _| ());
        }
    }

    /// Saves every room, and lets go of it.
    pub fn suspend_all(&mut self, cx: &mut Context) {
        for code in self.slots.keys().copied().collect::<Vec<_>>() {
            self.touch(code, cx, Room::suspend);
        }
        self.forget_all();
    }

    pub fn forget_all(&mut self) {
        (self.slots, self.deadlines, self.ticking, self.open) = Default::default();
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }
}
