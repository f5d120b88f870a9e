//! What `kickabout netsim` is asked to play.

use clap::{Args, value_parser};
use kickabout_game::{Game, Registry};
use kickabout_netcode::{Flags, LinkModel, Smoothing};
use kickabout_protocol::Refusal;
use serde_json::Value;

use crate::games::{DEFAULT_GAME, game_parser, parse_option};

#[derive(Args, Clone)]
pub struct NetsimArgs {
    #[arg(long, default_value = DEFAULT_GAME, value_parser = game_parser(&Registry::default()))]
    pub game: Game,

    /// lan, home, mobile, poor, bursty, or DELAY_MS,JITTER_MS,LOSS_PERCENT in each direction
    #[arg(long, default_value = "mobile")]
    pub link: LinkModel,

    /// baseline, default or responsive, and changes to it such as prediction=on,ball_snap=off
    #[arg(long, value_name = "FLAGS", default_value = "default", value_parser = parse_flags)]
    pub netcode: Flags,

    /// Flip a random flag every few seconds
    #[arg(long)]
    pub flip: bool,

    /// Virtual time to play for; one match follows another
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..=3600))]
    pub seconds: u32,

    #[arg(long, default_value_t = 1)]
    pub seed: u64,

    /// The display's rate
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(10..=500))]
    pub fps: u32,

    /// Seats to fill, or more if the game needs them
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u8).range(2..))]
    pub players: u8,

    /// How many of the players are over the link; the rest are the server's bots
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(1..))]
    pub remote: u8,

    /// For a game on a grid: none, extrapolate, buffered or timeline
    #[arg(long, value_name = "MODE", default_value = "timeline")]
    pub smoothing: Smoothing,

    /// Also time the server's ticks on this machine
    #[arg(long)]
    pub time: bool,

    /// The room's options
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',', value_parser = parse_option)]
    pub options: Vec<(String, Value)>,

    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,

    /// For tests: a time of the run, in ms, in which nothing arrives, and whether packets are
    /// held until its end rather than lost.
    #[arg(skip)]
    pub stall: Option<(std::ops::Range<f64>, bool)>,
}

fn parse_flags(text: &str) -> Result<Flags, String> {
    let presets = Flags::PRESETS.map(|(name, _)| name).join(", ");
    text.to_lowercase().split(',').map(str::trim).try_fold(Flags::DEFAULT, |flags, part| {
        if let Some(&(_, preset)) = Flags::PRESETS.iter().find(|(name, _)| *name == part) {
            return Ok(preset);
        }
        let (name, on) = match part.split_once('=').map(|(name, value)| (name.trim(), value.trim()))
        {
            None => (part, true),
            Some((name, "on" | "true")) => (name, true),
            Some((name, "off" | "false")) => (name, false),
            Some(_) => return Err("a flag is on or off, as in prediction=on".into()),
        };
        let unknown = Refusal::unknown_flag(&Flags::NAMES.join(", "));
        flags.with(name, on).ok_or_else(|| format!("{unknown} The presets are: {presets}."))
    })
}
