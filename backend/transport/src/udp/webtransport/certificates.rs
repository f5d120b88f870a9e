//! Self-signed certificates, which a browser takes by their hashes if they last 14 days at most.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::Result;
use quinn_proto::ServerConfig;
use quinn_proto::crypto::rustls::QuicServerConfig;
use rcgen::{CertificateParams, KeyPair};
use sha2::{Digest, Sha256};
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::rustls::server::NoServerSessionStorage;
use tokio_rustls::rustls::{self, version};

use super::session::transport_config;

const DAY_SECONDS: u64 = 24 * 60 * 60;
pub const MAX_CERTIFICATE_SECONDS: u64 = 7 * DAY_SECONDS;
/// Before and after its turn, for clients whose clocks are wrong.
const SLACK: Duration = Duration::from_secs(3 * DAY_SECONDS);

/// Each has a turn by the wall clock, which goes on while a laptop sleeps.
pub struct Certificates {
    turn_seconds: u64,
    by_turn: BTreeMap<u64, Certificate>,
}

#[derive(Clone)]
pub struct Certificate {
    pub hash: String,
    pub config: Arc<ServerConfig>,
}

impl Certificates {
    pub fn new(turn_seconds: u64) -> Certificates {
        Certificates { turn_seconds, by_turn: BTreeMap::new() }
    }

    /// The one in use and the next. A client that is told both cannot be caught by the change.
    pub fn at(&mut self, now: SystemTime) -> Result<[Certificate; 2]> {
        let turn = now.duration_since(UNIX_EPOCH)?.as_secs() / self.turn_seconds;
        self.by_turn.retain(|kept, _| (turn..=turn + 1).contains(kept));
        Ok([self.of(turn)?, self.of(turn + 1)?])
    }

    fn of(&mut self, turn: u64) -> Result<Certificate> {
        if let Some(certificate) = self.by_turn.get(&turn) {
            return Ok(certificate.clone());
        }
        let start = |turn| UNIX_EPOCH + Duration::from_secs(turn * self.turn_seconds);
        let certificate = make(start(turn) - SLACK, start(turn + 1) + SLACK)?;
        Ok(self.by_turn.entry(turn).or_insert(certificate).clone())
    }
}

fn make(from: SystemTime, until: SystemTime) -> Result<Certificate> {
    let mut params = CertificateParams::new(["kickabout".into()])?;
    (params.not_before, params.not_after) = (from.into(), until.into());
    let key = KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    let certificate = params.self_signed(&key)?.der().clone();
    let hash = hex::encode(Sha256::digest(&certificate));
    let mut tls = rustls::ServerConfig::builder_with_provider(aws_lc_rs::default_provider().into())
        .with_protocol_versions(&[&version::TLS13])?
        .with_no_client_auth()
        .with_single_cert(
            vec![certificate],
            PrivatePkcs8KeyDer::from(key.serialize_der()).into(),
        )?;
    tls.alpn_protocols = vec![b"h3".into()];
    (tls.session_storage, tls.send_tls13_tickets) = (Arc::new(NoServerSessionStorage {}), 0);
    let mut config = ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls)?));
    config.transport_config(Arc::new(transport_config()));
    Ok(Certificate { hash, config: Arc::new(config) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_certificate_is_announced_a_whole_turn_before_its_use() {
        let mut certificates = Certificates::new(MAX_CERTIFICATE_SECONDS);
        let mut hashes = |days: u64| {
            let now = UNIX_EPOCH + Duration::from_secs((7 * 3000 + days) * DAY_SECONDS);
            certificates.at(now).unwrap().map(|certificate| certificate.hash)
        };
        let (first, same, second, after_a_sleep) = (hashes(0), hashes(6), hashes(7), hashes(70));
        assert_eq!((&first, &first[1]), (&same, &second[0]));
        assert!(!first.contains(&second[1]) && !second.contains(&after_a_sleep[0]));
        assert_eq!(certificates.by_turn.len(), 2);
    }
}
