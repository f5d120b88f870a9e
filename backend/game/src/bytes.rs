//! Reading and writing the packed formats: snapshots, inputs and match logs.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Appends a value in the [postcard](https://postcard.jamesmunns.com/wire-format) format, in which
/// a float takes 4 bytes and a small integer 1. Only the values are written, so a type that serde
/// flattens, or an enum that it tags by a field or not at all, cannot be read back.
///
/// ```
/// # use kickabout_game as kickabout;
/// use kickabout::bytes::{Reader, pack, unpack};
///
/// let mut packed = Vec::new();
/// pack(&(7_u32, 1.5_f32), &mut packed);
/// assert_eq!(packed.len(), 5);
/// assert_eq!(unpack(&mut Reader::new(&packed)), Some((7_u32, 1.5_f32)));
/// ```
///
/// # Panics
///
/// If the type is one that the format cannot hold, whatever its value.
pub fn pack(value: &impl Serialize, out: &mut Vec<u8>) {
    let packed = postcard::to_extend(value, std::mem::take(out));
    *out = packed
        .unwrap_or_else(|error| panic!("the state cannot be packed; is a part flattened? {error}"));
}

/// The inverse of [`pack`].
pub fn unpack<T: DeserializeOwned>(reader: &mut Reader) -> Option<T> {
    let value;
    (value, reader.0) = postcard::take_from_bytes(reader.0).ok()?;
    Some(value)
}

/// Appends `value` in groups of seven bits, lowest first.
pub fn write_varint(out: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}

/// A cursor over untrusted bytes. Every read gives `None` past the end.
#[derive(Clone, Debug)]
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Starts at the first byte.
    pub fn new(bytes: &'a [u8]) -> Self {
        Reader(bytes)
    }

    /// Whether all has been read.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The next `count` bytes.
    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    /// The next byte.
    pub fn u8(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// The next two, lowest first.
    pub fn u16(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.u8()?, self.u8()?]))
    }

    #[doc(hidden)]
    pub fn varint(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.u8()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }
}
