//! A rollout from an earlier release's real binary, which `KICKABOUT_TEST_OLDER` names.

use std::path::PathBuf;

use kickabout_client::TransportKind;
use kickabout_game::Reason;
use kickabout_protocol::ClientMessage;
use tempfile::TempDir;

use super::friends::Friends;
use super::start_pod;
use crate::harness::{Server, assert_answers_ping, binary, fresh_postgres_url, next_result};

async fn match_id(friends: &mut Friends, pod: &Server) -> String {
    let mut watcher = pod.client("Cy").await;
    let room = watcher.join_room(&friends.room, true).await.unwrap();
    watcher.send(&ClientMessage::LeaveRoom).await.unwrap();
    assert_answers_ping(&mut watcher).await;
    room.current_match.expect("the match has ended").id
}

#[tokio::test]
#[ignore = "needs PostgreSQL, and an earlier release"]
async fn by_hand_a_rollout_from_an_earlier_release_loses_nothing() {
    let older = PathBuf::from(std::env::var_os("KICKABOUT_TEST_OLDER").expect("its binary"));
    let database = fresh_postgres_url().await;
    let flags = ["--database-url", &database];
    let start_old = || Server::start_program(&older, TempDir::new().unwrap(), &flags);
    let mut pods = [start_old().await, start_old().await];
    for pod in &pods {
        pod.until_metric("kickabout_pods", |count| count == 2.0).await;
    }
    // Each pod has a room of each kind.
    let [a, b] = pods.each_ref();
    let mut turns =
        [Friends::playing("football", [a, b]).await, Friends::playing("cards", [b, a]).await];
    let mut live =
        [Friends::playing("volleyball", [a, b]).await, Friends::playing("bomber", [b, a]).await];
    let mut views = [turns[0].views(0).await.0, turns[1].views(0).await.0];
    let mut ids = Vec::new();
    for friends in &mut live {
        ids.push(match_id(friends, a).await);
    }

    let mut said = Vec::new();
    for index in [0, 1] {
        let new = start_pod(&database, &[]).await;
        pods[index].until_metric("kickabout_pods", |count| count == 3.0).await;
        said.push(format!("before {index} goes"));
        for (friends, views) in turns.iter_mut().zip(&mut views) {
            *views = friends.act(views).await;
            friends.players[1]
                .send(&ClientMessage::Chat { text: said[index].clone() })
                .await
                .unwrap();
            assert_answers_ping(&mut friends.players[1]).await;
        }
        assert!(pods[index].terminate().await.success());
        pods[index] = new;

        // The first time, one player is on each release.
        for (friends, views) in turns.iter_mut().zip(&views) {
            friends.come_back(pods.each_ref()).await;
            let (resumed, chat) = friends.views(0).await;
            for (now, before) in resumed.iter().zip(views) {
                assert_eq!((now.turn, &now.legal), (before.turn, &before.legal));
            }
            assert_eq!(chat, said);
        }
        for (friends, id) in live.iter_mut().zip(&ids) {
            friends.come_back(pods.each_ref()).await;
            assert_eq!(&match_id(friends, &pods[index]).await, id);
            let snapshot = friends.players[1].snapshot().await.unwrap();
            assert_eq!(snapshot.transport, TransportKind::WebSocket);
        }
    }

    for friends in turns.iter_mut().chain(&mut live) {
        friends.players[0].send(&ClientMessage::Resign).await.unwrap();
        let result = next_result(&mut friends.players[1]).await;
        assert_ne!(result.reason, Reason::Abandoned);
        ids.push(result.id);
    }
    for pod in &pods {
        pod.until_written().await;
    }
    let stored = pods[0].admin_json("matches").await;
    let stored = stored["matches"].as_array().unwrap();
    assert_eq!(stored.len(), 4);
    assert!(ids.iter().all(|id| stored.iter().any(|one| one["id"] == **id)));
    // Each log, written in part by each release, must replay to its stored result.
    let mut verify = tokio::process::Command::new(binary());
    let verified = verify.args(["history", "verify"]).args(flags).output().await.unwrap();
    println!("{}", String::from_utf8_lossy(&verified.stdout));
    assert!(verified.status.success());
}
