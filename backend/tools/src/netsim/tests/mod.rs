//! Short runs of what `cargo xtask netsim` checks at full length.

mod broken_clients;
mod feel;
mod flags;
mod grid;

use clap::{Args, Command, FromArgMatches};
use kickabout_netcode::Client;

use super::NetsimArgs;
use super::figures::Figures;
use super::recording::Recording;
use super::world::World;

fn try_args(line: &str) -> Result<NetsimArgs, String> {
    let words = std::iter::once("netsim").chain(line.split_whitespace());
    let games = [kickabout_volleyball::GAME, kickabout_bomber::GAME, kickabout_futsal::GAME]
        .into_iter()
        .collect();
    let command = crate::with_games(NetsimArgs::augment_args(Command::new("netsim")), &games);
    let args = command.try_get_matches_from(words).and_then(|it| NetsimArgs::from_arg_matches(&it));
    args.map_err(|error| error.to_string())
}

fn record(args: &NetsimArgs) -> Vec<Recording> {
    World::run(args, Client::new).unwrap().0
}

fn measure(line: &str) -> Figures {
    super::measure(&try_args(line).unwrap()).unwrap()
}

impl Figures {
    #[track_caller]
    fn get(&self, name: &str) -> f64 {
        self.list()
            .iter()
            .find(|figure| figure.name == name)
            .and_then(|figure| figure.value)
            .unwrap()
    }
}

#[test]
fn an_unknown_flag_or_link_is_refused_with_the_known_ones() {
    let refusal = |line| try_args(line).err().unwrap();
    assert!(refusal("--netcode predict=on").contains("clock_sync, adaptive_buffer, prediction"));
    assert!(refusal("--netcode prediction=maybe").contains("on or off"));
    for link in ["wifi", "10,5", "10,5,101", "NaN,0,0", "1e9,0,0"] {
        let error = try_args(&format!("--link {link}")).err().unwrap();
        assert!(error.contains("lan, home, mobile, poor, bursty"), "{link}");
    }
}

#[test]
fn a_seed_gives_the_same_figures_and_another_seed_other_ones() {
    let error = |seed| {
        measure(&format!("--netcode responsive --seconds 15 --seed {seed}")).get("ball_error_px")
    };
    assert_eq!(error(1), error(1));
    assert_ne!(error(1), error(2));
}

#[test]
fn one_match_follows_another() {
    let args = try_args("--link lan --seconds 60 --options points=1,win_by=1").unwrap();
    let recordings = record(&args);
    assert!(recordings.len() > 4);
    assert!(Figures::measure(&recordings, 1.0).get("ball_error_px") < 0.01);
}

#[test]
fn five_minutes_of_volleyball_take_under_20_kb() {
    for flags in ["default", "lag_compensation", "responsive"] {
        let args = try_args(&format!("--netcode {flags} --seconds 300 --fps 30")).unwrap();
        let recordings = record(&args);
        let bytes: usize =
            recordings.iter().filter(|one| one.seat == 0).map(|one| one.log_bytes).sum();
        println!("{flags}: {bytes} bytes of log");
        // The rest of a match's rows take under a kilobyte.
        assert!((1000..19_000).contains(&bytes), "{flags}: {bytes}");
    }
}
