//! What a snapshot holds, once its difference is applied.

use kickabout_game::any::View;
use kickabout_game::bytes::Reader;

use crate::Hold;

const WAITING: u8 = 255;
/// Enough for a duel, which then never grows its buffer.
const USUAL_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub hold: Option<Hold>,
    /// Ticks from one snapshot to the next.
    pub interval: u8,
    pub flight: u8,
    pub view: View,
}

impl Frame {
    pub fn pack(&self) -> Vec<u8> {
        let hold = match self.hold {
            None => 0,
            Some(Hold::Resuming { seconds }) => seconds,
            Some(Hold::Waiting) => WAITING,
        };
        let mut out = Vec::with_capacity(USUAL_BYTES);
        out.extend([hold, self.interval, self.flight]);
        self.view.pack(&mut out);
        out
    }

    pub(crate) fn unpack(bytes: &[u8], view: fn(&mut Reader) -> Option<View>) -> Option<Self> {
        let mut reader = Reader::new(bytes);
        let hold = match reader.u8()? {
            0 => None,
            WAITING => Some(Hold::Waiting),
            seconds => Some(Hold::Resuming { seconds }),
        };
        let (interval, flight) = (reader.u8().filter(|&ticks| ticks > 0)?, reader.u8()?);
        let view = view(&mut reader)?;
        reader.is_empty().then_some(Frame { hold, interval, flight, view })
    }
}
