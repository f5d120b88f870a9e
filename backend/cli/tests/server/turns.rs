//! Turn games, with real sockets and bots on their own threads.

use kickabout_client::Client;
use kickabout_game::Reason;
use kickabout_protocol::{ClientMessage, ErrorCode, ServerMessage};
use serde_json::json;

use crate::harness::{Server, next_result, next_view};

#[tokio::test]
async fn actions_sent_at_once_are_applied_once_or_refused() {
    let server = Server::start(&[]).await;
    let (mut ada, mut bo) = (server.client("Ada").await, server.client("Bo").await);
    let room = ada.create_room("football").await.unwrap().room;
    bo.join_room(&room, false).await.unwrap();
    ada.send(&ClientMessage::Start).await.unwrap();
    tokio::join!(next_view(&mut ada), next_view(&mut bo));

    let step = ClientMessage::Action { turn: 0, action: json!({"to": [0, 1]}) };
    let answers = async |client: &mut Client| {
        client.send(&step).await.unwrap();
        client.send(&step).await.unwrap();
        client.send(&ClientMessage::Ping { t: 0.into() }).await.unwrap();
        let mut refusals = Vec::new();
        let mut until_pong = |message| {
            if let ServerMessage::Error(refusal) = &message {
                refusals.push(refusal.code);
            }
            matches!(message, ServerMessage::Pong { .. } | ServerMessage::Error(_))
                .then_some(message)
        };
        while let ServerMessage::Error(_) = client.wait_for(&mut until_pong).await.unwrap() {}
        refusals
    };
    let (to_ada, to_bo) = tokio::join!(answers(&mut ada), answers(&mut bo));
    assert_eq!((to_ada, to_bo.len()), (vec![ErrorCode::RepeatedAction], 2));
    let mut watcher = server.client("Cy").await;
    watcher.join_room(&room, true).await.unwrap();
    assert_eq!(next_view(&mut watcher).await.turn, 1);
}

#[tokio::test]
#[cfg(unix)]
async fn a_bot_answers_and_a_resignation_is_stored_as_one() {
    let server = Server::start(&[]).await;
    let mut ada = server.client("Ada").await;
    ada.create_room("football").await.unwrap();
    ada.send(&ClientMessage::AddBot { level: Some(kickabout_game::Level::Hard) }).await.unwrap();
    ada.send(&ClientMessage::Start).await.unwrap();
    let action = next_view(&mut ada).await.legal.remove(0);
    ada.send(&ClientMessage::Action { turn: 0, action }).await.unwrap();
    while next_view(&mut ada).await.turn < 2 {}
    ada.send(&ClientMessage::Resign).await.unwrap();
    let over = next_result(&mut ada).await;
    assert_eq!((over.reason, &over.winners[..]), (Reason::Resigned, &[1][..]));

    let server = server.restart().await;
    let stored = server.admin_json(&format!("matches/{}", over.id)).await;
    let bot = &stored["players"][1];
    assert_eq!(json!([stored["reason"], bot["bot"], bot["won"]]), json!(["resigned", true, true]));
}
