//! Leases and claims.

use futures_util::future::join_all;

use crate::store::backlog::Backlog;
use crate::store::pods::Fenced;
use crate::store::sql::sql;
use crate::store::testing::{each_database, record};
use crate::store::{Owner, Pods, RoomChange, Write};

const ROOM: &str = "ACDEFH";

async fn lease(pods: &Pods, id: &str, period_ms: i64) {
    pods.lease_line(id).await.unwrap().begin(id, period_ms).await.unwrap();
}

fn state(text: &str) -> Backlog {
    let mut batch = Backlog::default();
    batch.add(Write::Room(ROOM.parse().unwrap(), RoomChange::State(text.into())));
    batch
}

#[tokio::test]
async fn in_a_thousand_races_for_a_room_there_is_one_owner_each_time() {
    each_database(async |store| {
        let Some(pods) = store.pods() else { return };
        let (ids, room) = (["a", "b", "c"], [ROOM.to_string()]);
        join_all(ids.map(|id| lease(&pods, id, 60_000))).await;
        pods.write("a", &state("{}"), &mut [].into()).await.unwrap();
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
async fn only_the_owner_writes_and_only_while_it_has_its_lease() {
    each_database(async |store| {
        let Some(pods) = store.pods() else { return };
        let stored = async || store.stored_rooms(None).await.unwrap()[ROOM].state.clone();
        lease(&pods, "a", -1).await;
        lease(&pods, "b", 60_000).await;
        // An expired lease holds until someone ends it.
        assert_eq!(
            pods.write("a", &state("a"), &mut [].into()).await.unwrap(),
            Fenced::Written([].into())
        );
        assert!(pods.claim("b", &[ROOM.into()]).await.unwrap().is_empty());
        let left_out = [ROOM.parse().unwrap()].into();
        assert_eq!(
            pods.write("b", &state("b"), &mut [].into()).await.unwrap(),
            Fenced::Written(left_out)
        );
        assert_eq!(stored().await, "a");

        let (_, now) = pods.lease_line("b").await.unwrap().look().await.unwrap();
        pods.end_leases_expired_by(now).await.unwrap();
        let mut late = state("late");
        late.add(Write::Result(Box::new(record("m").build())));
        assert_eq!(pods.write("a", &late, &mut [].into()).await.unwrap(), Fenced::Deposed);
        assert!(pods.claim("a", &[ROOM.into()]).await.unwrap().is_empty());
        assert!(store.fetch(sql("SELECT id FROM matches")).await.unwrap().is_empty());

        assert_eq!(pods.claim("b", &[ROOM.into()]).await.unwrap(), [ROOM]);
        pods.write("b", &state("b"), &mut [].into()).await.unwrap();
        assert_eq!(stored().await, "b");
    })
    .await;
}
