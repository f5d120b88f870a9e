//! Prints the page's `protocol.ts`. `cargo xtask wasm` puts it in place.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use kickabout_games::{Game, RealtimeGame, TurnGame, Visitor};
use kickabout_netcode::lab::{LabFigures, LabPicture, LabSetup};
use kickabout_netcode::{Flags, NetStats, Picture};
use kickabout_protocol::{Answer, ClientMessage, MAX_CHAT_CHARACTERS, Offer, ServerMessage};
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from the Rust types by `cargo xtask wasm`. Do not edit.\n";

fn main() {
    print!("{}", typescript());
}

pub fn typescript() -> String {
    let mut types = Types {
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        declarations: BTreeMap::new(),
    };
    types.visit::<ClientMessage>();
    types.visit::<ServerMessage>();
    types.visit::<kickabout_netcode::Smoothing>();
    types.visit::<Offer>();
    types.visit::<Answer>();
    types.visit::<Picture<()>>();
    types.visit::<NetStats>();
    types.visit::<LabSetup>();
    types.visit::<LabPicture>();
    types.visit::<LabFigures>();
    for game in Game::ALL {
        game.visit(&mut types);
    }
    let parts = types.declarations.into_values().chain(constants());
    parts.fold(HEADER.into(), |file, text| format!("{file}\n{text}\n"))
}

fn constants() -> [String; 2] {
    let presets = Flags::PRESETS.map(|(name, netcode)| json!({"name": name, "netcode": netcode}));
    [
        format!("export const MAX_CHAT_CHARACTERS = {MAX_CHAT_CHARACTERS};"),
        format!("export const PRESETS: Array<Preset> = {};", json!(presets)),
    ]
}

struct Types {
    config: Config,
    seen: HashSet<TypeId>,
    /// By name, which keeps the file's order stable.
    declarations: BTreeMap<String, String>,
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Only named types have a path; primitives and containers are written in place.
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            let text = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            let known = self.declarations.entry(name.clone()).or_insert_with(|| text.clone());
            assert_eq!(*known, text, "two types are named {name}: give one a #[ts(rename)]");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Visitor for &mut Types {
    type Output = ();

    fn realtime<G: RealtimeGame>(self) {
        self.visit::<G::View>();
    }

    fn turns<G: TurnGame>(self) {
        self.visit::<G::View>();
        self.visit::<G::Action>();
    }
}
