//! `cargo xtask deploy-check`: tries `deploy/` and `k8s/` on the real programs that read them.

mod cluster;
mod compose;
mod daemon;
mod gateway;
mod ipv6;
mod pod;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::cluster::Cluster;
use crate::scratch::Scratch;
use crate::shell::{self, cargo, command};
use crate::{conda, traefik};

const PACKAGES: [&str; 4] =
    ["kubernetes-server=1.34.3", "kubernetes-client=1.34.3", "etcd=3.4.16", "docker-compose=5.5.1"];
/// Set for the second run of this task, inside the network namespace, to the server's path.
const INSIDE: &str = "KICKABOUT_DEPLOY_CHECK_INSIDE";
/// An EndpointSlice may not name loopback.
const POD_IP: &str = "10.42.0.2";
const NODE_IP: &str = "10.0.0.1";
/// Each kustomization, with the address that its server must advertise.
const SITES: [(&str, &str); 4] = [
    ("k8s/overlays/sqlite", NODE_IP),
    ("k8s/overlays/postgres", NODE_IP),
    ("k8s/overlays/many-pods", NODE_IP),
    ("k8s/example", "203.0.113.7"),
];

pub fn run() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "this check needs Linux, for a network namespace");
    for program in ["unshare", "ip", "openssl", "curl"] {
        shell::on_path(program).with_context(|| format!("install {program}"))?;
    }
    let programs = conda::install("kubernetes", &PACKAGES)?.join("bin");
    let traefik = traefik::get()?;
    if let Some(server) = env::var_os(INSIDE) {
        return check(&programs, &traefik, &PathBuf::from(server));
    }
    // Read first, since the build may replace this program's file.
    let xtask = env::current_exe()?;
    shell::run(&mut cargo(&["build", "--locked", "--workspace"]))?;
    // In there the ports that are shipped are free, and nothing can reach another host.
    shell::run(
        command("unshare", &["--map-root-user", "--net"])
            .arg(xtask)
            .arg("deploy-check")
            .env("CARGO_MANIFEST_DIR", shell::root().join("xtask"))
            .env(INSIDE, shell::target_folder()?.join("debug/kickabout")),
    )
}

fn check(programs: &Path, traefik: &Path, server: &Path) -> Result<()> {
    let addresses = shell::read(&mut command("ip", &["-oneline", "address"]))?;
    ensure!(addresses.is_empty(), "this network namespace is in use; unset {INSIDE}");
    shell::run(&mut command("ip", &["link", "set", "lo", "up"]))?;
    shell::run(&mut command("ip", &["address", "add", POD_IP, "dev", "lo"]))?;

    let variables = compose::check(&programs.join("docker-compose"))?;
    println!("ok  compose, alone and with PostgreSQL and a release's image");
    ipv6::check(&variables, traefik, server)?;
    println!("ok  compose: behind Traefik, each player on IPv6 has limits of their own");
    for (site, advertised) in SITES {
        check_site(programs, traefik, server, site, advertised).context(site)?;
    }
    Ok(())
}

fn check_site(
    programs: &Path,
    traefik: &Path,
    server: &Path,
    site: &str,
    advertised: &str,
) -> Result<()> {
    let folder = Scratch::new("deploy-check")?;
    let cluster = Cluster::start(programs, folder.path())?;
    gateway::install_api(&cluster)?;
    cluster.kubectl(&["apply", "--validate=strict", "--kustomize", site])?;
    let template = pod::template(&cluster)?;
    pod::check_admission(&cluster, &template)?;
    println!("ok  {site}: accepted, and restricted but for its hostPort");
    let _server = pod::run(&cluster, &template, server, advertised)?;
    println!("ok  {site}: the server starts, advertises {advertised} and passes its probes");
    gateway::check_routes(&cluster, traefik)?;
    println!("ok  {site}: Traefik routes the page, /ws and /.wrtc over TLS");
    Ok(())
}

/// Ignores any proxy or `.curlrc` of the developer's.
fn curl(args: &[&str]) -> std::process::Command {
    let mut curl = command("curl", &["--disable", "--silent", "--noproxy", "*", "--max-time", "2"]);
    curl.args(args);
    curl
}

/// The items of a JSON array, and none of anything else.
fn items(array: &serde_json::Value) -> impl Iterator<Item = &serde_json::Value> {
    array.as_array().into_iter().flatten()
}
