//! One run: a fresh server on core 0, and its load on core 1.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::cases::{self, Case, Subject, Work};
use super::process::Process;
use super::programs::{ADMIN_TOKEN, Programs};
use super::runs::Run;
use super::usage::{self, CpuTime};
use crate::scratch::Scratch;

const PATIENCE: Duration = Duration::from_secs(90);
/// For the end of start-up, before the empty server's memory is read.
const SETTLING: Duration = Duration::from_millis(300);
/// Outlasts the countdown that opens a match, in which nothing moves.
const WARM_UP_SECONDS: u32 = 3;

/// A run that fails has the figure `error` and no others.
pub fn run(programs: &Programs, case: Case, seconds: u32) -> Run {
    let start = Instant::now();
    let mut figures = measure(programs, case, seconds)
        .unwrap_or_else(|error| json!({"error": format!("{error:#}")}));
    figures["case"] = case.name().into();
    let run = Run { case, figures };
    let cost = run.get("cpu_us").map(|cost| format!("{cost:.1} µs "));
    let (name, took) = (case.name(), start.elapsed().as_secs_f64());
    println!("  {name:<25}{took:5.1} s  {}{}", cost.unwrap_or_default(), run.faults().join("; "));
    run
}

fn measure(programs: &Programs, case: Case, seconds: u32) -> Result<Value> {
    let data = Scratch::new("bench")?;
    let server = Process::start(programs.server(case, data.path()))?;
    let banner = server.wait_for("://127.0.0.1:", PATIENCE)?;
    let url = banner.split_whitespace().find(|word| word.contains("://")).context("no URL")?;
    std::thread::sleep(SETTLING);
    let empty_kib = usage::resident_kib(server.id())?;

    let load = Process::start(match case.work {
        _ if case.subject == Subject::Floor => programs.load(case, url, 1, seconds),
        Work::Volleyball | Work::Arena | Work::TwoThreads => {
            programs.load(case, url, WARM_UP_SECONDS, seconds)
        }
        Work::Chat => programs.load(case, url, 2, seconds),
        Work::Idle => programs.load(case, url, 0, 1),
        Work::Join => {
            programs.load(cases::volleyball(case.subject, 2), url, WARM_UP_SECONDS, seconds)
        }
    })?;
    load.wait_for("measuring", PATIENCE)?;
    let start = Instant::now();
    let before = (CpuTime::of(server.id())?, CpuTime::of(load.id())?, usage::idle_us()?);
    let (mut joiners, datagrams_before) = (None, usage::datagrams()?);
    if case.work == Work::Join {
        let crowd = Process::start(programs.load(case, url, 0, seconds))?;
        crowd.wait_for("measuring", PATIENCE)?;
        let took = start.elapsed().as_secs_f64();
        ensure!(took < seconds.into(), "joining took {took:.1} s, and outlasted --seconds");
        joiners = Some(crowd);
    }
    load.wait_for("done", PATIENCE + Duration::from_secs(seconds.into()))?;
    let wall_us = start.elapsed().as_secs_f64() * 1e6;
    let server_share = CpuTime::of(server.id())?.since(&before.0) / wall_us;
    let load_share = CpuTime::of(load.id())?.since(&before.1) / wall_us;
    let idle_share = (usage::idle_us()? - before.2) / wall_us;
    let datagrams_per_s = 1e6 * (usage::datagrams()? - datagrams_before) / wall_us;
    let full_kib = usage::resident_kib(server.id())?;
    let load_ratio = if case.subject.is_kickabout() { load_ratio(url)? } else { None };

    let mut figures = report(&load)?;
    figures["server_cpu_pct"] = json!(100.0 * server_share);
    figures["load_cpu_pct"] = json!(100.0 * load_share);
    figures["load_ratio"] = json!(load_ratio);
    figures["empty_mib"] = json!(empty_kib / 1024.0);
    if let Some(joiners) = joiners {
        let joiners = report(&joiners)?;
        for name in ["connected", "transport_udp", "join_seconds"] {
            figures[name] = joiners[name].clone();
        }
        return Ok(figures);
    }
    let number = |name: &str| figures[name].as_f64().unwrap_or(0.0);
    let connected = number("connected");
    // What arrived, not what was due, or an overloaded server would look cheap.
    let delivered_per_s = number("snapshots_per_s") * connected + number("delivered_per_s");
    if case.work != Work::Idle {
        ensure!(delivered_per_s > 0.0, "nothing was delivered");
        figures["cpu_us"] = json!(1e6 * server_share / delivered_per_s);
        figures["packets"] = json!(Some(datagrams_per_s / delivered_per_s).filter(|&it| it > 0.1));
    }
    figures["other_cpu_pct"] =
        json!(100.0 * (2.0 - idle_share - server_share - load_share).max(0.0));
    figures["player_kib"] = json!((full_kib - empty_kib) / connected);
    Ok(figures)
}

fn report(load: &Process) -> Result<Value> {
    Ok(load.wait_for(r#""connected""#, PATIENCE)?.parse()?)
}

/// The figure by which the server refuses new rooms.
fn load_ratio(url: &str) -> Result<Option<f64>> {
    let mut stream = TcpStream::connect(url.trim_start_matches("http://"))?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let request = format!("GET /metrics HTTP/1.0\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    let mut metrics = String::new();
    stream.read_to_string(&mut metrics)?;
    ensure!(metrics.split(' ').nth(1) == Some("200"), "/metrics gave {metrics:.80}");
    Ok(metrics.lines().find_map(|line| line.strip_prefix("kickabout_load_ratio ")?.parse().ok()))
}
