//! A club while it is awake: its owners' commands, and the row that it sleeps in.

use kickabout_game::LeftBy;
use kickabout_protocol::{ClientMessage, Refusal};

use super::{Change, Room};
use crate::abilities::InForce;
use crate::club::{Club, Webhook};
use crate::effect::{Context, Now};
use crate::play::Occasion;
use crate::records::{ClubChange, ClubRecord, RoomChange};
use crate::{Person, PlayerId, text};

/// How long a club that has been woken waits for the person who woke it.
const WAKING_MS: f64 = 15_000.0;

pub struct AwakeClub {
    pub club: Club,
    pub last_place: i64,
    /// Set while nobody has come in yet.
    pub waits_until_ms: Option<f64>,
    /// Its sleeping state, as last stored.
    last_stored: String,
}

impl AwakeClub {
    pub fn new(club: Club, last_place: i64) -> Box<AwakeClub> {
        Box::new(AwakeClub { club, last_place, waits_until_ms: None, last_stored: String::new() })
    }
}

impl Room {
    pub fn club(&self) -> Option<&Club> {
        self.club.as_ref().map(|awake| &awake.club)
    }

    pub(super) fn club_mut(&mut self) -> Option<&mut Club> {
        self.club.as_mut().map(|awake| &mut awake.club)
    }

    pub(super) fn is_owner(&self, id: &str) -> bool {
        self.club().is_some_and(|club| club.is_owner(id))
    }

    /// An owner who arrives becomes host, unless another owner is here and has the role.
    pub(super) fn welcome_to_club(&mut self, person: &Person) {
        let Some(awake) = &mut self.club else { return };
        awake.waits_until_ms = None;
        awake.club.welcome(person);
        let host = &self.roster.host;
        if self.is_owner(&person.id) && !(self.is_owner(host) && self.connection_of(host).is_some())
        {
            self.roster.make_host(person.id.clone());
        }
    }

    /// What the next match is part of.
    pub(super) fn occasion(&mut self, now: Now) -> Occasion {
        let club = self.club.as_mut().map(|it| it.club.next_match(&mut it.last_place, now.utc_ms));
        Occasion { event: self.running_event().map(|hosted| hosted.id.clone()), club }
    }

    /// Everyone who is in the room belongs to it.
    pub(super) fn make_club(&mut self, title: &str, cx: &mut Context) -> Result<(), Refusal> {
        let club = Club {
            title: text::title(title)?,
            id: cx.random_id(),
            season: 1,
            made_at: cx.now.utc_ms,
            owners: vec![self.roster.host.clone()],
            members: self.roster.people().map(|member| member.person.clone()).collect(),
            webhook: None,
        };
        (self.club, self.open) = (Some(AwakeClub::new(club, 0)), false);
        Ok(())
    }

    pub(super) fn owner_command(
        &mut self,
        sender: &str,
        command: ClientMessage,
        in_force: &InForce,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let is_playing = self.is_playing();
        let club = self.club_mut().ok_or_else(Refusal::no_club)?;
        if !club.is_owner(sender) {
            return Err(Refusal::not_owner());
        }
        match command {
            ClientMessage::MakeClub { title } => club.title = text::title(&title)?,
            ClientMessage::NewSeason if is_playing => return Err(Refusal::match_running()),
            ClientMessage::NewSeason => club.season = club.season.saturating_add(1),
            ClientMessage::SetOwner { player, owner } => {
                club.set_owner(player.clone(), owner)?;
                self.roster.barred.retain(|person| person.id != player);
            }
            ClientMessage::SetWebhook { url, format } => {
                let url = url.filter(|url| !url.trim().is_empty());
                let format = format.as_deref().map_or(Ok(Default::default()), str::parse)?;
                let url = url.map(|url| in_force.webhook_urls.check(&url)).transpose()?;
                club.webhook = url.map(|url| Webhook { url: url.into(), format });
            }
            ClientMessage::RemoveMember { player } => {
                self.remove_member(&player, sender, in_force, cx)?
            }
            ClientMessage::Readmit { player } => self.readmit(&player),
            ClientMessage::DeleteClub => self.delete_club(cx),
            _ => return Err(Refusal::unknown_type()),
        }
        Ok(())
    }

    /// In a club, also someone who is not here tonight.
    pub(super) fn remove_member(
        &mut self,
        id: &str,
        remover: &str,
        in_force: &InForce,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if self.is_owner(id) {
            return Err(Refusal::cannot_remove_owner());
        }
        if self.is_owner(remover) && self.roster.get(id).is_none() {
            let absent = self.club_mut().and_then(|club| club.dismiss(id));
            self.roster.bar(absent.ok_or_else(Refusal::not_in_club)?);
            return Ok(());
        }
        self.put_out(id, Some(remover), in_force, cx)
            .then_some(())
            .ok_or_else(Refusal::unknown_member)
    }

    pub(super) fn readmit(&mut self, id: &str) {
        let Some(place) = self.roster.barred.iter().position(|it| it.id == id) else { return };
        if let Some((person, club)) = self.roster.barred.remove(place).zip(self.club_mut()) {
            club.welcome(&person);
        }
    }

    /// Its matches stay in history, as any room's do.
    pub fn delete_club(&mut self, cx: &mut Context) {
        let Some(awake) = self.club.take() else { return };
        cx.save(self.code, RoomChange::Club(ClubChange::Deleted(awake.club.id)));
        self.publish(Change::Act(None), cx);
        self.roster.connections().for_each(|to| cx.tell(to, Refusal::club_deleted()));
        self.close(cx);
    }

    /// `old` has become the same player as `new`, who takes over what lasts: a club, a bar, or a
    /// place in an event.
    pub fn merge_players(&mut self, old: &str, new: &PlayerId, cx: &mut Context) {
        let club = self.club.as_mut().map(|awake| &mut awake.club);
        let belonged = super::saved::merge(club, &mut self.roster.barred, old, new);
        let entered = self.event.as_mut().is_some_and(|hosted| hosted.event.merge(old, new));
        if self.roster.is_barred(new) {
            self.connection_of(new)
                .into_iter()
                .for_each(|to| cx.tell(to, Refusal::still_removed()));
            self.remove(new, LeftBy::Removed, None, cx);
        }
        if entered {
            self.tables.lobby.seating.stand(old);
        }
        if belonged || entered {
            self.publish(Change::Act(None), cx);
        }
    }

    /// It waits for the one who woke it, and does not count as used unless they come in.
    pub(super) fn await_waker(&mut self, now: Now) {
        let state = self.sleeping_state().unwrap_or_default();
        if let Some(awake) = &mut self.club {
            (awake.waits_until_ms, awake.last_stored) = (Some(now.ms + WAKING_MS), state);
        }
    }

    /// Does nothing unless it has changed, or `is_used` asks to note the time.
    pub(super) fn store_club(&mut self, is_used: bool, cx: &mut Context) {
        let Some(state) = self.club().and_then(|_| self.sleeping_state()) else { return };
        let Some(awake) = self.club.as_mut().filter(|it| is_used || it.last_stored != state) else {
            return;
        };
        awake.last_stored.clone_from(&state);
        let (club, barred) = (awake.club.clone(), self.roster.barred.iter().cloned().collect());
        let record = ClubRecord { club, barred, state, used_at: cx.now.utc_ms };
        cx.save(self.code, RoomChange::Club(ClubChange::Saved(Box::new(record))));
    }
}
