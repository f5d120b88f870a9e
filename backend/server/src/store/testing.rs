//! Fresh databases of both kinds, and made-up matches to put in them.

use kickabout_games::{Game, Options, Reason, Setup};
use kickabout_protocol::{MatchOver, MatchPlayer};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use super::{MatchRecord, NetcodeFigures, Purpose, Store};
use crate::cli::StorageArgs;
use crate::identity;

/// Runs `body` on an empty SQLite, and then on an empty PostgreSQL if there is a server for tests.
pub async fn each_database(body: impl AsyncFn(Store)) {
    each_storage(async |storage| {
        let store = Store::open(storage, Purpose::Serve).await.unwrap();
        body(store.clone()).await;
        store.close().await;
    })
    .await;
}

/// As `each_database`, for a test that opens the store itself. Only SQLite has a `data_dir`.
pub async fn each_storage(body: impl AsyncFn(&StorageArgs)) {
    println!("on SQLite");
    let folder = TempDir::new().unwrap();
    body(&StorageArgs { data_dir: Some(folder.path().into()), database_url: None }).await;

    let server = std::env::var("KICKABOUT_TEST_POSTGRES").ok().filter(|url| !url.is_empty());
    let Some(server) = server else { return };
    println!("on PostgreSQL");
    let name = format!("kickabout_test_{}", hex::encode(&identity::system_entropy()[..8]));
    let mut admin = PgConnection::connect(&server).await.unwrap();
    let mut run =
        async |text: String| sqlx::raw_sql(AssertSqlSafe(text)).execute(&mut admin).await.unwrap();
    run(format!("CREATE DATABASE {name}")).await;
    let mut url = reqwest::Url::parse(&server).unwrap();
    url.set_path(&name);
    body(&StorageArgs { data_dir: None, database_url: Some(url.into()) }).await;
    run(format!("DROP DATABASE {name} WITH (FORCE)")).await;
}

pub async fn save(store: &Store, records: impl IntoIterator<Item = MatchRecord>) {
    let statements: Vec<_> = records.into_iter().flat_map(|record| record.statements()).collect();
    store.transact(&statements).await.unwrap();
}

/// A finished minute of volleyball in room ACDEFH, with no players yet and a log that is empty.
pub fn record(id: &str) -> RecordBuilder {
    let game = Game::Volleyball;
    let result = MatchOver {
        id: id.into(),
        game,
        players: Vec::new(),
        scores: Vec::new(),
        winners: Vec::new(),
        reason: Reason::Finished,
        stored: false,
    };
    RecordBuilder(MatchRecord {
        result,
        room: "ACDEFH".parse().unwrap(),
        started_at: 0,
        ended_at: 60_000,
        setup: Setup { seed: [7; 32], options: Options::defaults(game.info().options), seats: 0 },
        state_hash: 0,
        log: Vec::new(),
        netcode: NetcodeFigures::default(),
    })
}

pub struct RecordBuilder(MatchRecord);

impl RecordBuilder {
    pub fn game(mut self, game: Game) -> Self {
        self.0.result.game = game;
        self.0.setup.options = Options::defaults(game.info().options);
        self
    }

    pub fn room(mut self, code: &str) -> Self {
        self.0.room = code.parse().unwrap();
        self
    }

    pub fn reason(mut self, reason: Reason) -> Self {
        self.0.result.reason = reason;
        self
    }

    /// In UTC milliseconds. It started a minute before.
    pub fn ended_at(mut self, time: i64) -> Self {
        (self.0.started_at, self.0.ended_at) = (time - 60_000, time);
        self
    }

    /// Takes the next seat.
    pub fn player(self, id: &str, name: &str, score: u32, won: bool) -> Self {
        self.seat(MatchPlayer { player: id.into(), name: name.into(), bot: false }, score, won)
    }

    pub fn bot(self, score: u32, won: bool) -> Self {
        let player = format!("bot-{}", self.0.setup.seats);
        self.seat(MatchPlayer { player, name: "Bot".into(), bot: true }, score, won)
    }

    fn seat(mut self, player: MatchPlayer, score: u32, won: bool) -> Self {
        let MatchRecord { result, setup, .. } = &mut self.0;
        result.players.push(player);
        result.scores.push(score);
        result.winners.extend(won.then_some(setup.seats));
        setup.seats += 1;
        self
    }

    pub fn build(self) -> MatchRecord {
        self.0
    }
}
