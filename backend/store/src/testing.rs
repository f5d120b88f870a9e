//! Fresh databases of both kinds, and made-up matches to put in them.

use std::cell::RefCell;

use kickabout_core::abilities::Abilities;
use kickabout_core::records::{
    Backlog, MatchRecord, NetcodeFigures, RoomChange, SavedState, Write,
};
use kickabout_game::{Game, Judging, Reason, Registry, Setup};
use kickabout_netcode::{Flags, PlayReport};
use kickabout_protocol::{EarlierHolder, LinkReport, MatchOver, MatchPlayer, TransportKind};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use crate::sql::Statement;
use crate::writer::{Fenced, Line};
use crate::{Location, Purpose, Store, random_id};

/// Makes two tests of each function that takes a `Kind`.
macro_rules! on_each_database {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn on_sqlite() {
                super::$test(super::Kind::Sqlite).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn on_postgres() {
                super::$test(super::Kind::Postgres).await;
            }
        }
    )*};
}
pub(crate) use on_each_database;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

thread_local! {
    static READS: RefCell<Option<Vec<Statement>>> = const { RefCell::new(None) };
}

pub fn note_read(statement: &Statement) {
    READS.with_borrow_mut(|reads| reads.as_mut().map(|reads| reads.push(statement.clone())));
}

/// The queries that `work` makes.
pub async fn reads_of(work: impl Future<Output = ()>) -> Vec<Statement> {
    READS.set(Some(Vec::new()));
    work.await;
    READS.take().unwrap()
}

pub fn games() -> Registry {
    let games = [
        kickabout_volleyball::GAME,
        kickabout_bomber::GAME,
        kickabout_cards::GAME,
        kickabout_football::GAME,
    ];
    games.into_iter().collect()
}

pub fn room_state(code: &str, json: &str, needs: &str) -> Write {
    let state = SavedState { json: json.into(), needs: Abilities::parse(needs) };
    Write::Room(code.parse().unwrap(), RoomChange::State(state))
}

/// Runs `body` on an empty database.
pub async fn with_store(kind: Kind, body: impl AsyncFn(Store)) {
    with_location(kind, async |location| {
        let store = Store::open(location, Purpose::Serve).await.unwrap();
        body(store.clone()).await;
        store.close().await;
    })
    .await;
}

/// For a test that opens the store itself. Only SQLite has a `data_dir`.
pub async fn with_location(kind: Kind, body: impl AsyncFn(&Location)) {
    if kind == Kind::Sqlite {
        let folder = TempDir::new().unwrap();
        return body(&Location { data_dir: Some(folder.path().into()), database_url: None }).await;
    }
    let server = std::env::var("KICKABOUT_TEST_POSTGRES").expect("a PostgreSQL for tests");
    let name = format!("kickabout_test_{}", random_id());
    let mut admin = PgConnection::connect(&server).await.unwrap();
    let mut run =
        async |text: String| sqlx::raw_sql(AssertSqlSafe(text)).execute(&mut admin).await.unwrap();
    run(format!("CREATE DATABASE {name}")).await;
    let mut url = reqwest::Url::parse(&server).unwrap();
    url.set_path(&name);
    body(&Location { data_dir: None, database_url: Some(url.into()) }).await;
    run(format!("DROP DATABASE {name} WITH (FORCE)")).await;
}

/// Gives the outcome of the last batch.
pub async fn write(
    store: &Store,
    lease: Option<&str>,
    writes: impl IntoIterator<Item = Write>,
) -> Fenced {
    let mut backlog = Backlog::under(lease.map(String::from));
    writes.into_iter().for_each(|write| _ = backlog.add(write, 0));
    let (mut line, mut outcome) = (Line::new(store.clone()), Fenced::Written([].into()));
    while !backlog.is_empty() {
        outcome = line.write(&backlog.take()).await.unwrap();
    }
    line.close().await;
    outcome
}

pub async fn save(store: &Store, records: impl IntoIterator<Item = MatchRecord>) {
    write(store, None, records.into_iter().map(|record| Write::Result(Box::new(record)))).await;
}

/// Gives the number of rows that were theirs.
pub async fn erase(store: &Store, player: &str) -> u64 {
    let traces = store.traces_of(player).await.unwrap();
    store.erase(&traces).await.unwrap();
    traces.rows
}

pub fn game_ids() -> Vec<String> {
    games().iter().map(|game| game.id().into()).collect()
}

/// A finished minute of volleyball in room ACDEFH, with no players yet and a log that is empty.
pub fn record(id: &str) -> RecordBuilder {
    let game = kickabout_volleyball::GAME;
    let result = MatchOver {
        id: id.into(),
        game: game.id().into(),
        players: Vec::new(),
        scores: Vec::new(),
        winners: Vec::new(),
        reason: Reason::Finished,
        stored: false,
    };
    RecordBuilder(MatchRecord {
        result,
        room: "ACDEFH".parse().unwrap(),
        event: None,
        club: None,
        started_at: 0,
        ended_at: 60_000,
        played_ms: 60_000,
        has_bots: false,
        game,
        judging: Judging::V1,
        setup: Setup::new([7; 32], game.default_options(), 0),
        state_hash: 0,
        log: Vec::new(),
        texts: Vec::new(),
        netcode: NetcodeFigures::default(),
    })
}

pub struct RecordBuilder(MatchRecord);

impl RecordBuilder {
    pub fn game(mut self, game: Game) -> Self {
        (self.0.game, self.0.result.game) = (game, game.id().into());
        self.0.setup.options = game.default_options();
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
        let (player, name) = (id.into(), name.into());
        self.seat(MatchPlayer { player, name, ..MatchPlayer::default() }, score, won)
    }

    pub fn bot(mut self, score: u32, won: bool) -> Self {
        let (player, name) = (format!("bot-{}", self.0.setup.seats), "Bot".into());
        self.0.has_bots = true;
        self.seat(MatchPlayer { player, name, bot: true, ..MatchPlayer::default() }, score, won)
    }

    /// Held the last seat before its player.
    pub fn earlier(mut self, id: &str, name: &str, played_pct: u8) -> Self {
        let holder = EarlierHolder { player: id.into(), name: name.into(), played_pct };
        self.0.result.players.last_mut().unwrap().earlier.push(holder);
        self
    }

    pub fn teams(mut self, teams: &[u8]) -> Self {
        self.0.setup.teams = teams.into();
        self
    }

    /// From the last seat's page.
    pub fn report(mut self, flags: Flags, seconds: f64, rtt_ms: f64, loss_pct: f64) -> Self {
        let link = LinkReport { transport: TransportKind::Udp, rtt_ms, jitter_ms: 1.0, loss_pct };
        let play = PlayReport { seconds, ..PlayReport::default() };
        self.0.netcode.add(self.0.setup.seats - 1, flags, &link, &play);
        self
    }

    fn seat(mut self, player: MatchPlayer, score: u32, won: bool) -> Self {
        let MatchRecord { result, setup, .. } = &mut self.0;
        result.players.push(MatchPlayer { played_pct: 100, ..player });
        result.scores.push(score);
        result.winners.extend(won.then_some(setup.seats));
        setup.seats += 1;
        self
    }

    pub fn build(self) -> MatchRecord {
        self.0
    }
}
