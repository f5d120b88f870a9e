//! The writer: its batches, their cost in round trips, and what it does with a bad record.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use kickabout_core::RoomCode;
use kickabout_core::abilities::Abilities;
use kickabout_core::records::{Backlog, Batch, LogPiece, RoomChange, Write};
use kickabout_protocol::ChatLine;

use super::cable::Cable;
use super::{count, run};
use crate::sql::{Pool, sql};
use crate::testing::{Kind, on_each_database, record, room_state, with_location, with_store};
use crate::{Location, Purpose, Store, Writer};

fn code(number: usize) -> String {
    format!("R{number:05}")
}

fn change(room: &str, change: RoomChange) -> Write {
    Write::Room(room.parse().unwrap(), change)
}

fn chat(room: &str, id: u64, text: &str) -> Write {
    let (from, name) = ("a".into(), "Ada".into());
    change(room, RoomChange::Chat(ChatLine { id, from, name, text: text.into(), at: 0 }))
}

fn result(room: &str, id: &str) -> Write {
    let record = record(id).room(room).player("a", "Ada", 1, true).player("b", "Bo", 0, false);
    Write::Result(Box::new(record.build()))
}

fn duel(number: usize) -> [Write; 4] {
    let (room, id) = (&code(number), format!("m{number}"));
    let log = LogPiece {
        match_id: id.clone(),
        position: 0,
        bytes: vec![1],
        steps: 1,
        texts: Vec::new(),
        awaited: true,
    };
    let log = change(room, RoomChange::Log(log));
    [room_state(room, &id, "judging/1"), chat(room, 25, "gg"), log, result(room, &id)]
}

/// Gives the ids of the results that the writer reports as stored.
async fn write_all(store: &Store, lease: Option<&str>, writes: Vec<Write>) -> Vec<String> {
    let stored = Arc::new(Mutex::new(Vec::new()));
    let reports = stored.clone();
    let (writer, task) = Writer::spawn(store.clone(), move |batch, _| {
        reports.lock().unwrap().extend(batch.results().map(|record| record.result.id.clone()));
        async {}
    });
    let handle = writer.handle();
    lease.inspect(|lease| handle.write_under(lease));
    writer.submit(writes);
    drop(writer);
    task.await.unwrap();
    let lag = handle.lag();
    assert_eq!((lag.rooms, lag.results, lag.age), (0, 0, Duration::ZERO));
    stored.lock().unwrap().clone()
}

fn batches(writes: impl IntoIterator<Item = Write>) -> Vec<Batch> {
    let mut backlog = Backlog::default();
    (0..).zip(writes).for_each(|(time, write)| _ = backlog.add(write, time));
    std::iter::from_fn(|| (!backlog.is_empty()).then(|| backlog.take())).collect()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_backlog_of_1500_duels_crosses_a_slow_link_in_few_round_trips() {
    with_location(Kind::Postgres, async |near| {
        let direct = Store::open(near, Purpose::Serve).await.unwrap();
        let mut lease = direct.pods().unwrap().lease_line("pod").await.unwrap();
        lease.begin("", 60_000, &Abilities::default()).await.unwrap();
        let cable = Cable::to(near.database_url.as_ref().unwrap(), Duration::from_millis(20));
        let cable = cable.unwrap();
        let far = Location { data_dir: None, database_url: Some(cable.url.clone()) };
        let store = Store::open(&far, Purpose::Inspect).await.unwrap();
        store.close().await;

        let before = cable.round_trips();
        let stored = write_all(&store, Some("pod"), (0..1500).flat_map(duel).collect()).await;
        let trips = cable.round_trips() - before;
        assert!((10..60).contains(&trips), "{trips} round trips");
        assert_eq!(stored.len(), 1500);
        for table in ["matches", "rooms WHERE owner = 'pod'", "room_chat", "room_needs"] {
            assert_eq!(count(&direct, table).await, 1500, "{table}");
        }
        assert_eq!(count(&direct, "room_logs").await, 0);
    })
    .await;
}

#[test]
fn batches_are_bounded_with_results_first_and_each_beside_its_rooms_state() {
    let lobbies = (0..3000).map(|number| room_state(&code(number), "{}", ""));
    let batches = batches(lobbies.chain((3000..3700).flat_map(duel)));
    let sizes: Vec<_> = batches.iter().map(|it| (it.results().count(), it.rooms.len())).collect();
    assert_eq!(sizes, [(500, 1500), (200, 1200), (0, 1000)]);
    assert!(batches.iter().flat_map(|it| it.rooms.values()).all(|room| room.state.is_some()));
}

#[test]
fn a_batch_is_bounded_in_bytes_and_a_rooms_first_and_last_results_stay_with_its_state() {
    let long = |number: usize| {
        let mut record = record(&number.to_string()).build();
        record.log = vec![0; 1 << 20];
        Write::Result(Box::new(record))
    };
    let batches = batches((0..7).map(long).chain([room_state("ACDEFH", "{}", "")]));
    let parts = batches.iter().map(|batch| {
        let has_state = batch.rooms.values().any(|room| room.state.is_some());
        (batch.results().map(|record| &*record.result.id).collect::<String>(), has_state)
    });
    let expected = [("12", false), ("34", false), ("056", true)];
    assert_eq!(parts.collect::<Vec<_>>(), expected.map(|(ids, state)| (ids.into(), state)));
}

#[test]
fn a_closed_room_waits_only_if_the_database_may_have_it() {
    let mut backlog = Backlog::default();
    backlog.add(room_state(&code(0), "{}", ""), 0);
    backlog.take();
    backlog.note_restored(code(1).parse().unwrap());
    for room in (0..1000).map(code) {
        backlog.add(room_state(&room, "{}", ""), 7);
        backlog.add(change(&room, RoomChange::Closed), 8);
    }
    assert_eq!(backlog.since_ms(), Some(7));
    let closed: Vec<_> = backlog.take().rooms.keys().map(RoomCode::to_string).collect();
    assert_eq!(closed, [code(0), code(1)]);
}

async fn a_bad_record_holds_up_no_other_and_is_not_reported_as_stored(kind: Kind) {
    with_store(kind, async |store| {
        for (table, bad) in [
            ("match_logs", "match_id = 'm3'"),
            ("rooms", "state = 'm5'"),
            ("room_chat", "text = 'bad'"),
        ] {
            run(
                &store,
                &[&match kind {
                    Kind::Postgres => format!("ALTER TABLE {table} ADD CHECK (NOT {bad})"),
                    Kind::Sqlite => format!(
                        "CREATE TRIGGER check_{table} BEFORE INSERT ON {table} WHEN NEW.{bad}
                     BEGIN SELECT RAISE(ABORT, 'bad'); END"
                    ),
                }],
            )
            .await;
        }
        let more = [result(&code(3), "next"), chat(&code(7), 26, "bad"), chat(&code(7), 27, "\0")];
        let writes = (0..9).flat_map(duel).chain(more).collect();
        let stored = write_all(&store, None, writes).await;
        assert_eq!(stored, ["m0", "m1", "m2", "next", "m4", "m5", "m6", "m7", "m8"]);
        for (table, rows) in [("matches", 9), ("rooms", 8), ("room_chat", 9), ("room_logs", 0)] {
            assert_eq!(count(&store, table).await, rows, "{table}");
        }
    })
    .await;
}

async fn the_writer_needs_none_of_the_readers_connections(kind: Kind) {
    with_store(kind, async |store| {
        let (mut sqlite, mut postgres) = (Vec::new(), Vec::new());
        match &store.pool {
            Pool::Sqlite(pool) => {
                for _ in 0..pool.options().get_max_connections() {
                    let mut reading = pool.begin().await.unwrap();
                    sqlx::query("SELECT * FROM matches").execute(&mut *reading).await.unwrap();
                    sqlite.push(reading);
                }
            }
            Pool::Postgres(pool) => {
                for _ in 0..pool.options().get_max_connections() {
                    postgres.push(pool.begin().await.unwrap());
                }
            }
        }
        assert_eq!(write_all(&store, None, duel(0).into()).await, ["m0"]);
    })
    .await;
}

#[tokio::test]
async fn an_abandoned_read_stops_and_frees_its_connection() {
    with_store(Kind::Sqlite, async |store| {
        let endless = "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up)
                       SELECT COUNT(*) FROM up";
        for _ in 0..8 {
            let read = tokio::time::timeout(Duration::from_millis(30), store.fetch(sql(endless)));
            assert!(read.await.is_err());
        }
        let long = endless.replace("FROM up)", "FROM up WHERE n < 20000)");
        for _ in 0..4 {
            run(&store, &[&long]).await;
        }
    })
    .await;
}

on_each_database!(
    a_bad_record_holds_up_no_other_and_is_not_reported_as_stored,
    the_writer_needs_none_of_the_readers_connections
);
