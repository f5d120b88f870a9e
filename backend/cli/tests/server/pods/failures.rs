//! Pods that are replaced, killed, frozen or cut off from the database.

use std::time::Duration;

use kickabout_client::{Client, Error};
use kickabout_game::Reason;
use kickabout_protocol::{ClientMessage, MatchOver};
use serde_json::json;
use sqlx::{Connection, PgConnection};

use super::friends::Friends;
use super::{start_pod, start_pods};
use crate::harness::{Cable, Server, assert_answers_ping, fresh_postgres_url};

const SHORT_LEASE: [&str; 2] = ["--lease-seconds", "6"];

async fn assert_stored_once(pod: &Server, result: &MatchOver) {
    assert_eq!(result.reason, Reason::Finished);
    pod.until_stored(&result.id).await;
    let page = pod.admin_json("matches").await;
    let [stored] = &page["matches"].as_array().unwrap()[..] else { panic!("{page}") };
    assert_eq!(json!([stored["id"], stored["reason"]]), json!([result.id, "finished"]));
}

async fn assert_sent_away(client: &mut Client) {
    let end = client.wait_for(|_| None::<()>).await;
    assert!(matches!(end, Err(Error::Closed)), "{end:?}");
    assert_eq!(client.close_code(), Some(1012));
}

/// All that is stored of open rooms and of matches.
async fn stored(database: &str) -> String {
    let all =
        "SELECT concat((SELECT array_agg(r) FROM rooms r), (SELECT array_agg(m) FROM matches m),
                (SELECT array_agg(c ORDER BY id) FROM room_chat c),
                (SELECT array_agg(l ORDER BY position) FROM room_logs l))";
    let mut connection = PgConnection::connect(database).await.unwrap();
    sqlx::query_scalar(all).fetch_one(&mut connection).await.unwrap()
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn replacing_both_pods_loses_no_action_or_chat_line() {
    let database = fresh_postgres_url().await;
    let mut pods = start_pods(&database, &[]).await;
    let mut friends = Friends::playing("football", pods.each_ref()).await;
    let (mut views, mut said) = (friends.views(0).await.0, Vec::new());
    for index in [0, 1] {
        views = friends.act(&views).await;
        said.push(format!("before {index} goes"));
        friends.players[1].send(&ClientMessage::Chat { text: said[index].clone() }).await.unwrap();
        assert_answers_ping(&mut friends.players[1]).await;
        assert!(pods[index].terminate().await.success());

        friends.come_back([&pods[1 - index]; 2]).await;
        let (resumed, chat) = friends.views(0).await;
        assert_eq!((resumed[0].turn, &resumed[0].view), (views[0].turn, &views[0].view));
        assert_eq!(chat, said);
        pods[index] = start_pod(&database, &[]).await;
    }
    assert_stored_once(&pods[1], &friends.play_out(views).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn after_kill_9_the_other_pod_resumes_the_match() {
    let database = fresh_postgres_url().await;
    // Longer than the test waits, so the other must see for itself that the process has gone.
    let [a, b] = start_pods(&database, &["--lease-seconds", "300"]).await;
    let mut friends = Friends::playing("football", [&a, &b]).await;
    let (views, _) = friends.views(0).await;
    let views = friends.act(&views).await;
    a.until_written().await;
    drop(a);
    assert_sent_away(&mut friends.players[1]).await;

    friends.come_back([&b, &b]).await;
    assert_eq!(friends.views(0).await.0[0].view, views[0].view);
    assert_stored_once(&b, &friends.play_out(views).await).await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_pod_that_was_frozen_past_its_lease_changes_nothing() {
    let database = fresh_postgres_url().await;
    let [a, b] = start_pods(&database, &SHORT_LEASE).await;
    let mut friends = Friends::playing("football", [&a, &b]).await;
    let (views, _) = friends.views(0).await;
    let views = friends.act(&views).await;
    a.until_written().await;
    a.signal("STOP").await;
    // These wait in the frozen pod's socket.
    let mut stale = b.client("Ada").await;
    stale.identity = friends.players[0].identity.clone();
    std::mem::swap(&mut stale, &mut friends.players[0]);
    stale.send(&ClientMessage::Chat { text: "too late".into() }).await.unwrap();
    stale.send(&ClientMessage::Resign).await.unwrap();

    friends.come_back([&b, &b]).await;
    assert_eq!(friends.views(0).await.0[0].view, views[0].view);
    b.until_written().await;
    let before = stored(&database).await;
    a.signal("CONT").await;
    assert_sent_away(&mut stale).await;
    a.until_metric("kickabout_deposals_total", |count| count == 1.0).await;
    a.until_written().await;
    assert_eq!(stored(&database).await, before);

    // Under its new lease it is as good as any other.
    friends.come_back([&a, &b]).await;
    assert_stored_once(&a, &friends.play_out(views).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_outage_of_two_lease_periods_deposes_nobody_and_loses_no_result() {
    let database = fresh_postgres_url().await;
    let cables = [(); 2].map(|()| Cable::to(&database, Duration::ZERO).unwrap());
    let (a, b) = tokio::join!(
        start_pod(&cables[0].url, &SHORT_LEASE),
        start_pod(&cables[1].url, &SHORT_LEASE)
    );
    b.until_metric("kickabout_pods", |count| count == 2.0).await;
    a.until_metric("kickabout_pods", |count| count == 2.0).await;
    let mut friends = Friends::playing("football", [&a, &b]).await;
    let (views, _) = friends.views(0).await;

    cables.iter().for_each(|cable| cable.plug(false));
    let two_periods = tokio::time::sleep(Duration::from_secs(12));
    // Without the database, the pods ask one another where the room is.
    friends.come_back([&b, &b]).await;
    let result = friends.play_out(views).await;
    assert!(!result.stored);
    two_periods.await;
    // The pod without the room is back first, and finds the other's lease long expired.
    cables[1].plug(true);
    tokio::time::sleep(Duration::from_secs(2)).await;
    cables[0].plug(true);

    assert_stored_once(&b, &result).await;
    for pod in [&a, &b] {
        pod.until_metric("kickabout_deposals_total", |count| count == 0.0).await;
    }
    assert_answers_ping(&mut friends.players[0]).await;
}
