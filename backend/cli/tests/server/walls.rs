//! The rules of `docs/contribute/architecture.md` that Cargo does not keep by itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Every package that is linked into this one.
fn linked_into(package: &str) -> Vec<String> {
    let tree = ["tree", "--offline", "--edges=normal", "--prefix=none", "--package", package];
    let output = Command::new(env!("CARGO")).args(tree).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let names =
        str::from_utf8(&output.stdout).unwrap().lines().filter_map(|it| it.split(' ').next());
    names.map(String::from).filter(|name| name != package).collect()
}

#[test]
fn no_crate_links_what_it_may_not() {
    let games: Vec<_> =
        kickabout::games().iter().map(|game| format!("kickabout-{}", game.id())).collect();
    let check = |package: &str, forbidden: &str| {
        for name in linked_into(package) {
            assert!(!forbidden.split(' ').any(|it| it == name), "{package} links {name}");
        }
    };
    check("kickabout-core", "tokio sqlx mio metrics jiff getrandom");
    check("kickabout-transport", "kickabout-store");
    check("kickabout-server", &format!("kickabout-client kickabout-tools {}", games.join(" ")));
    check("kickabout", "kickabout-simulation");
    for game in &games {
        let ours: Vec<_> =
            linked_into(game).into_iter().filter(|it| it.starts_with("kickabout")).collect();
        assert_eq!(ours, ["kickabout-game"], "{game} uses only what an outside game could");
    }
}

/// Each file's text without its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_string_lossy();
        if name.contains("test") || name == "generated" {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if let Ok(text) = fs::read_to_string(&path) {
            found.push((path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().into()));
        }
    }
    found
}

#[test]
fn no_source_of_the_engine_or_the_page_names_a_game() {
    let crates = "game netcode protocol core transport store server client tools".split(' ');
    let folders = crates.map(|name| format!("../{name}/src"));
    let folders = folders.chain(["../../frontend/src", "../../frontend/wasm"].map(String::from));
    let mut naming = Vec::new();
    for (path, text) in folders.flat_map(|folder| sources(Path::new(&folder))) {
        let games = kickabout::games();
        let mut words = text.split(|c: char| !c.is_alphabetic());
        if words.any(|word| games.find(word).is_some()) {
            naming.push(path);
        }
    }
    assert_eq!(naming, [Path::new("../tools/src/games.rs")], "only the tools' default may");
}
