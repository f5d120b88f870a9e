//! The snapshot lab: a wandering crowd, seen over a bad link. See `docs/play/lab.md`.
//!
//! The picture and the figures follow from the seed, the settings and the time alone.

mod bytes;
mod crowd;
mod deliveries;
mod figures;
mod past;
mod picture;
mod settings;

use kickabout_game::TICK_MS;

pub use self::bytes::LabBytes;
use self::deliveries::Deliveries;
pub use self::deliveries::LabFate;
pub use self::figures::LabFigures;
use self::past::Past;
pub use self::picture::{LabPacket, LabPicture};
pub use self::settings::{BadSettings, LabLink, LabMode, LabSettings, LabSetup};

/// A longer gap between frames, as in a background tab, counts as this long.
const MAX_ADVANCE_MS: f64 = 250.0;

pub struct Lab {
    seed: u64,
    now_ms: f64,
    past: Past,
    deliveries: Deliveries,
}

impl Lab {
    pub fn new(seed: u64) -> Lab {
        let deliveries = Deliveries::new(seed, LabSettings::default());
        let mut lab = Lab { seed, now_ms: 0.0, past: Past::new(seed), deliveries };
        lab.pass(Past::TICKS as f64 * TICK_MS);
        lab
    }

    /// It is as if these settings had always held.
    pub fn set(&mut self, settings: LabSettings) -> Result<(), BadSettings> {
        self.deliveries = Deliveries::new(self.seed, settings.checked()?);
        Ok(())
    }

    pub fn advance(&mut self, elapsed_ms: f64) {
        // The comparison also turns away NaN.
        if elapsed_ms > 0.0 {
            self.pass(elapsed_ms.min(MAX_ADVANCE_MS));
        }
    }

    pub fn picture(&self) -> LabPicture {
        LabPicture::at(self.now_ms, &self.past, &self.deliveries)
    }

    pub fn figures(&self) -> LabFigures {
        LabFigures::of(&self.deliveries)
    }

    pub fn bytes(&self) -> LabBytes {
        LabBytes::of(self.seed, &self.deliveries)
    }

    fn pass(&mut self, elapsed_ms: f64) {
        self.now_ms += elapsed_ms;
        self.past.walk_to((self.now_ms / TICK_MS) as u64);
    }
}
