//! Plays any game, badly but to its end.

use std::ops::Range;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::release_1::player::Player;
use crate::release_1::realtime::{ACTION, DOWN, LEFT, RIGHT, Snapshot, UP, input};

/// Each input claims a screen this far behind, so that lag compensation has work to do.
const LAG_TICKS: u16 = 10;
/// By now the first serve can be touched, and the first walker has left its corner.
pub const OPENING_TICKS: u64 = 240;

/// The first player is the host. `steps` are turns, or snapshots in a realtime game.
/// Gives the `MATCH_OVER`, if the match ends within them.
pub async fn play(game: &str, players: &mut [Player], steps: Range<u64>) -> Option<Value> {
    let each = |(place, player)| play_one(game, player, place == 0, steps.clone());
    join_all(players.iter_mut().enumerate().map(each)).await.swap_remove(0)
}

async fn play_one(game: &str, player: &mut Player, host: bool, steps: Range<u64>) -> Option<Value> {
    let (mut step, mut answered) = (steps.start, None);
    while step < steps.end {
        let turn = player.view["turn"].as_u64();
        if let Some(action) = player.view["legal"].get(0).filter(|_| answered < turn) {
            let message = json!({"type": "ACTION", "turn": turn, "action": action});
            player.send(&message).await;
            answered = turn;
        }
        let frame = player.next().await;
        match frame["type"].as_str().unwrap() {
            "VIEW" => step = frame["turn"].as_u64().unwrap(),
            "GAME_STATE" => {
                step += 1;
                let (sequence, keys) = ((step - steps.start) as u16, keys(game, host, step));
                let seen = Snapshot::read(&frame, &[]).tick.saturating_sub(LAG_TICKS);
                player.send_frame(input(false, sequence, seen, &[keys])).await;
                if step == OPENING_TICKS {
                    player.send(&report()).await;
                }
            }
            "MATCH_OVER" => return Some(frame),
            // A move may cross a resignation.
            "ERROR" if frame["code"] == "no_match" || frame["code"] == "not_playing" => {}
            "ERROR" => panic!("{frame}"),
            _ => {}
        }
    }
    None
}

fn keys(game: &str, host: bool, step: u64) -> u8 {
    let in_turn = |keys: &[u8]| keys[(step / 20) as usize % keys.len()];
    match (game, step < OPENING_TICKS) {
        ("volleyball", true) => 0,
        ("volleyball", false) => in_turn(&[UP, UP | LEFT, 0, RIGHT, UP | RIGHT, LEFT]),
        // To stand on a bomb ends a duel.
        (_, false) if host => ACTION,
        _ => in_turn(&[RIGHT, DOWN, LEFT, UP]),
    }
}

fn report() -> Value {
    json!({
        "type": "REPORT",
        "link": {"transport": "websocket", "rtt_ms": 160, "jitter_ms": 4, "loss_pct": 0},
        "play": {
            "seconds": 2, "fps": 60, "interp_delay_ms": 80, "dry_count": 1, "corrections": 2,
            "jank_pct": 0.5, "mean_movement_px": 3, "down_bytes_per_s": 1400, "up_bytes_per_s": 700,
        },
    })
}
