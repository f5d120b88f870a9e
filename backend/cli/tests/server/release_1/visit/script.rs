//! The steps that a visit is written in. Each notes what it is answered.

use std::collections::BTreeMap;

use reqwest::RequestBuilder;
use serde_json::{Value, json};

use crate::harness::{ADMIN_TOKEN, Server};
use crate::release_1::answer::{answer, request};
use crate::release_1::player::{Player, hello};
use crate::release_1::recording::{Recording, keep_only_types};

/// Times, what is random, and the rules' versions, which rise. `stored` depends on the disk's speed.
const VARYING: &[&str] = &[
    "at",
    "clock_ms",
    "ended_at",
    "forfeit_in_ms",
    "log",
    "rules_version",
    "sdp",
    "seed",
    "server_time",
    "started_at",
    "stored",
];

pub struct Visit {
    pub server: Server,
    pub recording: Recording,
    /// The code of the newest room.
    pub room: String,
    players: BTreeMap<&'static str, Player>,
    ids: BTreeMap<&'static str, String>,
}

impl Visit {
    pub async fn start(name: &str, flags: &[&str]) -> Visit {
        let (server, recording) = (Server::start(flags).await, Recording::open(name, VARYING));
        let (players, ids) = Default::default();
        Visit { server, recording, room: String::new(), players, ids }
    }

    pub fn player(&mut self, name: &str) -> &mut Player {
        self.players.get_mut(name).unwrap()
    }

    pub fn id(&self, name: &str) -> String {
        self.ids[name].clone()
    }

    pub async fn connects(&mut self, name: &'static str) {
        self.players.insert(name, Player::connect(&self.server).await);
    }

    pub async fn arrives(&mut self, name: &'static str) {
        self.connects(name).await;
        let welcome = self.player(name).ask(&hello(name), "WELCOME").await;
        self.ids.insert(name, welcome["player"].as_str().unwrap().into());
    }

    pub fn drops(&mut self, name: &str) {
        self.players.remove(name);
    }

    pub async fn creates(&mut self, name: &str, game: &str) {
        let message = json!({"type": "CREATE_ROOM", "game": game});
        self.sends(name, &message).await;
        let mut room = self.player(name).next_of("ROOM").await;
        self.room = room["room"].as_str().unwrap().into();
        // The flags that a room starts with are free to change, so the visit sets its own.
        keep_only_types(&mut room["netcode"]);
        self.note(&format!("{name} sends {message}"), &room);
        let netcode = json!({
            "clock_sync": true, "adaptive_buffer": false, "prediction": false,
            "lag_compensation": false, "ball_snap": true,
        });
        self.asks(name, json!({"type": "SET_NETCODE", "netcode": netcode}), "ROOM").await;
    }

    pub async fn joins(&mut self, name: &str, answer: &str) {
        self.asks(name, json!({"type": "JOIN_ROOM", "room": self.room}), answer).await;
    }

    pub async fn sends(&mut self, name: &str, message: &Value) {
        self.settle().await;
        self.player(name).send(message).await;
    }

    pub async fn asks(&mut self, name: &str, message: Value, answer: &str) -> Value {
        self.sends(name, &message).await;
        let answer = self.player(name).next_of(answer).await;
        self.note(&format!("{name} sends {message}"), &answer);
        answer
    }

    pub async fn is_refused(&mut self, name: &str, message: Value) {
        self.asks(name, message, "ERROR").await;
    }

    /// The next frame of a type that the last step caused.
    pub async fn hears(&mut self, name: &str, kind: &str) -> Value {
        let frame = self.player(name).next_of(kind).await;
        self.note(&format!("{name} hears"), &frame);
        frame
    }

    pub async fn requests(
        &mut self,
        line: &str,
        with: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> Value {
        self.settle().await;
        let answer = answer(with(request(&self.server, line))).await;
        self.note(line, &answer);
        answer
    }

    pub async fn gets(&mut self, path: &str) {
        self.requests(&format!("GET {path}"), |request| request).await;
    }

    /// `path` is under `/api/admin`, and a null `body` is left out.
    pub async fn administers(&mut self, method: &str, path: &str, body: Value) {
        let with = |request: RequestBuilder| {
            let request = request.bearer_auth(ADMIN_TOKEN);
            if body.is_null() { request } else { request.json(&body) }
        };
        self.requests(&format!("{method} /api/admin{path}"), with).await;
    }

    pub fn note(&mut self, question: &str, answer: &Value) {
        if answer["type"] == "ROOM" {
            self.recording.alias(&answer["room"], "room");
            self.recording.alias(&answer["match"]["id"], "match");
            let members = answer["members"].as_array().into_iter().flatten();
            for bot in members.filter(|member| member["bot"] == true) {
                self.recording.alias(&bot["player"], "bot");
            }
        }
        self.recording.note(question, answer);
    }

    /// So that what anyone hears next was caused by the next step.
    async fn settle(&mut self) {
        for player in self.players.values_mut() {
            player.catch_up().await;
        }
    }
}
