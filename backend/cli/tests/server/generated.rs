//! What is generated from the Rust sources and kept in git must agree with them.

use std::collections::BTreeSet;
use std::process::Command;

use kickabout_game::typescript::{Declarations, assert_fresh};
use kickabout_game::{Game, self_check};
use kickabout_netcode::lab::{LabFigures, LabPicture, LabSetup};
use kickabout_netcode::{Flags, NetStats, Picture, Smoothing};
use kickabout_protocol::{
    Answer, ClientMessage, LiveRoom, MAX_CHAT_CHARACTERS, Offer, OpenRooms, ServerMessage,
};
use serde_json::{Value, json};

use crate::harness::{ADMIN_TOKEN, Server, http};

#[test]
fn generated_protocol_types_are_fresh() {
    type Wire = (ClientMessage, ServerMessage, Offer, Answer, LiveRoom, OpenRooms);
    type Netcode = (Smoothing, Picture<()>, NetStats, LabSetup, LabPicture, LabFigures);
    let presets = Flags::PRESETS.map(|(name, netcode)| json!({"name": name, "netcode": netcode}));
    let text = format!(
        "{}\nexport const MAX_CHAT_CHARACTERS = {MAX_CHAT_CHARACTERS};\n\nexport const PRESETS: Array<Preset> = {};\n",
        Declarations::of::<(Wire, Netcode)>(),
        json!(presets)
    );
    assert_fresh("../../frontend/src/generated/protocol.ts", &text);
}

#[tokio::test]
async fn generated_openapi_document_is_fresh() {
    let server = Server::start(&[]).await;
    let request = http().get(format!("{}/api/admin/openapi.json", server.url));
    let document: Value =
        request.bearer_auth(ADMIN_TOKEN).send().await.unwrap().json().await.unwrap();
    assert_fresh("../../frontend/src/generated/openapi.json", &format!("{document:#}\n"));
}

const TICKS: u32 = 100_000;
const SEEDS: [u32; 3] = [1, 2, 4_000_000_000];
const SCRIPT: &str = r#"
import { readFileSync } from "node:fs";
const load = `data:text/javascript,${encodeURIComponent(readFileSync("rules.js", "utf8"))}`;
const { initSync, self_check } = await import(load);
initSync({ module: readFileSync("rules_bg.wasm") });
const [version, ticks, ...seeds] = process.argv.slice(1).map(Number);
for (const seed of seeds) console.log(String(self_check(version, seed, ticks)));
"#;

#[test]
fn every_version_of_every_game_hashes_alike_in_webassembly_after_100_000_ticks() {
    for game in kickabout::games().iter().flat_map(Game::versions) {
        let numbers = [game.rules_version().into(), TICKS].into_iter().chain(SEEDS);
        let output = Command::new("node")
            .current_dir(format!("../../games/{}/page/generated", game.id()))
            .args(["--input-type=module", "--eval", SCRIPT])
            .args(numbers.map(|number| number.to_string()))
            .output()
            .expect("this test needs Node.js");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let in_wasm = String::from_utf8(output.stdout).unwrap();

        let native = SEEDS.map(|seed| self_check(game, seed.into(), TICKS).to_string());
        assert_eq!(in_wasm.lines().collect::<Vec<_>>(), native, "{game:?}");
        assert_eq!(BTreeSet::from(native).len(), SEEDS.len(), "each seed has its own hash");
    }
}
