//! Turns a client's SDP offer into a peer and an answer.

use std::net::SocketAddr;
use std::sync::LazyLock;
use std::time::Instant;

use kickabout_protocol::Refusal;
use str0m::change::SdpOffer;
use str0m::channel::{ChannelConfig, Reliability};
use str0m::config::{DtlsCert, DtlsVersion};
use str0m::{Candidate, Rtc};

use super::channel::{DataChannel, SURE_WINDOW_BYTES};
use crate::udp::health::Health;
use crate::udp::{Allowance, Peer};

const MAX_OFFER_BYTES: usize = 16 * 1024;
const MAX_MESSAGE_BYTES: u32 = 16 * 1024;

/// All that a data channel needs. Candidates are left out on purpose: the server sends only to
/// addresses that it has heard from, never to one that a client merely named.
const KEPT_LINES: [&str; 13] = [
    "v=",
    "o=",
    "s=",
    "t=",
    "m=",
    "c=",
    "a=group:",
    "a=mid:",
    "a=ice-ufrag:",
    "a=ice-pwd:",
    "a=fingerprint:",
    "a=setup:",
    "a=sctp-port:",
];

/// One for the process, since making it is most of the cost of an offer. Browsers check only its
/// fingerprint, and each connection still agrees on keys of its own.
static CERTIFICATE: LazyLock<Option<DtlsCert>> =
    LazyLock::new(|| str0m::crypto::from_feature_flags().dtls_provider.generate_certificate());

/// It takes a good part of a millisecond, so call it off the tick.
pub fn answer(
    offer_sdp: &str,
    advertised: &[SocketAddr],
    allowance: Allowance,
) -> Result<(Peer, String), Refusal> {
    if offer_sdp.len() > MAX_OFFER_BYTES {
        return Err(Refusal::offer_too_long());
    }
    let kept = |line: &&str| KEPT_LINES.iter().any(|start| line.starts_with(start));
    let lines: Vec<_> = offer_sdp.split(['\r', '\n']).filter(kept).collect();
    let sections: Vec<_> = lines.iter().filter(|line| line.starts_with("m=")).collect();
    if !matches!(sections[..], [only] if only.starts_with("m=application ")) {
        return Err(Refusal::offer_not_data_only());
    }
    let sdp = lines.join("\r\n") + "\r\n";
    // str0m asserts its way through SDP, and this SDP is a stranger's.
    let (channel, answer) = std::panic::catch_unwind(|| negotiate(&sdp, advertised))
        .unwrap_or_else(|_| Err(Refusal::offer_not_sdp()))?;
    Ok((Peer::new(Box::new(channel), Health::new(SURE_WINDOW_BYTES), allowance), answer))
}

/// The library's own errors are not passed on: they quote the offer and a memory address.
fn negotiate(sdp: &str, advertised: &[SocketAddr]) -> Result<(DataChannel, String), Refusal> {
    let offer = SdpOffer::from_sdp_string(sdp).map_err(|_| Refusal::offer_not_sdp())?;
    let now = Instant::now();
    let mut rtc = (CERTIFICATE.clone())
        .map_or_else(Rtc::builder, |certificate| Rtc::builder().set_dtls_cert(certificate))
        .clear_codecs()
        .set_dtls_version(DtlsVersion::Auto)
        .set_sctp_max_message_size(MAX_MESSAGE_BYTES)
        .build(now);
    let candidates: Vec<_> = advertised
        .iter()
        .filter_map(|&address| Candidate::host(address, "udp").ok())
        .filter_map(|candidate| rtc.add_local_candidate(candidate).map(Candidate::addr))
        .collect();
    let &local = candidates.first().ok_or_else(Refusal::no_udp_address)?;
    let answer = rtc.sdp_api().accept_offer(offer).map_err(|_| Refusal::offer_not_sdp())?;
    let channel = rtc.direct_api().create_data_channel(ChannelConfig {
        ordered: false,
        reliability: Reliability::MaxRetransmits { retransmits: 0 },
        negotiated: Some(0),
        ..ChannelConfig::default()
    });
    Ok((DataChannel::new(rtc, channel, local, now), answer.to_sdp_string()))
}

#[cfg(test)]
mod tests {
    use kickabout_core::limits::Limits;

    use super::*;

    fn offer() -> String {
        let fingerprint = ["AB"; 32].join(":");
        format!(
            "v=0\r\no=- 1 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n\
             a=ice-ufrag:abcd\r\na=ice-pwd:abcdefghijklmnopqrstuvwx\r\na=ice-options:trickle\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\na=setup:actpass\r\na=mid:0\r\n\
             a=sctp-port:5000\r\na=max-message-size:262144\r\n"
        )
    }

    fn answer_to(offer: &str) -> Result<String, Refusal> {
        let advertised = ["127.0.0.1:7".parse().unwrap(), "[::1]:8".parse().unwrap()];
        let allowance = Allowance::new(&Limits::OFF, None, Instant::now());
        answer(offer, &advertised, allowance).map(|(_, sdp)| sdp)
    }

    #[test]
    fn the_answer_names_every_advertised_address() {
        let sdp = answer_to(&offer()).unwrap();
        assert!(sdp.contains("127.0.0.1 7 typ host") && sdp.contains("::1 8 typ host"), "{sdp}");
    }

    #[test]
    fn only_one_data_channel_section_is_taken() {
        let audio = "m=audio 9 UDP/TLS/RTP/SAVPF 0\r\na=mid:1\r\n";
        for sdp in [String::new(), audio.into(), offer() + audio, offer().repeat(2)] {
            assert_eq!(answer_to(&sdp), Err(Refusal::offer_not_data_only()));
        }
        assert_eq!(answer_to(&offer().repeat(100)), Err(Refusal::offer_too_long()));
    }

    #[test]
    fn an_offer_without_credentials_is_refused() {
        for needed in ["a=ice-ufrag", "a=ice-pwd", "a=fingerprint", "a=mid"] {
            let sdp = offer().replace(needed, "a=other");
            assert_eq!(answer_to(&sdp), Err(Refusal::offer_not_sdp()), "{needed}");
        }
    }

    #[test]
    fn an_offer_damaged_anywhere_is_answered_or_refused() {
        let whole = offer();
        let damaged = (0..whole.len()).map(|at| format!("{}é {}", &whole[..at], &whole[at..]));
        let (answered, refused): (Vec<_>, Vec<_>) =
            damaged.map(|sdp| answer_to(&sdp)).partition(Result::is_ok);
        assert!(!refused.is_empty());
        assert!(answered.iter().flatten().all(|sdp| sdp.contains("m=application")));
    }
}
