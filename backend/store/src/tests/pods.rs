//! Leases and claims.

use futures_util::future::join_all;

use crate::sql::sql;
use crate::testing::{Kind, record, room_state, with_store, write};
use crate::writer::Fenced;
use crate::{Owner, Pods};
use kickabout_core::abilities::Abilities;
use kickabout_core::records::Write;

const ROOM: &str = "ACDEFH";

async fn lease(pods: &Pods, id: &str, period_ms: i64) {
    pods.lease_line(id)
        .await
        .unwrap()
        .begin(id, period_ms, &Abilities::parse("judging/1 race/2"))
        .await
        .unwrap();
}

fn state(text: &str) -> [Write; 1] {
    [room_state(ROOM, text, "judging/1")]
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn in_a_thousand_races_for_a_room_there_is_one_owner_each_time() {
    with_store(Kind::Postgres, async |store| {
        let pods = store.pods().unwrap();
        let (ids, room) = (["a", "b", "c"], [ROOM.to_string()]);
        join_all(ids.map(|id| lease(&pods, id, 60_000))).await;
        write(&store, Some("a"), state("{}")).await;
        for _ in 0..1000 {
            store.transact(&[sql("UPDATE rooms SET owner = NULL")]).await.unwrap();
            let claims = join_all(ids.map(|id| pods.claim(id, &room))).await;
            let won = ids.iter().zip(claims).filter(|(_, got)| !got.as_ref().unwrap().is_empty());
            let winners: Vec<_> = won
                .map(|(id, _)| Owner::Pod { lease: id.to_string(), address: id.to_string() })
                .collect();
            assert_eq!(winners, [pods.owner_of(ROOM.parse().unwrap()).await.unwrap()]);
        }
        let rows = store.fetch(sql("SELECT epoch FROM rooms")).await.unwrap();
        assert_eq!(rows[0].get::<i64>("epoch").unwrap(), 1001);
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn only_the_owner_writes_and_only_while_it_has_its_lease() {
    with_store(Kind::Postgres, async |store| {
        let pods = store.pods().unwrap();
        let stored = async || store.stored_rooms(&[ROOM.into()]).await.unwrap()[ROOM].state.clone();
        lease(&pods, "a", -1).await;
        lease(&pods, "b", 60_000).await;
        // An expired lease holds until someone ends it.
        assert_eq!(write(&store, Some("a"), state("a")).await, Fenced::Written([].into()));
        assert!(pods.claim("b", &[ROOM.into()]).await.unwrap().is_empty());
        let left_out = [ROOM.parse().unwrap()].into();
        assert_eq!(write(&store, Some("b"), state("b")).await, Fenced::Written(left_out));
        assert_eq!(stored().await, "a");
        store.set_room_aside(ROOM, Some("b")).await.unwrap();
        assert_eq!(stored().await, "a");

        let (_, now) = pods.lease_line("b").await.unwrap().look().await.unwrap();
        pods.end_leases_expired_by(now).await.unwrap();
        let late = state("late").into_iter().chain([Write::Result(Box::new(record("m").build()))]);
        assert_eq!(write(&store, Some("a"), late).await, Fenced::Deposed);
        assert!(pods.claim("a", &[ROOM.into()]).await.unwrap().is_empty());
        assert!(store.fetch(sql("SELECT id FROM matches")).await.unwrap().is_empty());

        assert_eq!(pods.claim("b", &[ROOM.into()]).await.unwrap(), [ROOM]);
        write(&store, Some("b"), state("b")).await;
        assert_eq!(stored().await, "b");
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_pod_of_release_1_gets_a_free_room_only_if_it_can_run_all_that_the_room_needs() {
    with_store(Kind::Postgres, async |store| {
        let (pods, codes) = (store.pods().unwrap(), ["AAAAAA", "CCCCCC"].map(String::from));
        lease(&pods, "new", 60_000).await;
        let batch = [
            room_state(&codes[0], "{}", "judging/1 cards/1"),
            room_state(&codes[1], "{}", "judging/1 race/2"),
        ];
        write(&store, Some("new"), batch).await;
        pods.end_lease("new").await.unwrap();

        let as_release_1 =
            "INSERT INTO pods (id, address, expires_at, takes_rooms) VALUES ('old', '', 0, TRUE)";
        store.transact(&[sql(as_release_1)]).await.unwrap();
        assert_eq!(pods.claim("old", &codes).await.unwrap(), codes[..1]);
        assert_eq!(pods.rooms_without_owner("old", 9).await.unwrap(), [""; 0]);
        lease(&pods, "next", 60_000).await;
        assert_eq!(pods.claim("next", &codes).await.unwrap(), codes[1..]);
    })
    .await;
}
