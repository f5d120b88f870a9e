//! What members ask of their room, and who may ask it when.

use kickabout_game::{LeftBy, Level, Reason};
use kickabout_protocol::{ClientMessage, Refusal, ServerMessage};

use super::Room;
use crate::abilities::InForce;
use crate::effect::Context;
use crate::records::RoomChange;
use crate::roster::{Member, Presence};
use crate::{ConnectionId, Person, text};

const BOT_NAMES: [&str; 8] =
    ["Bolt", "Pixel", "Sprocket", "Gizmo", "Widget", "Dynamo", "Rivet", "Cog"];

impl Room {
    pub fn command(
        &mut self,
        from: ConnectionId,
        command: ClientMessage,
        in_force: &InForce,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let sender = self.roster.on_connection(from).ok_or_else(Refusal::not_in_room)?;
        let sender = sender.person.clone();
        let (id, seat) = (&sender.id, self.table.seating.seat_of(&sender.id));
        // The page sends these two by itself.
        if !matches!(command, ClientMessage::Report { .. } | ClientMessage::GetLinks) {
            self.roster.heard_from(id);
        }
        match command {
            ClientMessage::Chat { text } => {
                let line = self.chat.add(&sender, text::chat(&text)?, cx.now.utc_ms);
                cx.save(self.code, RoomChange::Chat(line.clone()));
                cx.broadcast(self.roster.connections(), &ServerMessage::Chat(line));
                return Ok(());
            }
            ClientMessage::Action { turn, action } => {
                return self.table.require_match()?.act((from, seat), turn, action, cx);
            }
            ClientMessage::Report { link, play } => {
                return self.take_report(id, link, play, cx.now);
            }
            ClientMessage::GetLinks => {
                cx.send(from, &self.links());
                return Ok(());
            }
            ClientMessage::Follow { seat } => {
                return self.table.require_match()?.follow(from, seat);
            }
            ClientMessage::Resign => {
                let running = self.table.require_match()?;
                running.quit(running.require_playing(seat)?, LeftBy::Resigned, None, cx);
            }
            ClientMessage::SetPaused { paused } => {
                self.table.require_match()?.set_paused(seat, paused, cx.now)?;
            }
            ClientMessage::LeaveRoom => {
                self.remove(id, LeftBy::Left, None, cx);
            }
            ClientMessage::TakeSeat => self.table.seating.ask_for_seat(id),
            ClientMessage::LeaveSeat => {
                if seat.is_some() {
                    self.table.require_lobby()?;
                }
                self.table.seating.stand(id);
            }
            command if *id == self.roster.host => self.host_command(command, in_force, cx)?,
            ClientMessage::Start if !self.is_playing() => {
                self.roster.ask_host(id, cx.now.ms);
                self.tell_news(None, cx);
                return Err(Refusal::not_host());
            }
            _ => return Err(Refusal::not_host()),
        }
        self.publish(cx);
        Ok(())
    }

    fn host_command(
        &mut self,
        command: ClientMessage,
        in_force: &InForce,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        match command {
            ClientMessage::SetGame { game } => {
                self.table.require_lobby()?;
                let game = in_force.game(&game)?;
                if game.id() != self.game.id() {
                    (self.game, self.options) = (game, game.default_options());
                    self.table.seating.fit(self.capacity(), &mut self.roster);
                }
            }
            ClientMessage::SetOptions { options } => {
                self.table.require_lobby()?;
                self.options = self.options.with(self.game.info().options, &options)?;
                self.table.seating.fit(self.capacity(), &mut self.roster);
            }
            ClientMessage::SetNetcode { netcode } => self.set_netcode(&netcode, cx.now)?,
            ClientMessage::AddBot { level } => self.add_bot(level.unwrap_or_default(), cx)?,
            ClientMessage::RemoveMember { player } => {
                let host = self.roster.host.clone();
                let member = self.remove(&player, LeftBy::Removed, Some(&host), cx);
                let member = member.ok_or_else(Refusal::unknown_member)?;
                self.keep_out(member, Refusal::removed_by_host(), in_force, cx);
            }
            ClientMessage::Readmit { player } => self.roster.barred.retain(|it| it.id != player),
            ClientMessage::EndMatch => self.table.require_match()?.end(Reason::Abandoned, cx),
            ClientMessage::SetLocked { locked } => self.locked = locked,
            ClientMessage::SetHost { player } => {
                let heir = self.roster.get(&player).and_then(Member::connection);
                heir.ok_or_else(Refusal::host_not_here)?;
                self.roster.make_host(player);
            }
            ClientMessage::GiveSeat { from, to } => {
                let both = self.roster.get(&from).zip(self.roster.get(&to));
                let (giver, taker) = both.ok_or_else(Refusal::unknown_member)?;
                self.table.give_seat(giver, taker)?;
            }
            ClientMessage::Start => {
                self.table.require_lobby()?;
                let terms = (self.game, &self.options, in_force.judging);
                self.table.start(self.code, terms, &mut self.roster, cx)?;
            }
            _ => return Err(Refusal::unknown_type()),
        }
        Ok(())
    }

    /// Between matches, moves to the version of its game that is in force, with the options that fit.
    pub fn follow_rules(&mut self, in_force: &InForce, cx: &mut Context) {
        if !self.is_playing()
            && let Some(game) =
                in_force.games.find(self.game.id()).filter(|&game| game != self.game)
        {
            (self.game, self.options) = (game, self.options.carried_over(game.info().options));
            self.table.seating.fit(self.capacity(), &mut self.roster);
            self.publish(cx);
        }
    }

    fn add_bot(&mut self, level: Level, cx: &mut Context) -> Result<(), Refusal> {
        self.table.require_lobby()?;
        let seat =
            self.table.seating.free_seat(self.capacity()).ok_or_else(Refusal::no_free_seat)?;
        let name =
            |index: usize| match (BOT_NAMES[index % BOT_NAMES.len()], index / BOT_NAMES.len()) {
                (name, 0) => name.to_string(),
                (name, round) => format!("{name} {}", round + 1),
            };
        let members = &self.roster.members;
        let unused = |name: &String| members.iter().all(|member| member.person.name != *name);
        let name = (0..=members.len()).map(name).find(unused).unwrap_or_default();
        let person = Person { id: format!("bot-{}", cx.random_id()), name };
        self.table.seating.sit(seat, person.id.clone(), self.capacity());
        self.roster.members.push(Member::new(person, Presence::Bot(level)));
        Ok(())
    }
}
