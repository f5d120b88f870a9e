//! Players have no accounts. A player's id is a hash of their token, so the server keeps no
//! tokens, and knows a returning player after any restart. A linked device's token names its player
//! instead, under the server's signature, as does that of someone whom a proxy has signed in.

use std::ops::Not;

use hmac::{Hmac, KeyInit, Mac};
use kickabout_game::Seed;
use kickabout_protocol::Refusal;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub type PlayerId = String;

/// One WebSocket, with its data channel if it has one. Never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
    /// This and `plain` are as in their last `HELLO`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub program: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub plain: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub signed_in: bool,
    /// The sign-in gave the name.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub name_fixed: bool,
}

/// Whom a connection's handshake named.
pub enum Credential {
    Cookie(Token),
    SignedIn(Person),
}

impl Person {
    pub fn new(id: PlayerId, name: String) -> Person {
        Person { id, name, program: false, plain: false, signed_in: false, name_fixed: false }
    }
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

/// One that is known to be good.
#[derive(Clone)]
pub struct Token {
    text: String,
    player: PlayerId,
}

impl Token {
    pub fn new(secret: Seed) -> Token {
        Token { text: hex::encode(secret), player: hex::encode(&Sha256::digest(secret)[..12]) }
    }

    pub fn reveal(&self) -> String {
        self.text.clone()
    }

    pub fn player(&self) -> PlayerId {
        self.player.clone()
    }
}

/// The same for each visit, until the player chooses a name.
pub fn generated_name(player: &str) -> String {
    let byte =
        player.get(..2).and_then(|it| usize::from_str_radix(it, 16).ok()).unwrap_or_default();
    format!("{} {}", MOODS[byte / 16], ANIMALS[byte % 16])
}

/// Reads tokens, with the secret that all pods share.
#[derive(Clone, Copy, Default)]
pub struct TokenKey(pub Seed);

impl TokenKey {
    fn mac(&self, text: impl AsRef<[u8]>) -> Hmac<Sha256> {
        // Sound: HMAC takes a key of any length.
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("a key");
        mac.chain_update(text)
    }

    /// `player` must be a person's id.
    pub fn token_for(&self, player: &str) -> Token {
        let signature = hex::encode(self.mac(player).finalize().into_bytes());
        Token { text: format!("{player}.{signature}"), player: player.into() }
    }

    /// A proxy's user. Without the secret, their name tells neither their id nor their token.
    pub fn signed_in(&self, user: &[u8], name: Option<String>) -> Person {
        let id = hex::encode(&self.mac([b"user:", user].concat()).finalize().into_bytes()[..12]);
        let (name_fixed, name) = (name.is_some(), name.unwrap_or_else(|| generated_name(&id)));
        Person { signed_in: true, name_fixed, ..Person::new(id, name) }
    }

    pub fn read(&self, text: &str) -> Option<Token> {
        let (player, digits) = text.split_once('.').map_or((None, text), |(id, it)| (Some(id), it));
        let mut bytes = Seed::default();
        hex::decode_to_slice(digits, &mut bytes).ok()?;
        let Some(player) = player else { return Some(Token::new(bytes)) };
        let is_signed = is_player_id(player) && self.mac(player).verify_slice(&bytes).is_ok();
        is_signed.then(|| self.token_for(player))
    }

    pub fn require(&self, text: &str) -> Result<Token, Refusal> {
        self.read(text).ok_or_else(Refusal::malformed_token)
    }
}

pub fn is_player_id(text: &str) -> bool {
    text.len() == 24 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}
