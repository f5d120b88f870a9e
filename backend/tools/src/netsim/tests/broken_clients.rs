//! Each figure goes bad when the client is broken in the way that it is meant to show.

use std::collections::VecDeque;

use kickabout_game::any::View;
use kickabout_game::{InputBits, Point, TICK_MS};
use kickabout_netcode::{Client, Picture};

use super::super::player::Netcode;
use super::{Figures, World, measure, try_args};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// Shows the picture of 200 ms ago.
    StaleScreen,
    /// Runs its buffer clock on past the newest snapshot now and then.
    RunsAhead,
    /// Shows an old picture once a second.
    Stutters,
    /// Draws the ball far off in every other second.
    MisplacesBall,
    /// Sends only one input in ten, so the rest are late.
    HoardsInputs,
    /// Never acknowledges, so it gets only whole snapshots.
    NeverAcknowledges,
    /// Passes keys on only in every other half second.
    DropsKeys,
}

struct Broken {
    client: Client,
    fault: Fault,
    pictures: VecDeque<Picture<View>>,
    calls: u32,
}

impl Netcode for Broken {
    fn client(&mut self) -> &mut Client {
        &mut self.client
    }

    fn set_input(&mut self, input: InputBits) {
        let deaf = self.fault == Fault::DropsKeys && self.calls % 60 < 30;
        self.client.set_input(if deaf { 0 } else { input });
    }

    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        let mut payload = self.client.poll_input(now_ms)?;
        self.calls += 1;
        if self.fault == Fault::NeverAcknowledges {
            payload[1] &= !1;
        }
        (self.fault != Fault::HoardsInputs || self.calls.is_multiple_of(10)).then_some(payload)
    }

    fn draw(&mut self, now_ms: f64) -> Option<Picture<View>> {
        let mut picture = self.client.draw(now_ms)?;
        self.pictures.push_back(picture.clone());
        self.pictures.pop_front_if(|old| (picture.tick - old.tick) * TICK_MS > 200.0);
        let (once_a_second, odd_second) = (now_ms % 1000.0 < TICK_MS, now_ms % 2000.0 < 1000.0);
        match self.fault {
            Fault::StaleScreen => return self.pictures.front().cloned(),
            Fault::Stutters if once_a_second => return self.pictures.front().cloned(),
            Fault::RunsAhead if once_a_second => picture.buffer_tick += 10.0,
            Fault::MisplacesBall if odd_second => {
                picture.ball = picture.ball.map(|ball| ball + Point { x: 0.0, y: -80.0 });
            }
            _ => {}
        }
        Some(picture)
    }
}

#[test]
fn each_figure_goes_bad_with_a_broken_client() {
    let line = "--link home --netcode prediction=on --seconds 60";
    let (args, sound) = (try_args(line).unwrap(), measure(line));
    for (fault, changes) in [
        (Fault::StaleScreen, &[("input_delay_ms", 150.0), ("interp_delay_ms", 150.0)][..]),
        (Fault::RunsAhead, &[("dry_per_min", 30.0)]),
        (Fault::Stutters, &[("rewinds", 60.0)]),
        (Fault::MisplacesBall, &[("warps_per_min", 30.0), ("ball_error_px", 30.0)]),
        (Fault::HoardsInputs, &[("lost_touch_pct", 5.0), ("up_bytes_per_s", -500.0)]),
        (Fault::NeverAcknowledges, &[("down_bytes_per_s", 400.0), ("snapshot_bytes", 8.0)]),
        (Fault::DropsKeys, &[("return_pct", -20.0)]),
    ] {
        let make = |game, seat, flags| Broken {
            client: Client::new(game, seat, flags),
            fault,
            pictures: VecDeque::new(),
            calls: 0,
        };
        let broken = Figures::measure(&World::run(&args, make).unwrap().0, args.link.delay_ms);
        for &(figure, least_change) in changes {
            let (sound, broken) = (sound.get(figure), broken.get(figure));
            assert!(
                (broken - sound) / least_change >= 1.0,
                "{fault:?}: {figure} from {sound} to {broken}"
            );
        }
    }
}
