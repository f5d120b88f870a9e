//! The matches in the databases. Only release 1 plays them, and only to make a recording.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::play::{self, OPENING_TICKS};
use crate::harness::{ADMIN_TOKEN, Server};
use crate::release_1::answer::{answer, request};
use crate::release_1::player::{Player, hello};

pub const BANNED: &str = "Mal";

/// A game, its options, the people with the host first, and the bots' levels.
type Table = (&'static str, &'static str, &'static [&'static str], &'static [&'static str]);
/// After this many steps, the host sends this.
type Interruption = Option<(u64, &'static str)>;

const FINISHED: [(Table, Interruption); 12] = [
    (("volleyball", r#"{"points": 2, "win_by": 1}"#, &["Ada", "Zoë 語"], &[]), None),
    (("volleyball", r#"{"points": 3}"#, &["Ada"], &["hard"]), None),
    (("volleyball", "{}", &["=1+1", "Ada"], &[]), Some((600, "LEAVE_ROOM"))),
    (("bomber", r#"{"rounds": 2}"#, &["Zoë 語", "Ada"], &[]), None),
    (("bomber", r#"{"rounds": 1}"#, &["Ada"], &["hard", "easy"]), None),
    // Long enough for the walls to close in.
    (("bomber", r#"{"arena": "large"}"#, &["Ada"], &["hard"; 5]), Some((8700, "END_MATCH"))),
    (("cards", "{}", &["Ada", "Zoë 語", "=1+1"], &[]), None),
    // Later releases may judge these two otherwise, but a stored result stands.
    (("cards", r#"{"target": 1}"#, &["Zoë 語", "Ada", "=1+1"], &["easy"]), Some((5, "RESIGN"))),
    (("cards", "{}", &["Ada"], &["easy", "normal"]), Some((4, "RESIGN"))),
    (("football", "{}", &["Ada", "Zoë 語"], &[]), None),
    (("football", r#"{"turn_seconds": 10}"#, &["Ada"], &["normal"]), None),
    (("football", "{}", &["=1+1", "Zoë 語"], &[]), Some((4, "RESIGN"))),
];

/// Each is left after this many steps: with the ball in the air, or a bomb ticking.
pub const RUNNING: [(Table, u64); 5] = [
    (("volleyball", r#"{"points": 1, "win_by": 1}"#, &["Val", "Vic"], &[]), OPENING_TICKS + 30),
    (("bomber", r#"{"rounds": 1}"#, &["Bob", "Bel"], &[]), OPENING_TICKS + 90),
    (("bomber", r#"{"rounds": 1, "arena": "large"}"#, &["Lou"], &["hard"]), OPENING_TICKS + 90),
    (("cards", r#"{"target": 1}"#, &["Cat", "Col", "Cam"], &[]), 5),
    (("football", "{}", &["Fay", "Fin"], &[]), 5),
];

pub async fn play(url: &str) {
    let mut server = Server::start(&["--database-url", url]).await;
    let logs = join_all(FINISHED.map(|(table, stop)| finish(&server, table, stop))).await;
    // The tag of a touch, and the length of a view.
    assert!(logs[0].contains("8420"), "lag compensation honoured no touch");

    let banned = Player::connect(&server).await.ask(&hello(BANNED), "WELCOME").await;
    let line = format!("PUT /api/admin/bans/{}", banned["player"].as_str().unwrap());
    let ban = request(&server, &line).json(&json!({"name": BANNED, "reason": "Spam"}));
    assert_eq!(answer(ban.bearer_auth(ADMIN_TOKEN)).await["status"], 204);

    join_all(RUNNING.map(|(table, steps)| start_and_drop(&server, table, steps))).await;
    assert!(server.terminate().await.success());
}

async fn seat(server: &Server, (game, options, people, bots): Table) -> Vec<Player> {
    let (mut players, mut entry) = (Vec::new(), json!({"type": "CREATE_ROOM", "game": game}));
    for name in people {
        let mut player = Player::named(server, name).await;
        entry = json!({"type": "JOIN_ROOM", "room": player.ask(&entry, "ROOM").await["room"]});
        player.ask(&json!({"type": "CHAT", "text": format!("{name} is here 👋")}), "CHAT").await;
        players.push(player);
    }
    let settings = [
        json!({"type": "SET_OPTIONS", "options": options.parse::<Value>().unwrap()}),
        json!({"type": "SET_NETCODE", "netcode": {"lag_compensation": true}}),
        json!({"type": "SET_LOCKED", "locked": true}),
    ];
    let bots = bots.iter().map(|level| json!({"type": "ADD_BOT", "level": level}));
    for message in settings.into_iter().chain(bots) {
        players[0].send(&message).await;
    }
    players[0].catch_up().await;
    players
}

/// Gives the match's log.
async fn finish(server: &Server, table: Table, interruption: Interruption) -> String {
    let (game, options, ..) = table;
    let mut players = seat(server, table).await;
    players[0].send(&json!({"type": "START"})).await;
    // The host lets the clock make the first move.
    while options.contains("turn_seconds") && players[0].next_of("VIEW").await["turn"] == 0 {}
    if let Some((steps, kind)) = interruption {
        assert_eq!(play::play(game, &mut players, 0..steps).await, None, "it ended too soon");
        match kind {
            "LEAVE_ROOM" => leave(players.remove(0)).await,
            _ => players[0].send(&json!({"type": kind})).await,
        }
    }
    let over = play::play(game, &mut players, 0..u64::MAX).await.unwrap();
    join_all(players.into_iter().map(leave)).await;
    let line = format!("GET /api/replays/{}", over["match"].as_str().unwrap());
    answer(request(server, &line)).await["body"]["log"].as_str().unwrap().into()
}

async fn leave(mut player: Player) {
    player.send(&json!({"type": "LEAVE_ROOM"})).await;
    player.send(&json!({"type": "PING", "t": 0})).await;
    // A move that crossed the match's end may yet be refused.
    while player.next().await["type"] != "PONG" {}
}

async fn start_and_drop(server: &Server, table: Table, steps: u64) {
    let mut players = seat(server, table).await;
    // So that one saved room has a last result, and a tally of wins.
    if table.0 == "football" {
        players[0].send(&json!({"type": "START"})).await;
        players[0].ask(&json!({"type": "RESIGN"}), "MATCH_OVER").await;
        players[1].next_of("MATCH_OVER").await;
    }
    players[0].send(&json!({"type": "START"})).await;
    assert_eq!(play::play(table.0, &mut players, 0..steps).await, None, "it ended too soon");
}
