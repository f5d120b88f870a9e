//! Declares Rust types in TypeScript, for a test that keeps a page's copy fresh.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

/// For a test whose name starts with `generated_`: fails if the file differs from `text`, unless
/// `cargo xtask wasm` runs it in order to write the file.
#[track_caller]
pub fn assert_fresh(path: &str, text: &str) {
    if std::env::var_os("KICKABOUT_TEST_REGENERATE").is_some() {
        assert!(std::fs::write(path, text).is_ok(), "{path} cannot be written");
    }
    let kept = std::fs::read_to_string(path).unwrap_or_default();
    assert!(kept.lines().eq(text.lines()), "{path} is stale: run `cargo xtask wasm`");
}

pub struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    /// By name, which keeps the file's order stable.
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// `T`, which may be a tuple, and every type in it.
    pub fn of<T: TS + 'static>() -> String {
        let mut all = Declarations {
            config: Config::new().with_large_int("number"),
            seen: HashSet::new(),
            by_name: BTreeMap::new(),
        };
        all.visit::<T>();
        let header = "// Generated from the Rust types by `cargo xtask wasm`. Do not edit.\n";
        all.by_name.into_values().fold(header.into(), |file, text| format!("{file}\n{text}\n"))
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Only named types have a path; primitives and containers are written in place.
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            let text = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            let known = self.by_name.entry(name.clone()).or_insert_with(|| text.clone());
            assert_eq!(*known, text, "two types are named {name}: give one a #[ts(rename)]");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}
