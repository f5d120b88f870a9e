//! Frames in both directions, and the readers of the free-form values inside them.

use kickabout_game::any::State;
use kickabout_netcode::{Flags, PlayReport};
use kickabout_protocol::{
    ClientMessage, Frame, GameEntry, Refusal, ServerMessage, decode, decode_ref, encode,
    encode_realtime, is_plausible,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use {kickabout_cards as cards, kickabout_football as football};

use super::GAMES;

pub fn run(bytes: &[u8]) -> bool {
    let _ = decode_ref(bytes);
    let from_client = read::<ClientMessage>(bytes);
    if let Some(Frame::Message(message)) = &from_client {
        read_contents(message);
    }
    from_client.is_some() | read::<ServerMessage>(bytes).is_some()
}

/// Whatever can be read can be written and read again. Bytes are compared, since NaN is unequal.
fn read<Message: Serialize + DeserializeOwned>(bytes: &[u8]) -> Option<Frame<'_, Message>> {
    let write = |frame: &Frame<Message>| match frame {
        Frame::Message(message) => encode(message),
        Frame::Realtime(payload) => encode_realtime(payload),
    };
    let frame = decode(bytes).inspect_err(|error| assert!(error.to_string().len() < 1000)).ok()?;
    let written = write(&frame);
    assert_eq!(write(&decode(&written).expect("what was written can be read")), written);
    Some(frame)
}

fn read_contents(message: &ClientMessage) {
    match message {
        ClientMessage::Report { link, play } => _ = is_plausible(link, play.as_ref()),
        ClientMessage::SetNetcode { netcode } => {
            _ = netcode.iter().try_fold(Flags::DEFAULT, |flags, (name, &on)| flags.with(name, on));
        }
        ClientMessage::SetOptions { options } => {
            for game in GAMES {
                if let Ok(options) = game.default_options().with(&game.options(), options) {
                    assert!(!game.seats(&options).is_empty());
                }
            }
        }
        ClientMessage::Input { input } => {
            for game in GAMES.iter().filter_map(|game| game.as_realtime()) {
                assert!((game.read_input)(input.clone()).unwrap_or(0) <= game.input.mask());
            }
        }
        ClientMessage::Action { action, .. } => {
            let game = kickabout_banter::GAME;
            if let State::Turns(turns) = game.start(&game.setup([0; 32], game.default_options(), 3))
            {
                _ = turns.read(0, action.clone(), &[], |text, _| Some(text.into()));
            }
            _ = serde_json::from_value::<cards::Action>(action.clone());
            _ = serde_json::from_value::<football::Action>(action.clone());
        }
        _ => {}
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let link = json!({"transport": "udp", "rtt_ms": 40.5, "jitter_ms": 3, "loss_pct": 0});
    let players = json!([{"player": "a", "name": "Ada", "bot": false}]);
    let games: Vec<GameEntry> = GAMES.iter().map(|&game| game.into()).collect();
    let options = kickabout_bomber::GAME.default_options();
    let messages = json!([
        {"type": "HELLO", "name": "Ada", "token": "00ff"},
        {"type": "PING", "t": 1234.5},
        {"type": "CREATE_ROOM", "game": "cards", "spectate": true},
        {"type": "JOIN_ROOM", "room": "ACDEFH"},
        {"type": "RENAME", "name": "Bø"},
        {"type": "CHAT", "text": "good game"},
        {"type": "SET_GAME", "game": "bomber"},
        {"type": "SET_OPTIONS", "options": options},
        {"type": "SET_NETCODE", "netcode": {"prediction": true}},
        {"type": "REPORT", "link": link, "play": PlayReport::default()},
        {"type": "ADD_BOT", "level": "hard"},
        {"type": "REMOVE_MEMBER", "player": "a"},
        {"type": "START"},
        {"type": "ACTION", "turn": 3, "action": cards::Action::Draw},
        {"type": "ACTION", "turn": 300, "action": {"to": [1, -1]}},
        {"type": "FOLLOW", "seat": 1},
        {"type": "SET_LOCKED", "locked": true},
        {"type": "GIVE_SEAT", "from": "a", "to": "b"},
        {"type": "WELCOME", "player": "a", "token": "00ff", "protocol": 1, "name": "Ada",
         "games": games, "presets": [], "udp": true},
        {"type": "ROOM", "room": "ACDEFH", "game": "bomber", "phase": "playing", "host": "a",
         "options": options, "netcode": Flags::DEFAULT, "min_seats": 2, "max_seats": 4,
         "members": [{"player": "a", "name": "Ada", "seat": 0, "bot": false, "connected": true,
                      "wins": 0}],
         "queue": ["b"], "locked": false,
         "match": {"id": "m", "players": players, "quit": [1], "stand_ins": []}},
        {"type": "VIEW", "match": "m", "turn": 1, "view": {"hand": ["TS"]}, "legal": [null]},
        {"type": "LINKS", "links": [{"player": "a", "link": link}]},
        {"type": "MATCH_OVER", "match": "m", "game": "cards", "players": players, "scores": [9],
         "winners": [0], "reason": "finished", "stored": true},
        ServerMessage::Error(Refusal::room_full(128)),
    ]);
    let maps = messages.as_array().into_iter().flatten().map(encode);
    maps.chain([encode_realtime(&[0x10, 0, 0, 0])]).collect()
}
