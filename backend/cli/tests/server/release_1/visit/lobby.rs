//! The visit between matches. Ada hosts, Bea plays, and Cy watches.

use serde_json::json;

use super::Visit;
use crate::release_1::player::{hello, token};

pub async fn greetings(visit: &mut Visit) {
    visit.connects("Eve").await;
    visit.asks("Eve", json!({"type": "PING", "t": 1}), "PONG").await;
    visit.asks("Eve", json!({"type": "PING", "t": 2.5}), "PONG").await;
    visit.is_refused("Eve", json!({"type": "CREATE_ROOM", "game": "cards"})).await;
    visit.is_refused("Eve", json!({"type": "HELLO", "name": "e".repeat(33)})).await;
    visit.asks("Eve", json!({"type": "HELLO", "token": token("Eve")}), "WELCOME").await;
    visit.asks("Eve", hello(" Eve "), "WELCOME").await;
    for message in [
        json!(["PING", 1]),
        json!({"type": "DANCE"}),
        json!({"type": "CREATE_ROOM"}),
        json!({"type": "CREATE_ROOM", "game": "no such game"}),
        json!({"type": "JOIN_ROOM", "room": "no such room"}),
        json!({"type": "CHAT", "text": "Anyone?"}),
        json!({"type": "RENAME", "name": " "}),
    ] {
        visit.is_refused("Eve", message).await;
    }
    visit.player("Eve").send_frame(vec![0; 64 * 1024 + 1]).await;
    visit.hears("Eve", "ERROR").await;
    visit.hears("Eve", "CLOSE").await;
    visit.drops("Eve");
}

pub async fn seats_and_chat(visit: &mut Visit) {
    for name in ["Ada", "Bea", "Cy"] {
        visit.arrives(name).await;
    }
    visit.creates("Ada", "football").await;
    visit.is_refused("Ada", json!({"type": "START"})).await;
    let room = visit.asks("Ada", json!({"type": "ADD_BOT", "level": "hard"}), "ROOM").await;
    visit.is_refused("Ada", json!({"type": "ADD_BOT"})).await;
    let removal = json!({"type": "REMOVE_MEMBER", "player": room["members"][1]["player"]});
    visit.asks("Ada", removal.clone(), "ROOM").await;
    visit.is_refused("Ada", removal).await;

    visit.asks("Ada", json!({"type": "CHAT", "text": "Olá 👋"}), "CHAT").await;
    visit.is_refused("Ada", json!({"type": "CHAT", "text": ""})).await;
    visit.joins("Bea", "ROOM").await;
    visit.hears("Bea", "CHAT").await;
    visit.is_refused("Bea", json!({"type": "START"})).await;

    visit.asks("Ada", json!({"type": "SET_LOCKED", "locked": true}), "ROOM").await;
    visit.joins("Cy", "ERROR").await;
    visit.asks("Ada", json!({"type": "SET_LOCKED", "locked": false}), "ROOM").await;
    let watch = json!({"type": "JOIN_ROOM", "room": visit.room, "spectate": true});
    visit.asks("Cy", watch, "ROOM").await;
    visit.asks("Cy", json!({"type": "TAKE_SEAT"}), "ROOM").await;
    visit.asks("Cy", json!({"type": "LEAVE_SEAT"}), "ROOM").await;
    visit.asks("Cy", json!({"type": "RENAME", "name": "Cyd"}), "ROOM").await;

    visit.is_refused("Ada", json!({"type": "SET_HOST", "player": "nobody"})).await;
    visit.asks("Ada", json!({"type": "SET_HOST", "player": visit.id("Bea")}), "ROOM").await;
    visit.asks("Bea", json!({"type": "SET_HOST", "player": visit.id("Ada")}), "ROOM").await;

    let report = |loss_pct: f64| {
        let link =
            json!({"transport": "udp", "rtt_ms": 20, "jitter_ms": 1.5, "loss_pct": loss_pct});
        json!({"type": "REPORT", "link": link})
    };
    visit.is_refused("Bea", report(101.0)).await;
    visit.sends("Bea", &report(0.5)).await;
    visit.asks("Bea", json!({"type": "GET_LINKS"}), "LINKS").await;
}

pub async fn settings(visit: &mut Visit) {
    for game in ["cards", "bomber", "volleyball"] {
        visit.asks("Ada", json!({"type": "SET_GAME", "game": game}), "ROOM").await;
    }
    for message in [
        json!({"type": "SET_GAME", "game": "no such game"}),
        json!({"type": "SET_OPTIONS", "options": {"no such option": 1}}),
        json!({"type": "SET_OPTIONS", "options": {"points": 26}}),
        json!({"type": "SET_OPTIONS", "options": {"snapshot_rate": 45}}),
        json!({"type": "SET_NETCODE", "netcode": {"no such flag": true}}),
    ] {
        visit.is_refused("Ada", message).await;
    }
    let options = json!({"points": 21, "win_by": 1});
    visit.asks("Ada", json!({"type": "SET_OPTIONS", "options": options}), "ROOM").await;
}

pub async fn departures(visit: &mut Visit) {
    visit.arrives("Di").await;
    visit.creates("Di", "cards").await;
    visit.arrives("Ed").await;
    visit.joins("Ed", "ROOM").await;

    visit.connects("Ed's other tab").await;
    visit.player("Ed's other tab").ask(&hello("Ed"), "WELCOME").await;
    visit.joins("Ed's other tab", "ROOM").await;
    visit.hears("Ed", "ERROR").await;
    visit.asks("Di", json!({"type": "REMOVE_MEMBER", "player": visit.id("Ed")}), "ROOM").await;
    visit.hears("Ed's other tab", "ERROR").await;

    visit.arrives("Flo").await;
    visit.joins("Flo", "ROOM").await;
    visit.sends("Di", &json!({"type": "LEAVE_ROOM"})).await;
    visit.hears("Flo", "ROOM").await;
}
