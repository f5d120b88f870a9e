//! What members ask of their room, and who may ask it when.

use kickabout_event::{FormatChoice, MAX_STARTERS};
use kickabout_game::{LeftBy, Level, Reason};
use kickabout_protocol::{ClientMessage, Refusal, ServerMessage};

use super::{Change, Room};
use crate::abilities::{Feature, InForce};
use crate::effect::Context;
use crate::records::RoomChange;
use crate::roster::{Member, Presence};
use crate::table::LOBBY;
use crate::{ConnectionId, Person, PlayerId, text};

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
        if sender.is_screen() && !super::screens::may_send(&command) {
            return Err(Refusal::only_a_screen());
        }
        let (sender, at) = (sender.person.clone(), sender.table);
        let (id, seat) = (&sender.id, self.tables.get(at).seating.seat_of(&sender.id));
        let in_event = self.running_event().is_some();
        // The page sends these two by itself.
        if !matches!(command, ClientMessage::Report { .. } | ClientMessage::GetLinks) {
            self.roster.heard_from(id);
        }
        let command = match command {
            // Or a host who is losing could take the win from their opponent.
            ClientMessage::EndMatch if in_event && seat.is_some() && *id == self.roster.host => {
                ClientMessage::Resign
            }
            command => command,
        };
        let table = self.tables.get_mut(at);
        match command {
            ClientMessage::Chat { text } => {
                let line = self.chat.add(&sender, text::chat(&text)?, cx.now.utc_ms);
                cx.save(self.code, RoomChange::Chat(line.clone()));
                cx.broadcast(self.roster.connections(), &ServerMessage::Chat(line));
                return Ok(());
            }
            ClientMessage::Action { turn, action } => {
                return table.require_match()?.act((from, seat), turn, action, cx);
            }
            ClientMessage::Input { input } => {
                sender.plain.then_some(()).ok_or_else(Refusal::not_plain)?;
                // Inputs are still in flight when a match ends, so one without a match is no fault.
                return table.running.as_mut().map_or(Ok(()), |it| it.plain_input(from, input));
            }
            ClientMessage::Report { link, play } => {
                return self.take_report(id, link, play, cx.now);
            }
            ClientMessage::GetLinks => {
                cx.send(from, &self.links());
                return Ok(());
            }
            ClientMessage::Follow { seat } => {
                return table.require_match()?.follow(from, seat);
            }
            ClientMessage::Resign => {
                let running = table.require_match()?;
                running.quit(running.require_playing(seat)?, LeftBy::Resigned, None, cx);
            }
            ClientMessage::SetPaused { paused } => {
                table.require_match()?.set_paused(seat, paused, cx.now)?;
            }
            ClientMessage::LeaveRoom => {
                self.remove(id, LeftBy::Left, None, cx);
            }
            ClientMessage::TakeSeat => self.tables.lobby.seating.ask_for_seat(id),
            ClientMessage::LeaveSeat => {
                if seat.is_some() {
                    self.tables.lobby.require_lobby()?;
                }
                self.tables.lobby.seating.stand(id);
            }
            ClientMessage::Watch { table } => self.watch(id, table.unwrap_or(LOBBY))?,
            ClientMessage::Start
            | ClientMessage::SetGame { .. }
            | ClientMessage::SetOptions { .. }
            | ClientMessage::SetFormat { .. }
            | ClientMessage::AddBot { .. }
            | ClientMessage::GiveSeat { .. }
            | ClientMessage::JoinTeam { .. }
            | ClientMessage::SetTeams { .. }
                if in_event =>
            {
                return Err(Refusal::event_running());
            }
            ClientMessage::JoinTeam { team } => {
                let capacity = self.capacity();
                self.tables.lobby.require_lobby()?;
                self.tables.lobby.seating.join_team(id, team, capacity, &mut self.roster)?;
            }
            ClientMessage::NewSeason
            | ClientMessage::SetOwner { .. }
            | ClientMessage::SetWebhook { .. }
            | ClientMessage::DeleteClub => self.owner_command(id, command, in_force, cx)?,
            ClientMessage::MakeClub { .. } | ClientMessage::Readmit { .. }
                if self.club.is_some() =>
            {
                self.owner_command(id, command, in_force, cx)?;
            }
            ClientMessage::RemoveMember { .. } if self.is_owner(id) => {
                self.owner_command(id, command, in_force, cx)?;
            }
            command if *id == self.roster.host => self.host_command(command, in_force, cx)?,
            ClientMessage::Start if !self.is_playing() => {
                self.roster.ask_host(id, cx.now.ms);
                self.tell_news(None, cx);
                return Err(Refusal::not_host());
            }
            _ => return Err(Refusal::not_host()),
        }
        self.publish(Change::Act(Some(from)), cx);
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
                self.tables.lobby.require_lobby()?;
                let game = in_force.game(&game)?;
                if game.id() != self.game.id() {
                    (self.game, self.options) = (game, game.default_options());
                    self.fit_seats();
                }
            }
            ClientMessage::SetOptions { options } => {
                self.tables.lobby.require_lobby()?;
                let options = self.options.with(&self.game.options(), &options)?;
                (self.game.teams(&options) > 0)
                    .then(|| in_force.require(Feature::Teams))
                    .transpose()?;
                self.options = options;
                self.fit_seats();
            }
            ClientMessage::SetTeams { teams } => {
                let capacity = self.capacity();
                self.tables.lobby.require_lobby()?;
                self.tables.lobby.seating.set_teams(teams, capacity)?;
            }
            ClientMessage::SetFormat { format, minutes, table_size, break_seconds } => {
                self.tables.lobby.require_lobby()?;
                let (seats, teams) =
                    (self.game.seats(&self.options), self.game.teams(&self.options));
                let format =
                    FormatChoice::new(&format, [minutes, table_size, break_seconds], seats, teams)?;
                format.is_event().then(|| in_force.require(Feature::Events)).transpose()?;
                self.format = format;
                self.fit_seats();
            }
            ClientMessage::SetNetcode { netcode } => self.set_netcode(&netcode, cx.now)?,
            ClientMessage::AddBot { level } => self.add_bot(level.unwrap_or_default(), cx)?,
            ClientMessage::RemoveMember { player } => {
                self.remove_member(&player, &self.roster.host.clone(), in_force, cx)?;
            }
            ClientMessage::Readmit { player } => self.readmit(&player),
            ClientMessage::EndMatch => {
                let table = self.tables.get_mut(self.roster.table_of(&self.roster.host));
                table.require_match()?.end(Reason::Abandoned, cx);
            }
            ClientMessage::EndEvent => self.end_event(cx)?,
            ClientMessage::MakeClub { title } => {
                in_force.require(Feature::Clubs)?;
                self.make_club(&title, cx)?;
            }
            ClientMessage::SetOpen { open: true } if self.club.is_some() => {
                return Err(Refusal::club_cannot_be_open());
            }
            ClientMessage::SetOpen { open } => self.open = open,
            ClientMessage::SetLocked { locked } => self.locked = locked,
            ClientMessage::SetHost { player } => {
                let heir = self.roster.player(&player).and_then(Member::connection);
                heir.ok_or_else(Refusal::host_not_here)?;
                self.roster.make_host(player);
            }
            ClientMessage::GiveSeat { from, to } => {
                let both = self.roster.player(&from).zip(self.roster.player(&to));
                let (giver, taker) = both.ok_or_else(Refusal::unknown_member)?;
                self.tables.lobby.give_seat(giver, taker)?;
            }
            ClientMessage::Start if self.format.is_event() => {
                self.start_event(in_force.judging, cx)?;
            }
            ClientMessage::Start => {
                self.tables.lobby.require_lobby()?;
                let occasion = self.occasion(cx.now);
                let terms = (self.game, &self.options, in_force.judging, occasion);
                self.tables.lobby.start(self.code, terms, &mut self.roster, cx)?;
                self.retire_event(cx);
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
            (self.game, self.options) = (game, self.options.carried_over(&game.options()));
            self.fit_seats();
            self.publish(Change::Act(None), cx);
        }
    }

    pub(super) fn fit_seats(&mut self) {
        self.tables.lobby.seating.fit(self.capacity(), &mut self.roster);
    }

    fn add_bot(&mut self, level: Level, cx: &mut Context) -> Result<(), Refusal> {
        self.tables.lobby.require_lobby()?;
        if !self.format.is_event() {
            let seat = self.tables.lobby.seating.free_seat(self.capacity());
            seat.ok_or_else(Refusal::no_free_seat)?;
        } else if self.sign_ups().count() >= MAX_STARTERS {
            return Err(Refusal::too_many_entrants(MAX_STARTERS));
        }
        let id = self.make_bot(level, cx);
        self.tables.lobby.seating.ask_for_seat(&id);
        Ok(())
    }

    pub(super) fn make_bot(&mut self, level: Level, cx: &mut Context) -> PlayerId {
        let name =
            |index: usize| match (BOT_NAMES[index % BOT_NAMES.len()], index / BOT_NAMES.len()) {
                (name, 0) => name.to_string(),
                (name, round) => format!("{name} {}", round + 1),
            };
        let members = &self.roster.members;
        let unused = |name: &String| members.iter().all(|member| member.person.name != *name);
        let name = (0..=members.len()).map(name).find(unused).unwrap_or_default();
        let id = format!("bot-{}", cx.random_id());
        self.roster.members.push(Member::new(Person::new(id.clone(), name), Presence::Bot(level)));
        id
    }
}
