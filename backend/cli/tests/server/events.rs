//! Events and quick play, with clients that know only release 1's messages.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::join_all;
use kickabout_client::{Client, Error};
use kickabout_protocol::{ClientMessage, ErrorCode, MatchOver, ServerMessage};
use serde_json::{Value, json};

use crate::harness::{Server, fresh_postgres_url, json_of, next_refusal, refusal};
use crate::pods::{join, start_pods};

struct Group {
    room: String,
    event: String,
    /// The host only watches.
    host: Client,
    players: Vec<Client>,
    /// By player, each once.
    results: Vec<BTreeMap<String, MatchOver>>,
}

impl Group {
    /// The players are spread over the servers.
    async fn in_round_robin(servers: &[&Server], count: usize) -> Group {
        let mut host = servers[0].client("Host").await;
        let room = host.create_room("football").await.unwrap().room;
        host.send(&ClientMessage::LeaveSeat).await.unwrap();
        let mut players = Vec::new();
        for (number, server) in (0..count).zip(servers.iter().cycle()) {
            players.push(server.client(&format!("Friend {number}")).await);
            join(&mut players[number], &room).await;
        }
        let format = json!({"type": "SET_FORMAT", "format": "round_robin", "break_seconds": 0});
        host.send(&serde_json::from_value(format).unwrap()).await.unwrap();
        host.send(&ClientMessage::Start).await.unwrap();
        let event = host.wait_for_room(|room| room.event.is_some()).await.unwrap().event.unwrap();
        Group { room, event, host, players, results: vec![BTreeMap::new(); count] }
    }

    /// Each plays until they have had this many results.
    async fn play(&mut self, matches: usize) {
        let everyone = self.players.iter_mut().zip(&mut self.results);
        join_all(everyone.map(async |(player, results)| {
            while results.len() < matches {
                match player.wait_for(Some).await.unwrap() {
                    ServerMessage::View(view) => {
                        let Some(action) = view.legal.first().cloned() else { continue };
                        player
                            .send(&ClientMessage::Action { turn: view.turn, action })
                            .await
                            .unwrap();
                    }
                    ServerMessage::MatchOver(over) => _ = results.insert(over.id.clone(), over),
                    ServerMessage::Error(refusal) => panic!("{refusal}"),
                    _ => {}
                }
            }
        }))
        .await;
    }

    async fn come_back(&mut self, server: &Server) {
        for player in self.players.iter_mut().chain([&mut self.host]) {
            *player = server.returning("Back", &player.identity.token).await;
            join(player, &self.room).await;
        }
    }

    /// Everyone met everyone once, and the lasting record says what the players were told.
    async fn assert_complete(&mut self, server: &Server) {
        self.host.wait_for_room(|room| room.event.is_none()).await.unwrap();
        // The route waits only briefly for the writer, and this machine may be busy.
        server.until_metric("kickabout_backlog_size{kind=\"rooms\"}", |it| it == 0.0).await;
        let event = json_of(server.get(&format!("/api/events/{}", self.event))).await;
        let (count, matches) = (self.players.len(), event["matches"].as_array().unwrap());
        let ids = |it: &Value| [0, 1].map(|seat| it["players"][seat]["id"].to_string()).into();
        let pairs: BTreeSet<BTreeSet<_>> = matches.iter().map(ids).collect();
        assert_eq!([matches.len(), pairs.len()], [count * (count - 1) / 2; 2]);
        assert!(matches.iter().all(|it| it["event"] == *self.event && it.get("room").is_none()));
        assert_eq!((&event["state"], &event["format"]), (&json!("over"), &json!("round_robin")));
        for (player, results) in self.players.iter().zip(&self.results) {
            let id = &player.identity.player;
            let won =
                |it: &&MatchOver| it.winners.iter().any(|&s| it.players[s as usize].player == *id);
            let rows = event["standings"].as_array().unwrap();
            let row = rows.iter().find(|row| row["player"] == **id).unwrap();
            assert_eq!(row["played"], count - 1);
            assert_eq!(row["won"], results.values().filter(won).count());
        }
    }
}

#[tokio::test]
async fn twelve_play_a_round_robin_of_football_six_tables_at_a_time() {
    let server = Server::start(&[]).await;
    let mut group = Group::in_round_robin(&[&server], 12).await;
    assert_eq!(server.admin_json("rooms").await["rooms"][0]["tables"].as_array().unwrap().len(), 6);
    group.play(11).await;
    group.assert_complete(&server).await;

    let link = format!("{}/event/{}/).", server.url, group.event.to_uppercase());
    for (filter, count) in [(&*group.event, 66), (&link, 66), ("other", 0)] {
        let page = server.admin_json(&format!("matches?limit=100&event={filter}")).await;
        assert_eq!(page["matches"].as_array().unwrap().len(), count);
    }
    let unknown = server.get("/api/events/other").send().await.unwrap();
    assert_eq!(refusal(unknown).await, ErrorCode::NotFound);
}

#[tokio::test]
async fn an_event_survives_kill_9() {
    let server = Server::start(&[]).await;
    let mut group = Group::in_round_robin(&[&server], 4).await;
    group.play(1).await;
    let server = server.crash(&[]).await;
    group.come_back(&server).await;
    group.play(3).await;
    group.assert_complete(&server).await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_event_moves_to_another_pod() {
    for signal in ["TERM", "KILL"] {
        let [mut a, b] = start_pods(&fresh_postgres_url().await, &[]).await;
        let mut group = Group::in_round_robin(&[&a, &b], 4).await;
        group.play(1).await;
        a.stop_with(signal).await;
        group.come_back(&b).await;
        group.play(3).await;
        group.assert_complete(&b).await;
    }
}

async fn quick_play(client: &mut Client) -> Result<String, Error> {
    client.send(&ClientMessage::QuickPlay { game: "volleyball".into() }).await?;
    Ok(client.wait_for_room(|_| true).await?.room)
}

async fn assert_ten_make_five_duels(servers: &[&Server]) {
    let mut visitors = join_all(servers.iter().cycle().take(10).map(|it| it.client(""))).await;
    let rooms = join_all(visitors.iter_mut().map(quick_play)).await;
    let rooms: BTreeSet<_> = rooms.into_iter().map(Result::unwrap).collect();
    let duel = |room| json!({"room": room, "game": "volleyball", "people": 2, "free_seats": 0});
    assert_eq!(rooms.len(), 5);
    for server in servers {
        assert_eq!(
            json_of(server.get("/api/open-rooms")).await["rooms"],
            Value::from_iter(rooms.iter().map(duel))
        );
    }
}

#[tokio::test]
async fn ten_who_press_quick_play_at_once_make_five_duels() {
    assert_ten_make_five_duels(&[&Server::start(&["--threads", "3"]).await]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn quick_play_finds_company_on_any_pod() {
    let pods = start_pods(&fresh_postgres_url().await, &["--threads", "2"]).await;
    assert_ten_make_five_duels(&[&pods[0], &pods[1]]).await;
    let mut kept = Vec::new();
    for (here, there) in [(0, 1), (1, 0)] {
        let ((mut host, room), mut visitor) =
            (pods[there].host().await, pods[here].client("").await);
        host.send(&ClientMessage::SetOpen { open: true }).await.unwrap();
        host.wait_for_room(|room| room.open).await.unwrap();
        assert_eq!(quick_play(&mut visitor).await.unwrap(), room);
        kept.push((host, visitor));
    }
}

#[tokio::test]
async fn the_operator_can_turn_quick_play_off() {
    let server = Server::start(&["KICKABOUT_QUICK_PLAY=off"]).await;
    let (mut host, _) = server.host().await;
    for message in
        [ClientMessage::SetOpen { open: true }, ClientMessage::QuickPlay { game: "cards".into() }]
    {
        host.send(&message).await.unwrap();
        assert_eq!(next_refusal(&mut host).await, ErrorCode::NotAllowed);
    }
    assert_eq!(
        json_of(server.get("/api/open-rooms")).await,
        json!({"rooms": [], "quick_play": false})
    );
}
