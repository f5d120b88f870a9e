//! What members ask of their room, and who may ask it when.

use kickabout_games::{Game, Level, Options, Reason, Setup};
use kickabout_protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};

use super::roster::{Member, Presence};
use super::running::RunningMatch;
use super::{Person, Room, not_in_room};
use crate::effect::{ConnectionId, Context};
use crate::store::RoomChange;
use crate::text;

const BOT_NAMES: [&str; 8] =
    ["Bolt", "Pixel", "Sprocket", "Gizmo", "Widget", "Dynamo", "Rivet", "Cog"];

impl Room {
    pub fn command(
        &mut self,
        from: ConnectionId,
        command: ClientMessage,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let sender = self.roster.on_connection(from).ok_or_else(not_in_room)?;
        let (id, seat) = (sender.person.id.clone(), sender.seat);
        match command {
            ClientMessage::Chat { text } => {
                let line = self.chat.add(&sender.person, text::chat(&text)?, cx.now.utc_ms);
                cx.save(self.code, RoomChange::Chat(line.clone()));
                cx.broadcast(self.roster.connections(), &ServerMessage::Chat(line));
                return Ok(());
            }
            ClientMessage::Action { turn, action } => {
                let running = self.require_match()?;
                return running.act(running.require_playing(seat)?, turn, action, cx);
            }
            ClientMessage::Report { link, play } => {
                return self.take_report(&id, link, play, cx.now);
            }
            ClientMessage::GetLinks => {
                cx.send(from, &self.links());
                return Ok(());
            }
            ClientMessage::Follow { seat } => return self.require_match()?.follow(from, seat),
            ClientMessage::Resign => {
                let running = self.require_match()?;
                running.quit(running.require_playing(seat)?, Reason::Resigned, cx);
            }
            ClientMessage::LeaveRoom => {
                self.remove(&id, Reason::Forfeit, cx);
            }
            ClientMessage::TakeSeat => self.roster.ask_for_seat(&id),
            ClientMessage::LeaveSeat => {
                if seat.is_some() {
                    self.require_lobby()?;
                }
                self.roster.stand(&id);
            }
            command if id == self.roster.host => self.host_command(command, cx)?,
            _ => return Err(ErrorCode::NotHost.because("Only the host can do that.")),
        }
        self.publish(cx);
        Ok(())
    }

    fn host_command(&mut self, command: ClientMessage, cx: &mut Context) -> Result<(), Refusal> {
        match command {
            ClientMessage::SetGame { game } => {
                self.require_lobby()?;
                let game: Game =
                    game.parse().map_err(|error| ErrorCode::UnknownGame.because(error))?;
                if std::mem::replace(&mut self.game, game) != game {
                    self.options = Options::defaults(game.info().options);
                    self.roster.fit_seats(self.max_seats());
                }
            }
            ClientMessage::SetOptions { options } => {
                self.require_lobby()?;
                let options = self.options.with(self.game.info().options, &options);
                self.options = options.map_err(|error| ErrorCode::BadOption.because(error))?;
                self.roster.fit_seats(self.max_seats());
            }
            ClientMessage::SetNetcode { netcode } => self.set_netcode(&netcode, cx.now)?,
            ClientMessage::AddBot { level } => self.add_bot(level.unwrap_or_default(), cx)?,
            ClientMessage::RemoveMember { player } => {
                // Not a forfeit, or a host who is losing could win by it.
                let member =
                    self.remove(&player, Reason::Abandoned, cx).ok_or_else(unknown_member)?;
                if let Some(connection) = member.connection() {
                    cx.refuse(connection, ErrorCode::Removed.because("The host removed you."));
                }
            }
            ClientMessage::EndMatch => self.require_match()?.end(Reason::Abandoned, cx),
            ClientMessage::SetLocked { locked } => self.locked = locked,
            ClientMessage::SetHost { player } => {
                self.roster.get(&player).and_then(Member::connection).ok_or_else(|| {
                    ErrorCode::UnknownMember.because("The new host must be a person who is here.")
                })?;
                self.roster.host = player;
            }
            ClientMessage::GiveSeat { from, to } => self.give_seat(&from, &to)?,
            ClientMessage::Start => self.start(cx)?,
            _ => return Err(ErrorCode::UnknownType.because("A room takes no such message.")),
        }
        Ok(())
    }

    fn require_lobby(&self) -> Result<(), Refusal> {
        match self.running {
            Some(_) => Err(ErrorCode::MatchRunning.because("Wait until the match is over.")),
            None => Ok(()),
        }
    }

    fn require_match(&mut self) -> Result<&mut RunningMatch, Refusal> {
        let running = self.running.as_mut().filter(|running| running.result().is_none());
        running.ok_or_else(|| ErrorCode::NoMatch.because("No match is being played."))
    }

    /// For the friend who comes back on another device, and so as another player.
    fn give_seat(&mut self, from: &str, to: &str) -> Result<(), Refusal> {
        let (giver, taker) =
            self.roster.get(from).zip(self.roster.get(to)).ok_or_else(unknown_member)?;
        let in_play = |&seat: &_| {
            self.running.as_ref().is_none_or(|running| running.require_playing(Some(seat)).is_ok())
        };
        let possible =
            giver.away_since_ms().is_some() && taker.connection().is_some() && taker.seat.is_none();
        let seat = giver.seat.filter(in_play).filter(|_| possible).ok_or_else(|| {
            ErrorCode::CannotGiveSeat
                .because("A seat can go from a player who is away to a spectator who is here.")
        })?;
        if self.running.as_ref().is_some_and(|running| running.has_player(to)) {
            return Err(ErrorCode::CannotGiveSeat.because("That player has left this match."));
        }
        self.roster.stand(from);
        self.roster.stand(to);
        if let Some(taker) = self.roster.get_mut(to) {
            taker.seat = Some(seat);
        }
        Ok(())
    }

    fn add_bot(&mut self, level: Level, cx: &mut Context) -> Result<(), Refusal> {
        self.require_lobby()?;
        let seat = self.roster.free_seat(self.max_seats());
        let seat = seat.ok_or_else(|| ErrorCode::NoFreeSeat.because("Every seat is taken."))?;
        let name =
            |index: usize| match (BOT_NAMES[index % BOT_NAMES.len()], index / BOT_NAMES.len()) {
                (name, 0) => name.to_string(),
                (name, round) => format!("{name} {}", round + 1),
            };
        let members = &self.roster.members;
        let unused = |name: &String| members.iter().all(|member| member.person.name != *name);
        let name = (0..=members.len()).map(name).find(unused).unwrap_or_default();
        let person = Person { id: format!("bot-{}", cx.random_id()), name };
        self.roster
            .members
            .push(Member { seat: Some(seat), ..Member::new(person, Presence::Bot(level)) });
        Ok(())
    }

    fn start(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.require_lobby()?;
        let seats = self.roster.seated().count() as u8;
        let needed = *(self.game.info().seats)(&self.options).start();
        if seats < needed {
            let message =
                format!("This game needs {needed} players. Invite a friend or add a bot.");
            return Err(ErrorCode::NotEnoughPlayers.because(message));
        }
        self.roster.close_gaps();
        if self.is_rematch() {
            self.roster.rotate_seats();
        }
        let setup = Setup { seed: cx.seed(), options: self.options.clone(), seats };
        self.running = Some(RunningMatch::start(self.code, self.game, setup, &self.roster, cx));
        Ok(())
    }

    /// The same game, with the same players in the same seats.
    fn is_rematch(&self) -> bool {
        let Some(last) = self.last_result.as_ref().filter(|last| last.game == self.game) else {
            return false;
        };
        let sitting = (0..=u8::MAX).map_while(|seat| self.roster.in_seat(seat));
        sitting.map(|member| &member.person.id).eq(last.players.iter().map(|player| &player.player))
    }
}

fn unknown_member() -> Refusal {
    ErrorCode::UnknownMember.because("That player is not in the room.")
}
