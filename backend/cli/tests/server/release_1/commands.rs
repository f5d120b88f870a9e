//! What operators script against: the commands' flags, and the metrics.

use std::process::Stdio;

use serde_json::{Map, Value, json};
use tokio::process::Command;

use super::recording::Recording;
use crate::harness::binary;

const COMMANDS: [&str; 13] = [
    "",
    "serve",
    "history",
    "history list",
    "history show",
    "history export",
    "history verify",
    "history backup",
    "history erase",
    "netsim",
    "bench",
    "doctor",
    "completions",
];

/// The output of a command that must succeed.
pub async fn run(args: &[&str]) -> String {
    let mut command = Command::new(binary());
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("KICKABOUT_")) {
        command.env_remove(name);
    }
    let output = command.args(args).stdin(Stdio::null()).output().await.unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(output.status.success(), "{args:?}: {out}{errors}");
    out
}

/// Each flag and argument with its short form, variable, default and possible values.
fn flags(help: &str) -> Value {
    // Where the flags are long, what is said of each starts on a line of its own.
    let help = help.replace("\n          ", "  ");
    let mut flags = Map::new();
    for line in help.lines().map(str::trim).filter(|line| line.starts_with(['-', '<', '['])) {
        let usage = line.split("  ").next().unwrap();
        let (short, usage) = usage.split_once(", ").unwrap_or(("", usage));
        let (name, value) = usage.split_once(' ').unwrap_or((usage, ""));
        let bracket = |name| Some(line.split_once(&format!("[{name}: "))?.1.split_once(']')?.0);
        let facts = [
            ("takes a value", Some(json!(!value.is_empty()))),
            ("short", (!short.is_empty()).then(|| json!(short))),
            ("variable", bracket("env").map(|name| json!(name.trim_end_matches('=')))),
            ("default", bracket("default").map(Value::from)),
            ("possible values", bracket("possible values").map(|all| all.split(", ").collect())),
        ];
        let known = facts.into_iter().filter_map(|(fact, value)| Some((fact, value?)));
        flags.insert(name.into(), known.collect());
    }
    flags.into()
}

#[tokio::test]
async fn every_command_keeps_its_flags_with_their_variables_and_defaults() {
    let mut recording = Recording::open("flags", &[]);
    for command in COMMANDS {
        let args: Vec<_> = command.split_whitespace().chain(["-h"]).collect();
        recording.note(&args.join(" "), &flags(&run(&args).await));
    }
    recording.finish();
}

/// Only Linux has the process's own metrics.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn every_metric_keeps_its_name_type_and_labels() {
    let metrics = crate::harness::Server::start(&[]).await.metrics().await;
    let series = |line: &str| match line.rsplit_once(' ')?.0 {
        _ if line.starts_with("# TYPE ") => Some(line.to_string()),
        _ if line.starts_with('#') => None,
        // Its labels' values are the build's own.
        name if name.starts_with("kickabout_build_info") => {
            Some(name.split('"').step_by(2).collect())
        }
        name => Some(name.into()),
    };
    let mut series: Vec<_> = metrics.lines().filter_map(series).collect();
    series.sort();
    let mut recording = Recording::open("metrics", &[]);
    recording.note("GET /metrics", &json!({"series": series}));
    recording.finish();
}
