//! What to run.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use kickabout_game::{Game, Registry, TICKS_PER_SECOND};
use serde::Serialize;
use serde_json::Value;

use crate::games::{DEFAULT_GAME, default_game, game_parser, parse_option};

const CHAT_ROOM_SIZE: u32 = 8;
const ARENA_SIZE: u32 = 128;

#[derive(Args)]
pub struct BenchArgs {
    /// The server, such as http://127.0.0.1:9001; start it with --rate-limits off
    pub url: String,

    /// A game, "chat", or "idle" to hold WebSockets open in no room
    #[arg(long, default_value = DEFAULT_GAME, value_parser = workload_parser(&Registry::default()))]
    pub game: Workload,

    /// How many clients to connect
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=60_000))]
    pub players: u32,

    /// How long to measure, from when all have joined
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = value_parser!(u64).range(1..=86_400))]
    pub seconds: u64,

    /// What carries a realtime game
    #[arg(long, default_value = "udp", ignore_case = true)]
    pub transport: TransportChoice,

    /// Acknowledge in packets of their own, as Chromium does each snapshot over WebTransport
    #[arg(long)]
    pub lone_acks: bool,

    /// Players in each room [default: a full game, or 8 in chat]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    pub room_size: Option<u32>,

    /// Play an arena in each room, which can then hold up to 128
    #[arg(long)]
    pub arena: bool,

    /// The rooms' options
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',', value_parser = parse_option)]
    pub options: Vec<(String, Value)>,

    /// Each player's chat lines a second, or the most moves a second in a turn game
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=500))]
    pub rate: u32,

    /// Play this long before measuring
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = value_parser!(u64).range(..=3600))]
    pub warm_up: u64,

    /// Go on without those who have not joined after this long
    #[arg(long, value_name = "S", default_value_t = 60, value_parser = value_parser!(u64).range(1..=3600))]
    pub join_timeout: u64,

    /// How many threads share the players; give the load more cores than the server has
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    pub threads: u32,

    /// Print JSON instead of a table, and "measuring" and "done" on stderr
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum TransportChoice {
    Udp,
    Websocket,
    Webtransport,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Workload {
    Realtime(Game),
    Turns(Game),
    Chat,
    Idle,
}

/// Has `--game` take these.
pub fn with_games(command: clap::Command, games: &Registry) -> clap::Command {
    command.mut_arg("game", |game| {
        game.value_parser(workload_parser(games)).default_value(default_game(games))
    })
}

fn workload_parser(games: &Registry) -> impl Fn(&str) -> Result<Workload, String> + Clone + use<> {
    let parse_game = game_parser(games);
    move |name| match (name, parse_game(name)) {
        ("chat", _) => Ok(Workload::Chat),
        ("idle", _) => Ok(Workload::Idle),
        (_, Ok(game)) if game.as_realtime().is_some() => Ok(Workload::Realtime(game)),
        (_, Ok(game)) => Ok(Workload::Turns(game)),
        (_, Err(unknown)) => Err(format!("{unknown} There are also chat and idle.")),
    }
}

impl Workload {
    pub fn game(self) -> Option<Game> {
        match self {
            Workload::Realtime(game) | Workload::Turns(game) => Some(game),
            Workload::Chat | Workload::Idle => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Workload::Realtime(game) | Workload::Turns(game) => game.id(),
            Workload::Chat => "chat",
            Workload::Idle => "idle",
        }
    }
}

/// The arguments, checked against the game.
#[derive(Clone)]
pub struct Plan {
    pub workload: Workload,
    pub transport: TransportChoice,
    pub lone_acks: bool,
    pub options: BTreeMap<String, Value>,
    pub room_size: u32,
    pub arena: bool,
    /// Bots fill a room up to this.
    pub min_seats: u32,
    /// From one of a player's chances to send to the next. `None` if they never do.
    pub period: Option<Duration>,
}

impl Plan {
    pub fn new(args: &BenchArgs) -> Result<Plan> {
        let options: BTreeMap<_, _> = args.options.iter().cloned().collect();
        let (min_seats, room_size) = match args.game.game() {
            Some(game) => {
                let options = game.default_options().with(&game.options(), &options);
                let seats = game.seats(&options.map_err(kickabout_protocol::Refusal::from)?);
                let (least, most) = (u32::from(*seats.start()), u32::from(*seats.end()));
                let most = if args.arena { ARENA_SIZE } else { most };
                let size = args.room_size.unwrap_or(most);
                ensure!(
                    size <= most,
                    "--room-size can be at most {most} with this game and these options"
                );
                (least, size)
            }
            None => {
                ensure!(options.is_empty(), "--options needs a game");
                ensure!(!args.arena, "--arena needs a game");
                let is_chat = args.game == Workload::Chat;
                (0, if is_chat { args.room_size.unwrap_or(CHAT_ROOM_SIZE) } else { 1 })
            }
        };
        let per_second = match args.game {
            Workload::Realtime(_) => Some(TICKS_PER_SECOND),
            Workload::Turns(_) | Workload::Chat => Some(args.rate),
            Workload::Idle => None,
        };
        Ok(Plan {
            workload: args.game,
            transport: match args.game {
                Workload::Realtime(_) => args.transport,
                _ => TransportChoice::Websocket,
            },
            lone_acks: args.lone_acks,
            options,
            room_size,
            arena: args.arena,
            min_seats,
            period: per_second.map(|count| Duration::from_secs(1) / count),
        })
    }
}
