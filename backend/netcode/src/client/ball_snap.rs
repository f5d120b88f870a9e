//! The `ball_snap` flag: shows an opponent's touch where it is believed to be, without smoothing.
//!
//! Most of the correction comes before the touch is confirmed, as the opponent's keys become known.
//! So it snaps from when the touch is first predicted up to its confirmation.

use kickabout_game::Seat;
use kickabout_game::any::View;

#[derive(Default)]
pub struct BallSnap {
    /// The opponents' touches in the newest snapshot, and in the picture, as of the last frame.
    confirmed: u8,
    drawn: u8,
}

impl BallSnap {
    /// Whether the next frame should drop the ball's offset.
    pub fn is_due(&self, newest: &View, seat: Option<Seat>) -> bool {
        self.drawn != self.confirmed || others_touches(newest, seat) != self.confirmed
    }

    pub fn record_frame(&mut self, newest: &View, drawn: &View, seat: Option<Seat>) {
        self.confirmed = others_touches(newest, seat);
        self.drawn = others_touches(drawn, seat);
    }
}

pub fn others_touches(view: &View, own: Option<Seat>) -> u8 {
    let others = (0..view.scores().len() as Seat).filter(|&seat| Some(seat) != own);
    others.fold(0, |sum, seat| sum.wrapping_add(view.touches(seat).count))
}
