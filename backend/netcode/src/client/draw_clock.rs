//! The server time that is on screen. It follows a target gently, and never runs backwards.

const STEADY_SLEW: f64 = 0.05;
const RECOVERY_SLEW: f64 = 0.25;
/// Recovery starts at the first error and lasts until the second.
const RECOVER_FROM_MS: f64 = 40.0;
const RECOVER_TO_MS: f64 = 8.0;
/// The time over which a small error is closed.
const FOLLOW_MS: f64 = 60.0;
/// Further behind than this, slewing would take seconds, so it jumps.
const JUMP_MS: f64 = 600.0;

#[derive(Default)]
pub struct DrawClock {
    /// The drawn time less the local time.
    offset_ms: Option<f64>,
    advanced_ms: f64,
    recovering: bool,
}

impl DrawClock {
    /// The target, like the clock itself, is an offset from the local time.
    pub fn advance(&mut self, target_offset_ms: f64, now_ms: f64) -> f64 {
        // A frame's timestamp can be a little older than the last input poll's.
        let elapsed_ms = (now_ms - self.advanced_ms).max(0.0);
        let offset_ms = self.offset_ms.get_or_insert(target_offset_ms);
        let error_ms = target_offset_ms - *offset_ms;
        let threshold_ms = if self.recovering { RECOVER_TO_MS } else { RECOVER_FROM_MS };
        self.recovering = error_ms.abs() > threshold_ms;
        if error_ms > JUMP_MS {
            *offset_ms += error_ms;
        } else {
            let limit_ms = elapsed_ms * if self.recovering { RECOVERY_SLEW } else { STEADY_SLEW };
            *offset_ms += (error_ms * (elapsed_ms / FOLLOW_MS).min(1.0)).clamp(-limit_ms, limit_ms);
        }
        self.advanced_ms += elapsed_ms;
        self.advanced_ms + *offset_ms
    }

    pub fn offset_ms(&self) -> Option<f64> {
        self.offset_ms
    }
}
