//! `kickabout new-game`: writes a project with a small game in it. The games are those in
//! `examples`, which CI builds and plays, under another name.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use kickabout_game::{Registry, is_game_id};

/// The checkout that this was built from.
const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// How an example's manifest finds the library.
const IN_CHECKOUT: &str = r#"path = "../../backend/cli""#;
const TARGET: &str = "wasm32-unknown-unknown";

type Files = &'static [(&'static str, &'static str)];

macro_rules! example {
    ($folder:literal: $($file:literal),*) => {
        &[$(($file, include_str!(concat!("../../../../examples/", $folder, "/", $file)))),*]
    };
}

const TURNS: Files = example!("turns": "Cargo.toml", "build.rs", "src/main.rs", "src/lib.rs",
    "tests/rules.rs", "page/index.tsx", "page/board.tsx", "page/board.css",
    "page/words/en.ftl", "page/words/de.ftl");
const REALTIME: Files = example!("realtime": "Cargo.toml", "build.rs", "src/main.rs", "src/lib.rs",
    "tests/rules.rs", "page/index.tsx", "page/controls.ts", "page/ring.ts",
    "page/words/en.ftl", "page/words/de.ftl");
const AROUND: Files = &[
    ("README.md", include_str!("readme.md")),
    ("tsconfig.json", include_str!("tsconfig.json")),
    (".gitignore", "/target\n/data\n"),
    (".cargo/config.toml", include_str!("config.toml")),
    // Cargo keeps the versions that are tested, and drops what the project does not need.
    ("Cargo.lock", include_str!("../../../../Cargo.lock")),
];

#[derive(Args)]
pub struct NewGameArgs {
    /// A new or empty folder. Its name becomes the game's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// How it is played
    #[arg(long, default_value = "turns", ignore_case = true)]
    kind: Kind,

    /// Where the library is [default: the checkout that this was built from]
    #[arg(long, value_name = "PATH|GIT_URL")]
    kickabout: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    #[value(alias = "turn")]
    Turns,
    #[value(alias = "real-time")]
    Realtime,
}

pub fn run(args: &NewGameArgs, games: &Registry) -> Result<ExitCode> {
    let folder = std::path::absolute(&args.folder)?;
    let id = id_of(&folder)?;
    ensure!(games.find(&id).is_none(), "there is already a game called {id}; choose another name");
    let is_free = !folder.exists() || fs::read_dir(&folder).is_ok_and(|mut it| it.next().is_none());
    ensure!(is_free, "{} exists, and is not an empty folder", args.folder.display());
    for (name, text) in project(args.kind, &id, &library(args.kickabout.as_deref())?) {
        let path = folder.join(name);
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.map_err(|error| anyhow::anyhow!("cannot write {}: {error}", path.display()))?;
    }
    println!("Wrote the game {id}. Its rules are src/lib.rs, and its drawing is in page. Next:\n");
    println!("    cd {:?}\n    cargo run -- watch\n", args.folder);
    missing_tools().iter().for_each(|lack| println!("{lack}"));
    Ok(ExitCode::SUCCESS)
}

fn id_of(folder: &Path) -> Result<String> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let id = name.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
    ensure!(
        is_game_id(&id),
        "the folder's name becomes the game's id, so {name:?} will not do: use a-z, 0-9, - and _"
    );
    Ok(id)
}

/// The part of a dependency that says where it is.
fn library(given: Option<&str>) -> Result<String> {
    let given = given.map(str::trim);
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    if let Some(url) = given.filter(|it| it.contains("://")) {
        return Ok(format!("git = {}", quoted(url)));
    }
    // Cargo does not take git's short form.
    if let Some(short) = given.filter(|it| it.starts_with("git@")) {
        return Ok(format!("git = {}", quoted(&format!("ssh://{}", short.replacen(':', "/", 1)))));
    }
    let top = Path::new(given.unwrap_or(SOURCES));
    let is_it = |path: &PathBuf| path.join("src/mistakes.rs").exists();
    let Some(found) = [top.join("backend/cli"), top.into()].into_iter().find(is_it) else {
        let place = given.unwrap_or("the folder that this was built in");
        bail!(
            "{place} is no checkout of Kickabout; give --kickabout the path of one, or a git URL"
        );
    };
    Ok(format!(
        "path = {}",
        quoted(found.canonicalize()?.to_str().context("its path is not UTF-8")?)
    ))
}

fn project(kind: Kind, id: &str, library: &str) -> Vec<(&'static str, String)> {
    let (files, demo) = match kind {
        Kind::Turns => (TURNS, "turns"),
        Kind::Realtime => (REALTIME, "realtime"),
    };
    let title = id[..1].to_uppercase() + &id[1..].replace(['-', '_'], " ");
    // A message's id must begin with a letter.
    let lead = if id.starts_with(char::is_alphabetic) { "" } else { "game-" };
    let renamed = |&(name, text): &(&'static str, &str)| {
        let mut text = (text.replace(&format!("demo-{demo}-"), &format!("{lead}{id}-")))
            .replace(&format!("demo-{demo}"), id)
            .replace(&format!("demo_{demo}"), &id.replace('-', "_"))
            .replace(&format!("Demo {demo}"), &title)
            .replace(IN_CHECKOUT, library);
        if name == "Cargo.toml" {
            text += include_str!("manifest-end.toml");
        }
        (name, text)
    };
    let around = AROUND.iter().map(|&(name, text)| (name, text.replace("{title}", &title)));
    files.iter().map(renamed).chain(around).collect()
}

fn missing_tools() -> Vec<String> {
    let answer = |program, args: &[&str]| {
        let output =
            Command::new(program).args(args).output().ok().filter(|it| it.status.success());
        output.map(|it| String::from_utf8_lossy(&it.stdout).trim().to_owned())
    };
    let chosen = std::env::var("KICKABOUT_WASM_RUSTC").unwrap_or("rustc".into());
    let rust = match answer(&*chosen, &["--print", "target-libdir", "--target", TARGET]) {
        None => Some("Rust is missing: see https://rustup.rs".into()),
        Some(folder) if Path::new(&folder).is_dir() => None,
        Some(_) => Some(format!(
            "Rust's WebAssembly target is missing, which realtime play and replays need. Run: rustup target add {TARGET} (or set KICKABOUT_WASM_RUSTC to a rustc that has it)"
        )),
    };
    let node = answer("node", &["--version"]).is_none();
    rust.into_iter()
        .chain(node.then(|| "Node.js is missing: see https://nodejs.org".into()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folders_name_is_tidied_or_refused() {
        assert_eq!(id_of(Path::new("/games/My  Draughts/")).unwrap(), "my-draughts");
        assert_eq!(id_of(Path::new("2048")).unwrap(), "2048");
        assert!(["würfel", "a.b", "/"].iter().all(|name| id_of(Path::new(name)).is_err()));
    }

    #[test]
    fn the_library_is_a_checkout_or_a_git_url() {
        assert_eq!(library(Some(" file:///a b/k.git")).unwrap(), r#"git = "file:///a b/k.git""#);
        assert_eq!(library(Some("git@host:a/k")).unwrap(), r#"git = "ssh://git@host/a/k""#);
        for given in ["../..", "../cli/"] {
            assert_eq!(library(Some(given)).unwrap(), library(None).unwrap());
        }
        assert!(library(Some(".")).unwrap_err().to_string().contains("no checkout"));
    }

    #[test]
    fn a_project_keeps_nothing_of_the_examples_name_and_is_short() {
        for (kind, most_lines) in [(Kind::Turns, 300), (Kind::Realtime, 450)] {
            let mut files = project(kind, "tic-tac", r#"git = "URL""#);
            files.retain(|(name, _)| *name != "Cargo.lock");
            for (name, text) in &files {
                assert!(!text.to_lowercase().contains("demo") && !text.contains("../.."), "{name}");
            }
            let code = files
                .iter()
                .filter(|(name, _)| name.contains('/') && !name.starts_with(['.', 't']));
            assert!(code.map(|(_, text)| text.lines().count()).sum::<usize>() <= most_lines);
        }
    }

    #[test]
    fn the_messages_of_a_game_that_begins_with_a_digit_begin_with_a_letter() {
        let files = project(Kind::Turns, "2048", "");
        assert!(files.iter().any(|(_, text)| text.contains("game-2048-title = 2048")));
        assert!(files.iter().any(|(_, text)| text.contains(r#"t("game-2048-title")"#)));
    }

    #[test]
    fn the_tutorials_code_is_that_of_the_turn_game() {
        let files = project(Kind::Turns, "four", "");
        let tutorial = include_str!("../../../../docs/build/tutorial.md").replace("\r\n", "\n");
        let blocks = tutorial.split("```").skip(1).step_by(2).filter(|it| !it.starts_with("sh\n"));
        let lines = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
        let codes: Vec<_> = blocks.map(|block| lines(block.split_once('\n').unwrap().1)).collect();
        assert!(codes.len() >= 5);
        for code in codes {
            assert!(
                files.iter().any(|(_, text)| lines(text).contains(&code)),
                "not in it:\n{code}"
            );
        }
    }
}
