//! The committed WebAssembly, run by Node, must compute what the native build does.

use std::collections::BTreeSet;
use std::process::Command;

use kickabout_games::{Game, self_check};

const TICKS: u32 = 100_000;
const SEEDS: [u32; 3] = [1, 2, 4_000_000_000];
const SCRIPT: &str = r#"
import { readFileSync } from "node:fs";
import { initSync, self_check } from "./kickabout.js";
initSync({ module: readFileSync("kickabout_bg.wasm") });
const [game, ticks, ...seeds] = process.argv.slice(1);
for (const seed of seeds) console.log(self_check(game, Number(seed), Number(ticks)));
"#;

#[test]
fn every_game_hashes_alike_after_100_000_ticks() {
    for &game in Game::ALL {
        let output = Command::new("node")
            .current_dir("../src/generated")
            .args(["--input-type=module", "--eval", SCRIPT, game.id(), &TICKS.to_string()])
            .args(SEEDS.map(|seed| seed.to_string()))
            .output()
            .expect("this test needs Node.js");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let in_wasm = String::from_utf8(output.stdout).unwrap();

        let native = SEEDS.map(|seed| format!("{:016x}", self_check(game, seed.into(), TICKS)));
        assert_eq!(in_wasm.lines().collect::<Vec<_>>(), native, "{game:?}");
        assert_eq!(BTreeSet::from(native).len(), SEEDS.len(), "each seed has its own hash");
    }
}
