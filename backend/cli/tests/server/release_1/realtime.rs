//! The frozen layouts of `GAME_STATE` and `INPUT`, written out apart from the server's code.

use serde_json::Value;

pub const LEFT: u8 = 1;
pub const RIGHT: u8 = 2;
pub const UP: u8 = 4;
pub const DOWN: u8 = 8;
pub const ACTION: u8 = 16;

pub struct Snapshot {
    pub is_delta: bool,
    pub tick: u16,
    /// The sequence number of the last input that was applied.
    pub applied: u16,
    pub early_quarter_ticks: i8,
    pub frame: Vec<u8>,
}

impl Snapshot {
    /// A delta's base must be among `earlier`.
    pub fn read(message: &Value, earlier: &[Snapshot]) -> Snapshot {
        let bytes: Vec<u8> = serde_json::from_value(message["bytes"].clone()).unwrap();
        let mut bytes = bytes.into_iter();
        let mut byte = || bytes.next().expect("the snapshot is cut short");
        let (is_delta, tick, mut frame) = match byte() {
            1 => (false, varint(&mut byte) as u16, vec![0; varint(&mut byte)]),
            2 => {
                let (tick, age) = (u16::from_le_bytes([byte(), byte()]), u16::from(byte()));
                let base = earlier.iter().find(|base| base.tick == tick.wrapping_sub(age));
                (true, tick, base.expect("the base was never sent").frame.clone())
            }
            kind => panic!("a snapshot of kind {kind}"),
        };
        let (applied, early_quarter_ticks) = (u16::from_le_bytes([byte(), byte()]), byte() as i8);
        apply_difference(&mut byte, &mut frame);
        assert_eq!(bytes.next(), None, "bytes follow the difference");
        Snapshot { is_delta, tick, applied, early_quarter_ticks, frame }
    }
}

fn varint(byte: &mut impl FnMut() -> u8) -> usize {
    let low = usize::from(byte());
    if low < 0x80 { low } else { low - 0x80 + (varint(byte) << 7) }
}

fn apply_difference(byte: &mut impl FnMut() -> u8, base: &mut [u8]) {
    let mut mask = vec![0; base.len().div_ceil(8)];
    if mask.len() > 8 {
        apply_difference(byte, &mut mask);
    } else {
        mask.fill_with(&mut *byte);
    }
    for (index, place) in base.iter_mut().enumerate() {
        if mask[index / 8] & (1 << (index % 8)) != 0 {
            *place = byte();
        }
    }
}

/// A whole frame that acknowledges nothing. `keys` has a byte for each input, newest first.
pub fn input(predicted: bool, sequence: u16, tick: u16, keys: &[u8]) -> Vec<u8> {
    let head = [0x10, u8::from(predicted) << 1, 0, 0];
    bin(&[&head[..], &sequence.to_le_bytes(), &tick.to_le_bytes(), keys].concat())
}

pub fn acknowledgement(tick: u16) -> Vec<u8> {
    bin(&[[0x10, 1], tick.to_le_bytes()].concat())
}

pub fn bin(payload: &[u8]) -> Vec<u8> {
    [&[0xc4, payload.len() as u8], payload].concat()
}
