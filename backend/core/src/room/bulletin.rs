//! Tells the members how an event stands, at a pace that a phone can afford, and what is next for each.

use std::collections::BTreeMap;

use bytes::Bytes;
use kickabout_event::{Millis, Outlook};
use kickabout_protocol::{EventState, Next, NextStep, ServerMessage, encode};

use super::Room;
use super::event::HostedEvent;
use crate::ConnectionId;
use crate::effect::{Context, Effect};
use crate::table::Table;

const MIN_GAP_MS: f64 = 500.0;
const BYTES_A_MS: f64 = 4.0;

#[derive(Default)]
pub struct Bulletin {
    last: Option<EventState>,
    next_ms: f64,
    /// Something may have changed since. While a match is in play, its score always may.
    is_owed: bool,
    /// As last sent, each with whether they were sitting out.
    outlooks: BTreeMap<ConnectionId, (Outlook, bool)>,
}

impl Bulletin {
    pub fn deadline_ms(&self) -> Option<f64> {
        self.is_owed.then_some(self.next_ms)
    }
}

fn frame(hosted: &HostedEvent, state: &EventState, elapsed: Millis) -> Bytes {
    let end = hosted.event.closes_at().filter(|_| !hosted.event.is_over());
    let ends_in_ms = end.map(|at| (at - elapsed).max(0) as u32);
    encode(&ServerMessage::Event(EventState { ends_in_ms, ..state.clone() })).into()
}

impl Room {
    /// Follows every change. An `arrival` is told all at once.
    pub(super) fn tell_of_event(&mut self, arrival: Option<ConnectionId>, cx: &mut Context) {
        let Some(hosted) = &mut self.event else { return };
        hosted.bulletin.is_owed = true;
        let went_to_all = hosted.bulletin.next_ms <= cx.now.ms && self.send_bulletin(cx);
        if let Some((arrival, hosted)) = arrival.filter(|_| !went_to_all).zip(self.event.as_ref()) {
            let state = EventState { tables: self.tables.in_play(), ..hosted.state() };
            cx.effects.push(Effect::Send(arrival, frame(hosted, &state, hosted.elapsed(cx.now))));
        }
        self.tell_outlooks(arrival, cx);
    }

    /// Call at the bulletin's deadline. Gives whether there was news.
    pub(super) fn send_bulletin(&mut self, cx: &mut Context) -> bool {
        let Some(hosted) = &mut self.event else { return false };
        let state = EventState { tables: self.tables.in_play(), ..hosted.state() };
        let is_news = hosted.bulletin.last.as_ref() != Some(&state);
        hosted.bulletin.is_owed = !state.tables.is_empty() && self.roster.is_attended();
        if is_news {
            let frame = frame(hosted, &state, hosted.elapsed(cx.now));
            cx.effects.extend(self.roster.connections().map(|to| Effect::Send(to, frame.clone())));
            hosted.bulletin.next_ms = cx.now.ms + MIN_GAP_MS.max(frame.len() as f64 / BYTES_A_MS);
            hosted.bulletin.last = Some(state);
        } else if hosted.bulletin.is_owed {
            hosted.bulletin.next_ms = cx.now.ms + MIN_GAP_MS;
        }
        is_news
    }

    fn tell_outlooks(&mut self, arrival: Option<ConnectionId>, cx: &mut Context) {
        let Some(hosted) = self.event.as_mut().filter(|it| !it.event.is_over()) else { return };
        let (told, now) = (std::mem::take(&mut hosted.bulletin.outlooks), hosted.elapsed(cx.now));
        let teams = self.game.teams(&self.options);
        for member in &self.roster.members {
            let (Some(to), id) = (member.connection(), &member.person.id) else { continue };
            let mut outlook = hosted.event.outlook(id);
            if teams > 0 && hosted.event.team_size == 1 {
                leave_out_partners(&mut outlook, id, teams, self.tables.get(member.table));
            }
            let outlook = (outlook, !self.tables.lobby.seating.includes(id));
            if told.get(&to) != Some(&outlook) || arrival == Some(to) {
                let (Outlook { step, opponents, at }, sitting_out) = outlook.clone();
                let in_ms = at.map(|at| (at - now).max(0) as u32);
                cx.send(to, &ServerMessage::Next(Next { step, opponents, in_ms, sitting_out }));
            }
            hosted.bulletin.outlooks.insert(to, outlook);
        }
    }

    /// Lets go of the last event, whose end must not go untold. The next keeps its pace.
    pub(super) fn retire_event(&mut self, cx: &mut Context) -> Bulletin {
        self.send_bulletin(cx);
        let next_ms = self.event.take().map_or(0.0, |last| last.bulletin.next_ms);
        Bulletin { next_ms, ..Bulletin::default() }
    }
}

/// Those who entered alone are drawn into teams as their match begins, which the event never learns.
fn leave_out_partners(outlook: &mut Outlook, id: &str, teams: u8, table: &Table) {
    let team_of = |id: &str| table.seating.team_of(table.seating.seat_of(id)?);
    match outlook.step {
        NextStep::Playing => outlook.opponents.retain(|other| team_of(other) != team_of(id)),
        NextStep::Paired if outlook.opponents.len() >= teams.into() => outlook.opponents.clear(),
        _ => {}
    }
}
