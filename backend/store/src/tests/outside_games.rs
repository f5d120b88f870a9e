//! What only some games store, and the matches of a game that the server no longer has.

use futures_util::TryStreamExt;
use jiff::Timestamp;
use kickabout_core::records::{LogPiece, MatchRecord, RoomChange, Write};
use kickabout_game::{PlayerText, Registry};

use super::count;
use crate::testing::{Kind, erase, on_each_database, record, room_state, save, with_store, write};
use crate::{Filter, FilterParams, Store, export};

fn texts() -> Vec<PlayerText> {
    let text = |(index, player, text): (_, &str, &str)| PlayerText {
        index,
        player: player.into(),
        text: text.into(),
    };
    [(0, "z", "'; DROP TABLE matches; --"), (8, "b", "語")].map(text).into()
}

fn with_texts(id: &str) -> MatchRecord {
    let ended = record(id).ended_at(Timestamp::now().as_millisecond());
    MatchRecord {
        texts: texts(),
        ..ended.player("z", "Zed", 1, true).player("b", "Bo", 0, false).build()
    }
}

async fn running_texts(store: &Store) -> Vec<PlayerText> {
    store.stored_rooms(&["ACDEFH".into()]).await.unwrap()["ACDEFH"].logs["running"].texts.clone()
}

async fn text_is_kept_beside_the_log_until_its_writer_is_erased(kind: Kind) {
    with_store(kind, async |store| {
        let piece = LogPiece {
            match_id: "running".into(),
            position: 0,
            bytes: vec![1],
            steps: 2,
            texts: texts(),
            awaited: false,
        };
        let log = Write::Room("ACDEFH".parse().unwrap(), RoomChange::Log(piece));
        write(&store, None, [room_state("ACDEFH", "{}", ""), log]).await;
        save(&store, [with_texts("stored")]).await;
        let stored = async |id| store.replay_record(id).await.unwrap().unwrap().texts;
        assert_eq!([running_texts(&store).await, stored("stored").await], [texts(), texts()]);

        erase(&store, "z").await;
        assert_eq!(running_texts(&store).await, texts()[1..]);
        // The server had not yet heard of the erasure.
        save(&store, [with_texts("running")]).await;
        assert_eq!([stored("stored").await, stored("running").await], [&texts()[1..]; 2]);
        assert_eq!(count(&store, "room_texts").await, 0);
    })
    .await;
}

async fn a_game_that_is_gone_is_still_found_and_exported_whole(kind: Kind) {
    with_store(kind, async |store| {
        let mut crowd = (0..3)
            .fold(record("m"), |it, seat| it.player(&seat.to_string(), "Ada", 0, false))
            .build();
        (crowd.result.game, crowd.result.players[2].program) = ("draughts".into(), true);
        save(&store, [crowd]).await;
        let games = Registry::default().with(kickabout_football::GAME);
        let known = store.known_games(&games).await.unwrap();
        assert_eq!(known, ["football", "draughts"]);

        let by_game = FilterParams { game: Some("Draughts".into()), ..FilterParams::default() };
        let by_reason = FilterParams { reason: Some("finished".into()), ..FilterParams::default() };
        for params in [by_game, by_reason] {
            let filter = Filter::new(&params, known.clone()).unwrap();
            let (found, _) = store.matches(&filter, None, 9).await.unwrap();
            assert_eq!(
                found[0].players.iter().map(|it| it.program).collect::<Vec<_>>(),
                [false, false, true]
            );
            let chunks = export::csv(store.clone(), filter, &games).await.unwrap();
            let chunks: Vec<_> = chunks.try_collect().await.unwrap();
            assert_eq!(String::from_utf8_lossy(&chunks[0].bytes).matches("Ada").count(), 3);
        }
    })
    .await;
}

on_each_database!(
    text_is_kept_beside_the_log_until_its_writer_is_erased,
    a_game_that_is_gone_is_still_found_and_exported_whole
);
