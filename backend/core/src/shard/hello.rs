//! `HELLO`: which player a connection is.

use kickabout_game::Game;
use kickabout_netcode::Flags;
use kickabout_protocol::{Preset, Refusal, ServerMessage};

use super::Shard;
use crate::abilities::Feature;
use crate::effect::Context;
use crate::identity::{Credential, Token, generated_name};
use crate::{ConnectionId, Person, text};

pub struct Hello {
    pub name: Option<String>,
    pub token: Option<String>,
    pub guest: bool,
    pub program: bool,
    pub plain: bool,
}

impl Shard {
    pub(super) fn hello(
        &mut self,
        from: ConnectionId,
        hello: Hello,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if hello.program || hello.plain {
            self.rooms.in_force.require(Feature::Programs)?;
        }
        let name = text::name(hello.name.as_deref().unwrap_or_default())?;
        let Some(connection) = self.connections.get_mut(&from) else { return Ok(()) };
        // A sign-in holds for a second `HELLO` too.
        let earlier = connection.person.clone().filter(|person| person.signed_in);
        let credential = connection.credential.take().map(|it| *it);
        let credential = credential.or(earlier.map(Credential::SignedIn)).filter(|_| !hello.guest);
        let key = self.settings.token_key;
        let anonymous = |token: Token| {
            let person = Person::new(token.player(), generated_name(&token.player()));
            (token, person)
        };
        let (token, mut person) = match (credential, hello.token.and_then(|it| key.read(&it))) {
            (Some(Credential::SignedIn(person)), _) => (key.token_for(&person.id), person),
            (_, Some(token)) | (Some(Credential::Cookie(token)), None) => anonymous(token),
            (None, None) => anonymous(Token::new(cx.seed())),
        };
        if self.banned.contains(&person.id) {
            return Err(Refusal::banned());
        }
        (person.program, person.plain) = (hello.program, hello.plain);
        if let Some(name) = name.filter(|_| !person.name_fixed) {
            person.name = name;
        }
        self.awaiting_hello.remove(&from);
        let before = connection.person.replace(person.clone());
        if let Some(code) = connection.room.take_if(|_| before.is_some_and(|p| p.id != person.id)) {
            self.rooms.update(code, cx, |room, cx| room.disconnect(from, cx));
        }
        cx.send(from, &self.welcome(person, &token));
        Ok(())
    }

    fn welcome(&self, person: Person, token: &Token) -> ServerMessage {
        ServerMessage::Welcome {
            player: person.id,
            token: token.reveal(),
            protocol: kickabout_protocol::VERSION,
            name: person.name,
            games: self.rooms.in_force.games.iter().map(Game::into).collect(),
            presets: Flags::PRESETS
                .map(|(name, netcode)| Preset { name: name.into(), netcode })
                .into(),
            udp: self.settings.udp,
            webtransport: self.settings.webtransport,
            quick_play: self.settings.quick_play,
            signed_in: person.signed_in,
            name_fixed: person.name_fixed,
        }
    }
}
