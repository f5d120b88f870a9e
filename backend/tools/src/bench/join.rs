//! Gets one room's players in. This is the only part that waits for answers.

use futures_util::{SinkExt, StreamExt};
use kickabout_client::{Endpoint, Error, Link, Offered, Result, Socket};
use kickabout_protocol::{ClientMessage, Frame, GameEntry, Offer, ServerMessage, decode, encode};
use tokio_tungstenite::tungstenite::Message;

use super::args::{Plan, TransportChoice, Workload};

pub struct Joined {
    pub player: String,
    pub socket: Socket,
    pub link: Option<Link>,
}

/// The host comes first. If one cannot get in, all leave.
pub async fn join_room(endpoint: Endpoint, plan: Plan, size: u32) -> Result<Vec<Joined>> {
    let mut members = Vec::new();
    if let Err(error) = fill_room(&endpoint, &plan, size, &mut members).await {
        for member in members {
            let _ = leave(member.socket).await;
        }
        return Err(error);
    }
    Ok(members)
}

async fn fill_room(
    endpoint: &Endpoint,
    plan: &Plan,
    size: u32,
    members: &mut Vec<Joined>,
) -> Result<()> {
    let mut code = None;
    for number in 1..=size {
        let (mut socket, route) = endpoint.open_socket().await?;
        let hello = ClientMessage::hello(Some(format!("Bench {number}")), None);
        let (player, token, has_udp, games) = ask(&mut socket, &hello, |answer| match answer {
            ServerMessage::Welcome { player, token, udp, games, .. } => {
                Some((player, token, udp, games))
            }
            _ => None,
        })
        .await?;
        members.push(Joined { player, socket, link: None });
        let Some(member) = members.last_mut().filter(|_| plan.workload != Workload::Idle) else {
            continue;
        };
        let room = match code.take() {
            Some(room) => {
                ask_room(
                    &mut member.socket,
                    &ClientMessage::JoinRoom { room, spectate: None, screen: None },
                )
                .await?
            }
            None => create_room(&mut member.socket, plan, size, &games).await?,
        };
        member.link = match plan.transport {
            TransportChoice::Udp if has_udp => {
                let (offered, sdp) = Offered::new(route.local.ip()).await?;
                let answer = endpoint.signal(&room, &Offer { token, sdp }).await?;
                Some(offered.accept(&answer).await?)
            }
            TransportChoice::Webtransport => {
                let ticket = endpoint.ticket(&room, &token).await?;
                Some(Link::webtransport(ticket, route.local.ip()).await?)
            }
            _ => None,
        };
        member.link.iter_mut().for_each(|link| link.acknowledges_alone = plan.lone_acks);
        code = Some(room);
    }
    Ok(())
}

async fn create_room(
    host: &mut Socket,
    plan: &Plan,
    size: u32,
    served: &[GameEntry],
) -> Result<String> {
    // Any game's room will do for chat.
    let first = served.first().map(|entry| entry.game.as_str());
    let game = plan.workload.game().map(|game| game.id()).or(first).unwrap_or_default().into();
    let code = ask_room(host, &ClientMessage::CreateRoom { game, spectate: None }).await?;
    if !plan.options.is_empty() {
        ask_room(host, &ClientMessage::SetOptions { options: plan.options.clone() }).await?;
    }
    if plan.arena {
        let (format, minutes, break_seconds) = ("arena".into(), Some(180), Some(0));
        ask_room(
            host,
            &ClientMessage::SetFormat { format, minutes, table_size: None, break_seconds },
        )
        .await?;
    }
    for _ in size..plan.min_seats {
        ask_room(host, &ClientMessage::AddBot { level: None }).await?;
    }
    Ok(code)
}

/// Gives the room's code.
async fn ask_room(socket: &mut Socket, request: &ClientMessage) -> Result<String> {
    ask(socket, request, |answer| match answer {
        ServerMessage::Room(room) => Some(room.room),
        _ => None,
    })
    .await
}

async fn ask<T>(
    socket: &mut Socket,
    request: &ClientMessage,
    pick: impl Fn(ServerMessage) -> Option<T>,
) -> Result<T> {
    socket.send(Message::binary(encode(request))).await?;
    while let Some(message) = socket.next().await {
        let Message::Binary(frame) = message? else { continue };
        let picked = match decode(&frame) {
            Ok(Frame::Message(ServerMessage::Error(refusal))) => {
                return Err(Error::Refused(refusal));
            }
            Ok(Frame::Message(message)) => pick(message),
            _ => None,
        };
        if let Some(picked) = picked {
            return Ok(picked);
        }
    }
    Err(Error::Closed)
}

/// A room outlives a dropped connection, but not its last member's leaving.
pub async fn leave(mut socket: Socket) -> Result<()> {
    socket.send(Message::binary(encode(&ClientMessage::LeaveRoom))).await?;
    socket.close(None).await?;
    // Closing with frames unread sends a reset, which could overtake the goodbye.
    while socket.next().await.transpose()?.is_some() {}
    Ok(())
}
