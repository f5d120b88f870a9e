//! The real binary, killed in mid-match or left without its database.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use kickabout_client::{Client, TransportKind};
use kickabout_game::any::{Realtime, View};
use kickabout_game::{Game, Input, Keys, Reason, Rng};
use kickabout_netcode::Flags;
use kickabout_protocol::{ClientMessage, MatchOver, ServerMessage, TurnView};
use serde_json::json;
use sqlx::Connection;

use crate::harness::{Kind, Server, next_result, next_view, on_each_database};

/// Ada and Bo in a short match.
struct Duel {
    server: Server,
    flags: Vec<String>,
    room: String,
    players: [Client; 2],
}

impl Duel {
    async fn start(game: Game, database: Option<String>) -> Duel {
        let flags: Vec<_> =
            database.into_iter().map(|url| format!("--database-url={url}")).collect();
        let server = Server::start(&flags.iter().map(String::as_str).collect::<Vec<_>>()).await;
        let (mut ada, mut bo) = (server.client("Ada").await, server.client("Bo").await);
        let room = ada.create_room(game.id()).await.unwrap().room;
        bo.join_room(&room, false).await.unwrap();
        let options = match game.id() {
            "volleyball" => json!({"points": 1, "win_by": 1}),
            "bomber" => json!({"rounds": 1}),
            "cards" => json!({"target": 1}),
            _ => json!({}),
        };
        ada.send(&ClientMessage::SetOptions { options: serde_json::from_value(options).unwrap() })
            .await
            .unwrap();
        ada.send(&ClientMessage::Start).await.unwrap();
        Duel { server, flags, room, players: [ada, bo] }
    }

    async fn crash(mut self) -> Duel {
        self.server =
            self.server.crash(&self.flags.iter().map(String::as_str).collect::<Vec<_>>()).await;
        for (player, name) in self.players.iter_mut().zip(["Ada", "Bo"]) {
            *player = self.server.returning(name, &player.identity.token).await;
            assert!(player.join_room(&self.room, false).await.unwrap().current_match.is_some());
        }
        self
    }

    /// Reads the next `VIEW` of each, and has the one to move take their first legal action.
    async fn take_turn(&mut self) -> TurnView {
        let views = [next_view(&mut self.players[0]).await, next_view(&mut self.players[1]).await];
        for (player, view) in self.players.iter_mut().zip(&views) {
            if let Some(action) = view.legal.first().cloned() {
                player.send(&ClientMessage::Action { turn: view.turn, action }).await.unwrap();
            }
        }
        views[0].clone()
    }

    /// Ada's next views, while she jumps or bombs where she stands, until `enough`.
    async fn play(
        &mut self,
        game: &'static Realtime,
        mut enough: impl FnMut(&View) -> bool,
    ) -> Vec<View> {
        let (ada, started) = (&mut self.players[0], Instant::now());
        let mut netcode = kickabout_netcode::Client::new(game, Some(0), Flags::DEFAULT);
        let mut views = Vec::new();
        while views.last().is_none_or(|view| !enough(view)) {
            let (payload, now_ms) =
                (ada.snapshot().await.unwrap().payload, started.elapsed().as_secs_f64() * 1000.0);
            views.extend(
                netcode.receive(&payload, now_ms).and_then(|tick| netcode.view_at(tick).cloned()),
            );
            netcode.set_input(if views.len() % 40 < 30 {
                (Keys::UP | Keys::ACTION).to_bits()
            } else {
                0
            });
            if let Some(input) = netcode.poll_input(now_ms) {
                ada.send_input(&input, TransportKind::WebSocket).await.unwrap();
            }
        }
        views
    }

    async fn result(&mut self) -> MatchOver {
        next_result(&mut self.players[1]).await
    }

    async fn assert_stored_once(self, result: &MatchOver) {
        assert_eq!(result.reason, Reason::Finished);
        // Stopping waits for the store, and starting again would show a second copy.
        let mut server = self.server;
        assert!(server.terminate().await.success());
        let server = server.crash(&self.flags.iter().map(String::as_str).collect::<Vec<_>>()).await;
        let page = server.admin_json("matches").await;
        let [stored] = &page["matches"].as_array().unwrap()[..] else { panic!("{page}") };
        let scores = [0, 1].map(|seat| &stored["players"][seat]["score"]);
        assert_eq!(json!([stored["id"], scores]), json!([result.id, result.scores]));
    }
}

async fn crash_in_turns(mut duel: Duel, turns: u32, pause: Duration) -> Duel {
    let mut seen = 0;
    for _ in 0..=turns {
        seen = duel.take_turn().await.turn;
    }
    // The kill races with the action that was just sent.
    tokio::time::sleep(pause).await;
    let mut duel = duel.crash().await;
    let mut view = duel.take_turn().await;
    assert!(
        (seen..=seen + 1).contains(&view.turn),
        "turn {} after turn {seen} was seen",
        view.turn
    );
    while view.to_move.is_some() {
        view = duel.take_turn().await;
    }
    duel
}

async fn crash_in_real_time(
    game: &'static Realtime,
    mut duel: Duel,
    ticks: u32,
    pause: Duration,
) -> Duel {
    let mut left = ticks;
    let before = duel
        .play(game, |view| {
            view.is_live(0) && {
                left -= 1;
                left == 0
            }
        })
        .await;
    tokio::time::sleep(pause).await;
    let mut duel = duel.crash().await;
    let mut first = None;
    duel.play(game, |view| {
        first.get_or_insert_with(|| view.clone());
        view.scores().iter().any(|&score| score > 0)
    })
    .await;
    // The server may also have got further than the client had read.
    let stale =
        before[..before.len().saturating_sub(60)].iter().any(|view| Some(view) == first.as_ref());
    assert!(!stale, "over a second was lost");
    duel
}

/// `KICKABOUT_TEST_CRASHES=20` is the long run. The games take turns, and so do the databases.
async fn a_match_survives_kill_9_and_is_stored_exactly_once(kind: Kind) {
    let crashes: usize =
        std::env::var("KICKABOUT_TEST_CRASHES").map_or(4, |count| count.parse().unwrap());
    // Those that a `Duel` can play to their end.
    let games = [
        kickabout_volleyball::GAME,
        kickabout_bomber::GAME,
        kickabout_cards::GAME,
        kickabout_football::GAME,
    ];
    let is_ours =
        |seed: &usize| (seed + seed / games.len()) % 2 == usize::from(kind == Kind::Postgres);
    let trial = async |seed: usize| {
        let mut rng = Rng::from_number(seed as u64);
        let game = games[seed % games.len()];
        let duel = Duel::start(game, kind.fresh_url().await).await;
        let (pause, ticks) = (Duration::from_micros(rng.below(5000).into()), 20 + rng.below(90));
        let mut duel = match (game.as_realtime(), game.id()) {
            (Some(game), _) => crash_in_real_time(game, duel, ticks, pause).await,
            (_, "cards") => crash_in_turns(duel, 1 + rng.below(8), pause).await,
            _ => crash_in_turns(duel, 1 + rng.below(3), pause).await,
        };
        let result = duel.result().await;
        duel.assert_stored_once(&result).await;
        println!("seed {seed}: {} on {kind:?} survived", game.id());
    };
    stream::iter((0..crashes).filter(is_ours)).for_each_concurrent(4, trial).await;
}

#[tokio::test]
async fn with_the_database_locked_play_goes_on_and_the_result_is_stored_later() {
    let folder = tempfile::TempDir::new().unwrap();
    let url = format!("sqlite:{}", folder.path().join("locked.db").display());
    let mut duel = Duel::start(kickabout_football::GAME, Some(url.clone())).await;
    let mut locker = sqlx::SqliteConnection::connect(&url).await.unwrap();
    sqlx::raw_sql("BEGIN EXCLUSIVE").execute(&mut locker).await.unwrap();

    while duel.take_turn().await.to_move.is_some() {}
    let result = duel.result().await;
    assert!(!result.stored);
    duel.server.line_with("the database is not taking writes").await;
    locker.close().await.unwrap();
    duel.server.line_with("the database is taking writes again").await;
    duel.assert_stored_once(&result).await;
}

async fn chat_and_a_closed_room_are_as_they_were_after_a_restart(kind: Kind) {
    let database = kind.fresh_url().await;
    let mut duel = Duel::start(kickabout_football::GAME, database).await;
    let (mut loner, closed) = duel.server.host().await;
    loner.send(&ClientMessage::LeaveRoom).await.unwrap();
    crate::harness::assert_answers_ping(&mut loner).await;
    for number in 1..=130 {
        duel.players[0].send(&ClientMessage::Chat { text: format!("'{number}' é") }).await.unwrap();
    }
    crate::harness::assert_answers_ping(&mut duel.players[0]).await;
    assert!(duel.server.terminate().await.success());

    let mut duel = duel.crash().await;
    let mut lines = Vec::new();
    let until_view = |message| {
        if let ServerMessage::Chat(line) = &message {
            lines.push(line.text.clone());
        }
        matches!(message, ServerMessage::View(_)).then_some(())
    };
    duel.players[1].wait_for(until_view).await.unwrap();
    assert_eq!(lines, (31..=130).map(|number| format!("'{number}' é")).collect::<Vec<_>>());
    assert!(duel.server.client("Cy").await.join_room(&closed, false).await.is_err());
}

on_each_database!(
    a_match_survives_kill_9_and_is_stored_exactly_once,
    chat_and_a_closed_room_are_as_they_were_after_a_restart
);
