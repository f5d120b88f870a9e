//! Players have no accounts. A player's id is a hash of their token, so the server keeps no
//! tokens, and knows a returning player after any restart.

use kickabout_game::Seed;
use kickabout_protocol::Refusal;
use sha2::{Digest, Sha256};

pub type PlayerId = String;

/// One WebSocket, with its data channel if it has one. Never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
}

pub const ERASED_NAME: &str = "Erased player";

const MOODS: [&str; 16] = [
    "Bouncy", "Brave", "Breezy", "Cheery", "Clever", "Dizzy", "Eager", "Jolly", "Lucky", "Mellow",
    "Nimble", "Plucky", "Snappy", "Sunny", "Swift", "Zesty",
];
const ANIMALS: [&str; 16] = [
    "Badger", "Crab", "Dolphin", "Ferret", "Gecko", "Heron", "Koala", "Lemur", "Llama", "Newt",
    "Otter", "Panda", "Puffin", "Seal", "Toucan", "Walrus",
];

pub struct Token(Seed);

impl Token {
    pub fn new(secret: Seed) -> Token {
        Token(secret)
    }

    pub fn parse(text: &str) -> Option<Token> {
        let mut secret = Seed::default();
        hex::decode_to_slice(text, &mut secret).ok()?;
        Some(Token(secret))
    }

    pub fn require(text: &str) -> Result<Token, Refusal> {
        Token::parse(text).ok_or_else(Refusal::malformed_token)
    }

    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    pub fn player(&self) -> PlayerId {
        hex::encode(&Sha256::digest(self.0)[..12])
    }

    /// The same for each visit, until the player chooses a name.
    pub fn generated_name(&self) -> String {
        let byte = usize::from(Sha256::digest(self.0)[0]);
        format!("{} {}", MOODS[byte / 16], ANIMALS[byte % 16])
    }
}

pub fn is_player_id(text: &str) -> bool {
    text.len() == 24 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}
