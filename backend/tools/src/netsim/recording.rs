//! What one player saw and did in one match, and what the server decided. No flag is in it.

use kickabout_game::any::View;
use kickabout_game::{Point, Seat, Setup, Stride, Touches};
use kickabout_netcode::Picture;

/// What the figures need of one moment.
#[derive(Clone)]
pub struct Scene {
    pub number: u8,
    pub own: Option<Point>,
    pub stride: Option<Stride>,
    pub ball: Option<Point>,
    pub own_touches: Touches,
    /// The touches so far by the own side, and by all others. They wrap.
    pub side_touches: (u8, u8),
    pub own_score: u32,
}

impl Scene {
    /// As the server had it.
    pub fn of_match(view: &View, seat: Seat, setup: &Setup) -> Scene {
        let count = |is_own: bool| {
            let seats =
                (0..setup.seats).filter(|&it| setup.is_one_side([it, seat].into_iter()) == is_own);
            seats.fold(0_u8, |sum, it| sum.wrapping_add(view.touches(it).count))
        };
        Scene { side_touches: (count(true), count(false)), ..Scene::of(view, seat) }
    }

    fn of(view: &View, seat: Seat) -> Scene {
        Scene {
            number: view.scene(),
            own: view.players()[usize::from(seat)],
            stride: view.stride(seat),
            ball: view.ball(),
            own_touches: view.touches(seat),
            side_touches: (0, 0),
            own_score: view.scores()[usize::from(seat)],
        }
    }
}

/// One frame on the screen.
pub struct Drawn {
    /// On the server's clock, like every time here.
    pub at_ms: f64,
    pub tick: f64,
    pub buffer_tick: f64,
    pub view_tick: u64,
    pub flight: u8,
    pub live: bool,
    pub correction_px: f32,
    /// The newest snapshot that the link had delivered.
    pub newest_tick: u64,
    pub scene: Scene,
}

impl Drawn {
    pub fn of(picture: &Picture<View>, seat: Seat, newest_tick: u64, at_ms: f64) -> Drawn {
        let Picture { tick, buffer_tick, view_tick, flight, live, ball, correction_px, .. } =
            *picture;
        let scene = Scene {
            own: picture.players[usize::from(seat)],
            ball,
            ..Scene::of(&picture.view, seat)
        };
        Drawn {
            at_ms,
            tick,
            buffer_tick,
            view_tick,
            flight,
            live,
            correction_px,
            newest_tick,
            scene,
        }
    }
}

/// The real time that the server took. Unlike all else here, it differs from run to run.
#[derive(Default)]
pub struct Costs {
    pub ticks_us: Vec<f64>,
    /// Outside the ticks.
    pub searches_us: f64,
}

#[derive(Default)]
pub struct Recording {
    pub seat: Seat,
    pub frames: Vec<Drawn>,
    /// Where the player steered, from each change of input on.
    pub headings: Vec<(f64, Point)>,
    /// The size of each payload that was sent, whether or not it arrived.
    pub snapshot_bytes: Vec<usize>,
    pub input_bytes: usize,
    #[cfg_attr(not(test), expect(dead_code, reason = "a test bounds it"))]
    pub log_bytes: usize,
    pub duration_ms: f64,
    /// The final version of each tick, replayed from the stored log, from `first_tick` on.
    pub truth: Vec<Scene>,
    pub first_tick: u64,
}

impl Recording {
    pub fn truth_at(&self, tick: u64) -> Option<&Scene> {
        self.truth.get(tick.checked_sub(self.first_tick)? as usize)
    }
}
