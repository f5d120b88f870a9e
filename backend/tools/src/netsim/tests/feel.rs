use std::cell::Cell;
use std::rc::Rc;

use kickabout_game::any::View;
use kickabout_netcode::Picture;

use super::super::player::Netcode;
use super::*;

#[test]
fn with_teams_too_a_key_shows_within_a_frame_and_nothing_rewinds() {
    for game in [
        "volleyball --options team_size=2",
        "bomber --players 8 --options teams=2,arena=medium",
        "futsal --options team_size=1",
        "futsal --options team_size=6",
    ] {
        let figures =
            measure(&format!("--game {game} --link poor --netcode responsive --seconds 20"));
        assert!(figures.get("input_delay_ms") <= 17.0 && figures.get("rewinds") == 0.0, "{game}");
    }
}

#[test]
fn six_a_side_keeps_its_kicks_in_small_snapshots() {
    let figures = measure(
        "--game futsal --options team_size=6 --remote 12 --netcode responsive --seconds 60 --fps 30",
    );
    assert!(figures.get("lost_touch_pct") < 5.0 && figures.get("snapshot_bytes") < 100.0);
}

#[test]
fn one_long_dry_spell_and_corrections_that_are_hidden_both_show() {
    let line = "--link lan --netcode responsive --seconds 20";
    let stalled =
        NetsimArgs { stall: Some((10_000.0..30_000.0, false)), ..try_args(line).unwrap() };
    let dry = Figures::measure(&record(&stalled), 1.0);
    assert!(dry.get("dry_per_min") < 4.0 && (45.0..55.0).contains(&dry.get("dry_pct")));

    let poor = measure("--link poor --netcode responsive --seconds 40");
    assert!(poor.get("warps_per_min") == 0.0 && poor.get("correction_p99_px") > 100.0);
    assert!(measure(line).get("correction_p99_px") < 60.0);
}

/// Notes the input delay that the overlay would show.
struct Watched(Client, Rc<Cell<f64>>);

impl Netcode for Watched {
    fn client(&mut self) -> &mut Client {
        &mut self.0
    }

    fn set_input(&mut self, input: u32) {
        self.0.set_input(input);
    }

    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        self.0.poll_input(now_ms)
    }

    fn draw(&mut self, now_ms: f64) -> Option<Picture<View>> {
        self.1.set(self.0.stats(now_ms).input_delay_ms);
        self.0.draw(now_ms)
    }
}

#[test]
fn the_overlays_input_delay_is_the_one_on_screen() {
    for flags in ["baseline", "responsive"] {
        let shown = Rc::default();
        let args = try_args(&format!("--link home --netcode {flags} --seconds 40")).unwrap();
        let watch = |game, seat, flags| Watched(Client::new(game, seat, flags), Rc::clone(&shown));
        let timed =
            Figures::measure(&World::run(&args, watch).unwrap().0, 20.0).get("input_delay_ms");
        assert!((shown.get() - timed).abs() < 17.0, "{flags}: {shown:?}, {timed}");
    }
}
