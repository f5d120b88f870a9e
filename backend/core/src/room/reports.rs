//! The room's netcode flags, and what members report of their links.

use std::collections::BTreeMap;

use kickabout_netcode::{Flags, PlayReport};
use kickabout_protocol::{LinkReport, MemberLink, Refusal, ServerMessage, is_plausible};

use super::Room;
use crate::effect::Now;
use crate::roster::Member;

/// Reports that come closer together are passed over.
const MIN_REPORT_GAP_MS: f64 = 1000.0;
/// Lets a report's own clock, and its journey, differ a little from the server's count.
const REPORT_SLACK_MS: f64 = 500.0;

impl Room {
    pub(super) fn set_netcode(
        &mut self,
        changes: &BTreeMap<String, bool>,
        now: Now,
    ) -> Result<(), Refusal> {
        let flags =
            changes.iter().try_fold(self.netcode, |flags, (name, &on)| flags.with(name, on));
        let flags = flags.ok_or_else(|| Refusal::unknown_flag(&Flags::NAMES.join(", ")))?;
        if std::mem::replace(&mut self.netcode, flags) != flags {
            self.netcode_since_ms = now.ms;
        }
        Ok(())
    }

    pub(super) fn take_report(
        &mut self,
        id: &str,
        link: LinkReport,
        play: Option<PlayReport>,
        now: Now,
    ) -> Result<(), Refusal> {
        if !is_plausible(&link, play.as_ref()) {
            return Err(Refusal::bad_report());
        }
        let Some(member) = self.roster.get_mut(id) else { return Ok(()) };
        let last_ms = member.link.map_or(f64::MIN, |(_, at_ms)| at_ms);
        if now.ms - last_ms < MIN_REPORT_GAP_MS {
            return Ok(());
        }
        member.link = Some((link, now.ms));
        // A report counts if its time was all under the present flags, and has not been counted before.
        let available_ms = now.ms - last_ms.max(self.netcode_since_ms) + REPORT_SLACK_MS;
        let play = play.filter(|play| play.seconds >= 0.1 && play.seconds * 1000.0 <= available_ms);
        let table = self.tables.get_mut(member.table);
        if let (Some(running), Some(seat), Some(play)) =
            (&mut table.running, table.seating.seat_of(id), play)
        {
            running.figures.add(seat, self.netcode, &link, &play);
        }
        Ok(())
    }

    pub(super) fn links(&self) -> ServerMessage {
        let link = |member: &Member| {
            let (link, _) = member.connection().and(member.link)?;
            Some(MemberLink { player: member.person.id.clone(), link })
        };
        ServerMessage::Links { links: self.roster.people().filter_map(link).collect() }
    }
}
