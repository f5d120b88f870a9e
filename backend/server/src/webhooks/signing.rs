//! Signatures as in the Standard Webhooks specification.

use std::str::FromStr;

use data_encoding::BASE64;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

#[derive(Clone)]
pub struct WebhookSecret(Hmac<Sha256>);

impl FromStr for WebhookSecret {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<WebhookSecret, &'static str> {
        let text = text.trim();
        let key = BASE64.decode(text.strip_prefix("whsec_").unwrap_or(text).as_bytes());
        let mac =
            key.ok().filter(|key| !key.is_empty()).and_then(|it| Hmac::new_from_slice(&it).ok());
        mac.map(WebhookSecret)
            .ok_or("give whsec_ and then base64, such as from `openssl rand -base64 32`")
    }
}

impl WebhookSecret {
    pub fn sign(&self, id: &str, seconds: i64, body: &str) -> String {
        let mac = self.0.clone().chain_update(format!("{id}.{seconds}.{body}"));
        format!("v1,{}", BASE64.encode(&mac.finalize().into_bytes()))
    }
}
