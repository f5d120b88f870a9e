//! The bytes that differ between two packed views, behind a bitmask. It knows no game.

use kickabout_game::bytes::Reader;

/// A longer mask is mostly zeros, so it is itself written as a difference from zeros.
const MAX_PLAIN_MASK_BYTES: usize = 8;

/// Appends `new` as a difference from `old`, which counts as zeros past its end.
pub fn write(out: &mut Vec<u8>, old: &[u8], new: &[u8]) {
    let (start, mask_length) = (out.len(), new.len().div_ceil(8));
    out.resize(start + mask_length + new.len(), 0);
    let (mask, changes) = out[start..].split_at_mut(mask_length);
    let mut count = 0;
    // With no branch on a change, which no processor could predict.
    for (index, &byte) in new.iter().enumerate() {
        let differs = byte != old.get(index).copied().unwrap_or(0);
        mask[index / 8] |= u8::from(differs) << (index % 8);
        changes[count] = byte;
        count += usize::from(differs);
    }
    out.truncate(start + mask_length + count);
    if mask_length > MAX_PLAIN_MASK_BYTES {
        let plain = out.split_off(start);
        write(out, &[], &plain[..mask_length]);
        out.extend(&plain[mask_length..]);
    }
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
