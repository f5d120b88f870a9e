//! Room codes, which people read aloud and type.

use std::fmt;

use kickabout_game::{Rng, Seed};
use kickabout_protocol::Refusal;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// No two of these look alike.
pub const ALPHABET: &[u8] = b"ACDEFHJKMNPRTUWXY3479";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomCode([u8; 6]);

impl RoomCode {
    pub fn random(seed: Seed) -> RoomCode {
        let mut rng = Rng::new(seed);
        RoomCode(std::array::from_fn(|_| ALPHABET[rng.below(ALPHABET.len() as u32) as usize]))
    }

    /// Which of this many shards has the room.
    pub fn shard(self, shards: usize) -> usize {
        self.0.iter().fold(0, |sum, &byte| sum * 31 + usize::from(byte)) % shards
    }
}

impl std::str::FromStr for RoomCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<RoomCode, Refusal> {
        let code: [u8; 6] =
            text.trim().as_bytes().try_into().map_err(|_| Refusal::unknown_room())?;
        // It goes into queries, and into URLs between pods.
        let is_plain = code.iter().all(u8::is_ascii_alphanumeric);
        is_plain
            .then(|| RoomCode(code.map(|byte| byte.to_ascii_uppercase())))
            .ok_or_else(Refusal::unknown_room)
    }
}

impl Serialize for RoomCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for RoomCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<RoomCode, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}
