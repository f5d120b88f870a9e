//! What a client sends with no regard for whether it makes sense.

use kickabout_game::{Level, Rng};
use kickabout_protocol::{
    ClientMessage, Format, LinkReport, Member, RoomState, TransportKind, encode, encode_realtime,
};
use serde_json::json;

use super::dice::Dice;
use crate::GAMES;

/// Any message but a club's, at any time, about those who are in the room.
pub fn command(room: Option<&RoomState>, rng: &mut Rng) -> ClientMessage {
    let members = room.map_or(&[][..], |room| &room.members);
    let mut someone = |fits: fn(&Member) -> bool| {
        let fitting: Vec<_> = members.iter().filter(|member| fits(member)).collect();
        rng.pick(&fitting).map_or("nobody".into(), |member| member.player.clone())
    };
    let (player, rival) = (someone(|_| true), someone(|member| member.seat.is_some()));
    let (from, to) = (someone(|member| !member.connected), someone(|member| member.seat.is_none()));
    let game = rng.choose(GAMES).id().into();
    let hosting = from != "nobody" && to != "nobody";
    match rng.below(if hosting { 43 } else { 34 }) {
        0 => ClientMessage::hello(Some("Somebody new".into()), None),
        1 => ClientMessage::Ping { t: 1.into() },
        2 => ClientMessage::CreateRoom { game, spectate: None },
        3 | 4 => ClientMessage::LeaveRoom,
        5 => ClientMessage::TakeSeat,
        6 => ClientMessage::LeaveSeat,
        7 => ClientMessage::Rename { name: rng.choose(&["Ada", "", "Bolt", "\u{202e}oB"]).into() },
        8 => ClientMessage::SetGame { game },
        9 => {
            let (name, value) = rng.choose(&[
                ("arena", json!("large")),
                ("arena", json!("classic")),
                ("turn_seconds", json!(0)),
                ("points", json!(-1)),
            ]);
            ClientMessage::SetOptions { options: [(name.into(), value)].into() }
        }
        10 => {
            let flags =
                ["prediction", "lag_compensation"].map(|name| (name.into(), !rng.one_in(3)));
            ClientMessage::SetNetcode { netcode: flags.into() }
        }
        11 => {
            let link = LinkReport {
                transport: TransportKind::Udp,
                rtt_ms: 40.0,
                jitter_ms: 2.0,
                loss_pct: rng.choose(&[1.0, f64::NAN]),
            };
            ClientMessage::Report { link, play: None }
        }
        12 => ClientMessage::GetLinks,
        13 => ClientMessage::AddBot { level: Some(Level::Easy) },
        14 => ClientMessage::RemoveMember { player },
        15 => ClientMessage::Start,
        16 => ClientMessage::Action { turn: rng.between(0, 5), action: json!({"to": [0, 1]}) },
        17 => ClientMessage::Follow { seat: rng.choose(&[0, 1, 2, 255]) },
        18 => ClientMessage::Resign,
        19 => ClientMessage::EndMatch,
        20 => ClientMessage::SetLocked { locked: rng.one_in(2) },
        21 => ClientMessage::SetHost { player },
        22 => ClientMessage::SetPaused { paused: rng.one_in(3) },
        23 | 24 => ClientMessage::RemoveMember { player: rival },
        25 | 26 => {
            let removed = room.and_then(|room| rng.pick(&room.removed));
            ClientMessage::Readmit { player: removed.map_or(player, |it| it.player.clone()) }
        }
        27 => set_format(rng.choose(&Format::ALL), rng),
        28 => ClientMessage::Watch { table: Some(rng.below(6)) },
        29 => ClientMessage::EndEvent,
        30 => ClientMessage::SetOpen { open: !rng.one_in(3) },
        31 => ClientMessage::QuickPlay { game },
        32 => ClientMessage::JoinTeam { team: rng.choose(&[0, 1, 2]) },
        33 => ClientMessage::SetTeams {
            teams: [(rival, rng.choose(&[None, Some(0), Some(1)]))].into(),
        },
        _ => ClientMessage::GiveSeat { from, to },
    }
}

pub fn set_format(format: Format, rng: &mut Rng) -> ClientMessage {
    ClientMessage::SetFormat {
        format: format.as_str().into(),
        minutes: Some(1),
        table_size: rng.one_in(3).then(|| rng.choose(&[3, 4])),
        break_seconds: Some(rng.choose(&[0, 0, 2])),
    }
}

/// Bytes that are no message, or a `valid` one that has been damaged.
pub fn nonsense(valid: &[u8], rng: &mut Rng) -> Vec<u8> {
    let (noise, place) = (rng.seed(), rng.below(valid.len() as u32) as usize);
    match rng.below(5) {
        0 => noise.to_vec(),
        1 => encode_realtime(&[&[0x10], &noise[..place % noise.len()]].concat()),
        2 => encode(&json!({"type": rng.choose(&["ROOM", "CHAT", "ACTION"]), "turn": -1})),
        3 => valid[..place].to_vec(),
        _ => [&valid[..place], &noise[..1], valid.get(place + 1..).unwrap_or_default()].concat(),
    }
}
