//! `kickabout spar`: a program plays our bots on a server in virtual time, which moves on whenever
//! the program has answered.

mod program;

use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::{Args, value_parser};
use kickabout_core::ConnectionId;
use kickabout_core::virtual_time::{Inbound, MemoryStore, Outbound, VirtualServer};
use kickabout_game::{Game, Rng};
use kickabout_protocol::{
    ClientMessage, Frame, MatchOver, RoomState, ServerMessage, TransportKind, decode, encode,
};
use serde_json::{Map, Value, json};

use self::program::Program;
use crate::games::{DEFAULT_GAME, game_parser, parse_option};
use crate::offline;

/// It watches, and starts each match.
const HOST: ConnectionId = ConnectionId(0);
const PROGRAM: ConnectionId = ConnectionId(1);

#[derive(Args)]
pub struct SparArgs {
    /// The game
    #[arg(long, default_value = DEFAULT_GAME, value_parser = game_parser(&Default::default()))]
    game: Game,

    /// The bots' level
    #[arg(long, default_value = "normal", value_parser = ["easy", "normal", "hard"], ignore_case = true)]
    level: String,

    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    matches: u32,

    /// Seats to fill, or more if the game needs them
    #[arg(long, value_name = "N", default_value_t = 2)]
    players: u8,

    /// The room's options
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',', value_parser = parse_option)]
    options: Vec<(String, Value)>,

    /// The same seed and the same answers give the same matches
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Print JSON instead of lines
    #[arg(long)]
    json: bool,

    /// The program to run. It is given a room's link as one more argument
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<String>,
}

struct Ring {
    server: VirtualServer,
    store: MemoryStore,
    program: Option<Program>,
    /// As the host has it.
    room: Option<RoomState>,
    result: Option<MatchOver>,
    /// The program has been sent something that it must answer.
    is_asked: bool,
    answers: u64,
}

pub fn run(args: &SparArgs) -> Result<ExitCode> {
    let mut ring = Ring::open(args)?;
    let (player, started) = (ring.seat_program(args)?, Instant::now());
    let [mut won, mut drawn, mut lost] = [0; 3];
    for number in 1..=args.matches {
        let MatchOver { players, scores, winners, reason, .. } = ring.play_match()?;
        let seat = players.iter().position(|it| it.player == player).context("the program left")?;
        let (verdict, count) = match winners.contains(&(seat as u8)) {
            true => ("won", &mut won),
            false if winners.is_empty() => ("had no winner", &mut drawn),
            false => ("lost", &mut lost),
        };
        *count += 1;
        if !args.json {
            println!("Match {number} {verdict} in seat {seat}: {scores:?}, {}", reason.as_str());
        }
    }
    let (answers, seconds) = (ring.answers, started.elapsed().as_secs_f64());
    if args.json {
        println!(
            "{}",
            json!({"won": won, "drawn": drawn, "lost": lost, "answers": answers, "seconds": seconds})
        );
    } else {
        println!("Won {won}, drawn {drawn}, lost {lost}: {answers} answers in {seconds:.1} s.");
    }
    Ok(ExitCode::SUCCESS)
}

impl Ring {
    fn open(args: &SparArgs) -> Result<Ring> {
        let mut server = offline::server(args.game, Rng::from_number(args.seed), 0.0);
        [HOST, PROGRAM].into_iter().try_for_each(|id| offline::connect(&mut server, id))?;
        let (store, program, room, result) = Default::default();
        let mut ring = Ring { server, store, program, room, result, is_asked: false, answers: 0 };
        let options: Map<_, _> = args.options.iter().cloned().collect();
        ring.host(json!({"type": "HELLO", "name": "Referee"}))?;
        ring.host(json!({"type": "CREATE_ROOM", "game": args.game.id(), "spectate": true}))?;
        ring.host(json!({"type": "SET_OPTIONS", "options": options}))?;
        Ok(ring)
    }

    /// Starts the program, waits until it has a seat, and fills the others. Gives its id.
    fn seat_program(&mut self, args: &SparArgs) -> Result<String> {
        let room = self.room.clone().context("no room was made")?;
        self.program = Some(Program::start(&args.command, &room.room)?);
        let player = loop {
            self.hear_program("it has not joined the room")?;
            let mut members = self.room.iter().flat_map(|room| &room.members);
            if let Some(seated) = members.find(|member| member.seat.is_some()) {
                break seated.player.clone();
            }
        };
        for _ in 1..args.players.max(room.min_seats) {
            self.host(json!({"type": "ADD_BOT", "level": args.level.to_lowercase()}))?;
        }
        Ok(player)
    }

    fn play_match(&mut self) -> Result<MatchOver> {
        self.host(json!({"type": "START"}))?;
        loop {
            if self.is_asked {
                self.hear_program(
                    "answer every STATE with an INPUT, and every move with an ACTION",
                )?;
            } else if let Some(result) = self.result.take() {
                self.store.results.clear();
                return Ok(result);
            } else {
                self.server
                    .advance_to(self.server.deadline_ms().context("the match stands still")?);
                self.server.run_timers();
                self.deliver()?;
            }
        }
    }

    fn host(&mut self, message: Value) -> Result<()> {
        self.server
            .receive(HOST, Inbound::Frame(TransportKind::WebSocket, encode(&message).into()));
        self.deliver()
    }

    /// `advice` is for a program that says nothing.
    fn hear_program(&mut self, advice: &str) -> Result<()> {
        let frame = self.program.as_mut().context("no program runs")?.read(advice)?;
        let message = decode(&frame);
        if let Ok(Frame::Message(ClientMessage::Input { .. } | ClientMessage::Action { .. })) =
            message
        {
            (self.is_asked, self.answers) = (false, self.answers + 1);
        }
        self.server.receive(PROGRAM, Inbound::Frame(TransportKind::WebSocket, frame));
        self.deliver()
    }

    fn deliver(&mut self) -> Result<()> {
        for (to, outbound) in self.server.settle(&mut self.store, true) {
            let (Outbound::Frame(_, frame) | Outbound::Snapshot(frame)) = outbound else {
                continue;
            };
            match (to, decode(&frame)?) {
                (HOST, Frame::Message(ServerMessage::Room(room))) => self.room = Some(room),
                (HOST, Frame::Message(ServerMessage::MatchOver(result))) => {
                    self.result = Some(result)
                }
                (HOST, Frame::Message(ServerMessage::Error(refusal))) => bail!(refusal),
                (HOST, _) => {}
                (_, Frame::Realtime(_)) => bail!("the program must say HELLO with plain: true"),
                (_, Frame::Message(ServerMessage::Error(refusal))) => {
                    bail!("the program sent something that was refused: {refusal}")
                }
                (_, Frame::Message(ServerMessage::State { .. })) => self.is_asked = true,
                (_, Frame::Message(ServerMessage::View(view))) => {
                    self.is_asked = !view.legal.is_empty()
                }
                _ => {}
            }
            if let Some(program) = self.program.as_mut().filter(|_| to == PROGRAM) {
                program.send(frame)?;
            }
        }
        Ok(())
    }
}
