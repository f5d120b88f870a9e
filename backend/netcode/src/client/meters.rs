//! Figures about how play looks on this client. They steer nothing.

use kickabout_games::Point;

#[derive(Default)]
pub struct Meters {
    pub rtt_ms: f64,
    pub dry_count: u32,
    dry: bool,
    position: Option<Point>,
    moved: bool,
    walking_frames: u32,
    jank_frames: u32,
}

impl Meters {
    /// Call once a frame, with whether the clock is past the newest snapshot.
    pub fn record_supply(&mut self, dry: bool) {
        self.dry_count += u32::from(dry && !self.dry);
        self.dry = dry;
    }

    /// Call once a frame, with where the watched player is drawn.
    pub fn record_movement(&mut self, position: Option<Point>, walking: bool) {
        let moved = position != self.position;
        if walking {
            self.walking_frames += 1;
            self.jank_frames += u32::from(self.moved && !moved);
        }
        (self.position, self.moved) = (position, moved);
    }

    pub fn jank_pct(&self) -> f64 {
        100.0 * f64::from(self.jank_frames) / f64::from(self.walking_frames.max(1))
    }
}
