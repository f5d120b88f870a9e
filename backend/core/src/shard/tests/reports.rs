use kickabout_netcode::Flags;
use kickabout_protocol::{ErrorCode, ServerMessage};
use serde_json::{Value, json};

use super::party::Party;
use crate::records::{FIGURES, Means};

fn report(rtt_ms: f64, seconds: f64) -> Value {
    json!({
        "type": "REPORT",
        "link": {"transport": "udp", "rtt_ms": rtt_ms, "jitter_ms": 2, "loss_pct": 0},
        "play": {
            "seconds": seconds, "fps": 60, "interp_delay_ms": 40, "dry_count": 1, "corrections": 0,
            "jank_pct": 0, "mean_movement_px": 5, "down_bytes_per_s": 1200, "up_bytes_per_s": 900,
        },
    })
}

fn set_netcode(netcode: Value) -> Value {
    json!({"type": "SET_NETCODE", "netcode": netcode})
}

#[test]
fn only_the_host_flips_flags_and_all_see_it_in_mid_match() {
    let mut party = Party::playing("volleyball", &["Ada", "Bo"]);
    assert_eq!(party.room("Bo").netcode, Flags::RESPONSIVE);
    assert_eq!(
        party.refusal("Bo", set_netcode(json!({"prediction": true}))),
        Some(ErrorCode::NotHost)
    );
    party.refusal("Ada", set_netcode(json!({"ball_snap": true, "turbo": true})));
    let Some(ServerMessage::Error(refusal)) = party.friend("Ada").messages.pop() else { panic!() };
    assert!(
        refusal.code == ErrorCode::UnknownFlag
            && refusal.message.contains("clock_sync, adaptive_buffer")
    );
    party.say("Ada", set_netcode(json!({"prediction": false, "lag_compensation": false})));
    assert_eq!(party.room("Bo").netcode, Flags::DEFAULT);
}

#[test]
fn reports_are_averaged_by_seat_and_flags_and_a_flood_counts_once() {
    let mut party = Party::playing("volleyball", &["Ada", "Bo", "Cy"]);
    for rtt_ms in [40.0, 60.0] {
        party.advance(4.0);
        for name in ["Bo", "Bo", "Bo", "Cy"] {
            party.say(name, report(rtt_ms, 4.0));
        }
    }
    party.advance(2.0);
    party.say("Ada", set_netcode(json!({"prediction": false})));
    // The first spans the flip, and the last claims more time than has passed.
    for (wait, rtt_ms, seconds) in [(2.0, 900.0, 4.0), (4.0, 70.0, 4.0), (4.0, 900.0, 60.0)] {
        party.advance(wait);
        party.say("Bo", report(rtt_ms, seconds));
    }
    party.command("Ada", "END_MATCH");
    let brief = |(seat, flags, means): (_, _, &Means)| {
        let figure = |name| means.figures[FIGURES.iter().position(|&it| it == name).unwrap()];
        let prediction = Flags::from_bits(flags).prediction;
        json!([seat, prediction, means.seconds, figure("rtt_ms"), figure("dry_per_min")])
    };
    let rows: Vec<_> = party.store.results[0].netcode.each().map(brief).collect();
    assert_eq!(rows, [json!([1, false, 4.0, 70.0, 15.0]), json!([1, true, 8.0, 50.0, 15.0])]);
}

#[test]
fn members_see_each_other_s_links_and_an_impossible_report_is_refused() {
    let mut party = Party::lobby("cards", &["Ada", "Bo"]);
    party.say("Bo", report(40.0, 1.0));
    party.advance(5.0);
    for rtt_ms in [-1.0, 1e9] {
        assert_eq!(party.refusal("Bo", report(rtt_ms, 1.0)), Some(ErrorCode::BadReport));
    }
    party.command("Ada", "GET_LINKS");
    let Some(ServerMessage::Links { links }) = party.friend("Ada").messages.pop() else { panic!() };
    assert_eq!(
        links.iter().map(|one| (one.player.clone(), one.link.rtt_ms)).collect::<Vec<_>>(),
        [(party.id("Bo"), 40.0)]
    );
}
