//! The bytes that differ between two packed views, behind a bitmask. It knows no game.

use kickabout_game::bytes::Reader;

/// A longer mask is mostly zeros, so it is itself written as a difference from zeros.
const MAX_PLAIN_MASK_BYTES: usize = 8;

/// Appends `new` as a difference from `old`, which counts as zeros past its end.
pub fn write(out: &mut Vec<u8>, old: &[u8], new: &[u8]) {
    let changes =
        || new.iter().enumerate().filter(|&(index, byte)| byte != old.get(index).unwrap_or(&0));
    let mut mask = vec![0; new.len().div_ceil(8)];
    for (index, _) in changes() {
        mask[index / 8] |= 1 << (index % 8);
    }
    if mask.len() > MAX_PLAIN_MASK_BYTES {
        write(out, &[], &mask);
    } else {
        out.extend(mask);
    }
    out.extend(changes().map(|(_, byte)| byte));
}

/// Applies a difference to `bytes`.
pub fn read(reader: &mut Reader, bytes: &mut [u8]) -> Option<()> {
    let mut mask = vec![0; bytes.len().div_ceil(8)];
    if mask.len() > MAX_PLAIN_MASK_BYTES {
        read(reader, &mut mask)?;
    } else {
        let plain = reader.take(mask.len())?;
        mask.copy_from_slice(plain);
    }
    for (index, byte) in bytes.iter_mut().enumerate() {
        if mask[index / 8] & (1 << (index % 8)) != 0 {
            *byte = reader.u8()?;
        }
    }
    Some(())
}
