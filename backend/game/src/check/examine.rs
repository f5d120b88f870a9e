//! What must hold of every state of a match.

use serde_json::{Value, json};

use crate::any::{RealtimeState, State, Turns};
use crate::bytes::Reader;
use crate::{MAX_VIEW_BYTES, Seat};

macro_rules! require {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err(format!($($fault)*));
        }
    };
}
pub(super) use require;

/// Of the views, only that of `seat` is looked at.
pub fn examine(state: &State, seat: Seat, seats: u8) -> Result<(), String> {
    require!(state.scores().len() == usize::from(seats), "`scores` lacks one score for each seat");
    let winners = state.winners().unwrap_or_default();
    require!(winners.iter().all(|&it| it < seats), "`winners` has a seat that nobody plays");
    match state {
        State::Realtime(state) => examine_tick(&**state, seat, seats),
        State::Turns(turns) => examine_turn(turns, seat, seats),
    }
}

fn examine_tick(state: &dyn RealtimeState, seat: Seat, seats: u8) -> Result<(), String> {
    let mut view = state.view(seat);
    let (packed, json) = (view.packed(), view.json());
    let json = json.map_err(|error| format!("its view cannot be written as JSON: {error}"))?;
    require!(view.players().len() >= seats.into(), "it lacks a place for each seat's player");
    require!(
        packed.len() <= MAX_VIEW_BYTES,
        "its view takes {} bytes, and a datagram has room for {MAX_VIEW_BYTES}",
        packed.len()
    );
    let mut reader = Reader::new(&packed);
    let sent = (state.game().unpack)(&mut reader).filter(|_| reader.is_empty());
    let mut sent =
        sent.ok_or("its view cannot be unpacked; is a part of it untagged or flattened?")?;
    let is_whole = sent.json().is_ok_and(|it| it.get() == json.get());
    [&mut view, &mut sent].into_iter().for_each(|view| view.guess(None));
    require!(is_whole && view == sent, "its view loses something when it is packed and unpacked");
    Ok(())
}

fn examine_turn(turns: &Turns, seat: Seat, seats: u8) -> Result<(), String> {
    [Some(seat), None].into_iter().for_each(|reader| _ = turns.view(reader, &[]));
    let waiting = turns.waiting();
    let is_over = turns.state().winners().is_some();
    require!(is_over || !waiting.is_empty(), "it is stuck: nobody is to move, and it is not over");
    for (index, &mover) in waiting.iter().enumerate() {
        let is_sound = mover < seats && !waiting[..index].contains(&mover);
        require!(is_sound, "`to_move` has a seat twice, or one that nobody plays");
        require!(
            !turns.legal(mover, &[]).is_empty(),
            "it is stuck: seat {mover} has no legal action"
        );
    }
    let Some(&mover) = waiting.get(usize::from(seat) % waiting.len().max(1)) else { return Ok(()) };
    let mut legal = turns.legal(mover, &[]);
    for field in turns.form(mover) {
        let is_there = legal.iter_mut().any(|action| field.within(action).is_some());
        require!(is_there, "its form has the field {:?}, which no legal action has", field.name);
    }
    for junk in [Value::Null, json!(-1), json!(255), json!(""), json!([]), json!({"": {}})] {
        _ = turns.read(mover, junk, &[], |_, _| None);
    }
    let by_clock = turns.clone().play(mover, &turns.plain_move(mover).into());
    require!(by_clock.is_ok(), "its legal actions change from one call to the next");
    Ok(())
}
