//! The visit's matches. What depends on a match's seed is held by the databases' running matches.

use serde_json::{Value, json};
use tokio::time::timeout;

use super::Visit;
use crate::harness::PATIENCE;
use crate::release_1::player::{Player, hex};
use crate::release_1::realtime::{LEFT, RIGHT, Snapshot, UP, acknowledgement, bin, input};

/// Places in a frame, whose view starts at byte 3.
const VOLLEYBALL_KEYS: [usize; 2] = [3 + 14, 3 + 21];
const BOMBER_FOCUS: usize = 3 + 14;

fn step(turn: u64, y: u64) -> Value {
    json!({"type": "ACTION", "turn": turn, "action": {"to": [0, y]}})
}

/// Both walk the ball into Bea's goal. Gives the match's id.
pub async fn football(visit: &mut Visit) -> String {
    visit.is_refused("Ada", step(0, 1)).await;
    visit.asks("Ada", json!({"type": "START"}), "ROOM").await;
    for name in ["Ada", "Bea", "Cy"] {
        visit.hears(name, "VIEW").await;
    }
    visit.is_refused("Ada", json!({"type": "SET_GAME", "game": "cards"})).await;
    visit.is_refused("Cy", json!({"type": "FOLLOW", "seat": 2})).await;
    visit.is_refused("Cy", step(0, 1)).await;
    visit.is_refused("Bea", step(0, 1)).await;
    visit.is_refused("Ada", step(1, 1)).await;
    visit.is_refused("Ada", step(0, 2)).await;
    visit.asks("Ada", step(0, 1), "VIEW").await;
    visit.is_refused("Ada", step(0, 1)).await;
    for (turn, name) in (1..).zip(["Bea", "Ada", "Bea", "Ada", "Bea"]) {
        visit.asks(name, step(turn, turn + 1), "VIEW").await;
    }
    let over = visit.hears("Bea", "MATCH_OVER").await;
    visit.hears("Bea", "ROOM").await;
    let stored = r#"kickabout_matches_total{game="football",reason="finished"}"#;
    visit.server.until_metric(stored, |count| count == 1.0).await;
    over["match"].as_str().unwrap().into()
}

/// Ada ends in seat 0, and Bea in seat 1.
pub async fn early_endings(visit: &mut Visit) {
    visit.asks("Ada", json!({"type": "START"}), "ROOM").await;
    visit.asks("Bea", json!({"type": "RESIGN"}), "MATCH_OVER").await;

    visit.asks("Ada", json!({"type": "START"}), "ROOM").await;
    let gift = json!({"type": "GIVE_SEAT", "from": visit.id("Bea"), "to": visit.id("Cy")});
    visit.is_refused("Ada", gift.clone()).await;
    visit.drops("Bea");
    visit.hears("Ada", "ROOM").await;
    visit.asks("Ada", gift, "ROOM").await;
    visit.arrives("Bea").await;
    visit.joins("Bea", "ROOM").await;
    visit.asks("Ada", json!({"type": "END_MATCH"}), "MATCH_OVER").await;
    visit.asks("Cy", json!({"type": "LEAVE_SEAT"}), "ROOM").await;
    visit.asks("Bea", json!({"type": "TAKE_SEAT"}), "ROOM").await;
}

/// Reads snapshots into `seen`, acknowledging each if asked to, until one passes the test.
async fn watch<'a>(
    player: &mut Player,
    seen: &'a mut Vec<Snapshot>,
    acknowledge: bool,
    test: impl Fn(&Snapshot) -> bool,
) -> &'a Snapshot {
    let search = async {
        while !seen.last().is_some_and(&test) {
            let snapshot = Snapshot::read(&player.next_of("GAME_STATE").await, seen);
            if acknowledge {
                player.send_frame(acknowledgement(snapshot.tick)).await;
            }
            seen.push(snapshot);
        }
    };
    timeout(PATIENCE, search).await.expect("no such snapshot came");
    seen.last().unwrap()
}

pub async fn volleyball(visit: &mut Visit) {
    visit.asks("Ada", json!({"type": "START"}), "ROOM").await;
    let (ada, mut seen) = (visit.player("Ada"), Vec::new());
    let first = watch(ada, &mut seen, false, |_| true).await;
    let (start, opening) = (first.tick, json!([first.applied, hex(&first.frame)]));

    // Two inputs in one payload, for ticks that are past. Bits 5 to 7 say how far apart they are.
    watch(ada, &mut seen, false, |snapshot| snapshot.tick > start + 5).await;
    ada.send_frame(input(false, 2, start + 1, &[LEFT | UP, RIGHT | (1 << 5)])).await;
    let mut applied = Vec::new();
    for sequence in [1, 2] {
        let snapshot = watch(ada, &mut seen, false, |snapshot| snapshot.applied == sequence).await;
        let keys = VOLLEYBALL_KEYS.map(|place| snapshot.frame[place] & 7);
        applied.push(json!({"keys": keys, "late": snapshot.early_quarter_ticks < 0}));
    }

    let due = seen.last().unwrap().tick + 20;
    ada.send_frame(input(true, 3, due, &[RIGHT])).await;
    let predicted = watch(ada, &mut seen, false, |snapshot| snapshot.applied == 3).await;
    assert!(predicted.tick >= due, "a predicted input did not wait for its tick");

    // Cy acknowledges nothing, and so has each frame whole.
    let delta = watch(ada, &mut seen, true, |snapshot| snapshot.is_delta).await;
    let mut wholes = Vec::new();
    let whole = watch(visit.player("Cy"), &mut wholes, false, |one| one.tick == delta.tick).await;
    assert_eq!(delta.frame, whole.frame);

    visit.note("the first snapshot's input and frame", &opening);
    visit.note("the snapshots that apply two inputs", &json!(applied));
    visit.player("Ada").send_frame(bin(&[0x10])).await;
    visit.hears("Ada", "ERROR").await;
    end_match(visit).await;
}

pub async fn bomber(visit: &mut Visit) {
    visit.asks("Ada", json!({"type": "SET_GAME", "game": "bomber"}), "ROOM").await;
    visit.asks("Ada", json!({"type": "ADD_BOT"}), "ROOM").await;
    let options = json!({"arena": "large", "snapshot_rate": 30});
    visit.asks("Ada", json!({"type": "SET_OPTIONS", "options": options}), "ROOM").await;
    visit.asks("Ada", json!({"type": "START"}), "ROOM").await;
    visit.sends("Cy", &json!({"type": "FOLLOW", "seat": 1})).await;
    let (mut seen, follows) = (Vec::new(), |one: &Snapshot| one.frame[BOMBER_FOCUS] == 1);
    let frame = &watch(visit.player("Cy"), &mut seen, false, follows).await.frame;
    visit.note("a followed frame's head and length", &json!([frame[..2], frame.len()]));
    end_match(visit).await;
}

/// The scores depend on how long the steps took, so the result is not noted.
async fn end_match(visit: &mut Visit) {
    visit.player("Ada").ask(&json!({"type": "END_MATCH"}), "MATCH_OVER").await;
}
