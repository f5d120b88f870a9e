//! Ada and Bo in a match, each through a pod of their own.

use kickabout_client::{Client, Error};
use kickabout_protocol::{ClientMessage, ErrorCode, MatchOver, ServerMessage, TurnView};
use tokio::time::timeout;

use crate::harness::{PATIENCE, Server, next_result};

pub struct Friends {
    pub room: String,
    pub players: [Client; 2],
}

impl Friends {
    /// The room is on Ada's pod.
    pub async fn in_lobby(game: &str, pods: [&Server; 2]) -> Friends {
        let (mut ada, mut bo) = (pods[0].client("Ada").await, pods[1].client("Bo").await);
        let room = ada.create_room(game).await.unwrap().room;
        assert_eq!(join(&mut bo, &room).await, 2);
        Friends { room, players: [ada, bo] }
    }

    pub async fn playing(game: &str, pods: [&Server; 2]) -> Friends {
        let mut friends = Friends::in_lobby(game, pods).await;
        friends.players[0].send(&ClientMessage::Start).await.unwrap();
        friends
    }

    pub async fn come_back(&mut self, pods: [&Server; 2]) {
        for ((player, name), pod) in self.players.iter_mut().zip(["Ada", "Bo"]).zip(pods) {
            *player = pod.returning(name, &player.identity.token).await;
            assert_eq!(join(player, &self.room).await, 2);
        }
    }

    /// The next `VIEW` of each that is of this turn or a later one, and the chat that Bo hears first.
    pub async fn views(&mut self, turn: u64) -> ([TurnView; 2], Vec<String>) {
        let (mut views, mut chat) = (Vec::new(), Vec::new());
        for player in &mut self.players {
            chat.clear();
            let pick = |message| match message {
                ServerMessage::View(view) if view.turn >= turn => Some(view),
                ServerMessage::Chat(line) => {
                    chat.push(line.text);
                    None
                }
                _ => None,
            };
            views.push(player.wait_for(pick).await.unwrap());
        }
        (views.try_into().unwrap(), chat)
    }

    /// The one to move takes their first legal action. Gives the views that follow.
    pub async fn act(&mut self, views: &[TurnView; 2]) -> [TurnView; 2] {
        for (player, view) in self.players.iter_mut().zip(views) {
            if let Some(action) = view.legal.first().cloned() {
                player.send(&ClientMessage::Action { turn: view.turn, action }).await.unwrap();
            }
        }
        self.views(views[0].turn + 1).await.0
    }

    pub async fn play_out(&mut self, mut views: [TurnView; 2]) -> MatchOver {
        while views[0].to_move.is_some() {
            views = self.act(&views).await;
        }
        next_result(&mut self.players[1]).await
    }
}

/// Asks again while the room changes pod. Gives the number of members.
pub async fn join(client: &mut Client, room: &str) -> usize {
    let joined = async {
        loop {
            match client.join_room(room, false).await {
                Err(Error::Refused(refusal)) if refusal.code == ErrorCode::Unavailable => {}
                outcome => return outcome.unwrap().members.len(),
            }
        }
    };
    timeout(PATIENCE, joined).await.expect("the room never came back")
}
