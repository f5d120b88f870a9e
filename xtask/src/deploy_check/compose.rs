//! The compose files, as `docker-compose config` reads them.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::items;
use crate::scratch::Scratch;
use crate::shell::{self, command};

pub const DOMAIN: &str = "games.example.org";

/// Gives the variables that the server gets by default.
pub fn check(compose: &Path) -> Result<Value> {
    // A copy, so that the developer's own `.env` plays no part.
    let folder = Scratch::new("compose")?;
    for file in ["compose.yaml", "compose.postgres.yaml", "compose.image.yaml"] {
        fs::copy(shell::root().join("deploy").join(file), folder.path().join(file))?;
    }
    let config = |settings: &str| -> Result<Value> {
        fs::write(folder.path().join(".env"), settings)?;
        let mut config = command(compose, &["config", "--format=json"]);
        let output = config.current_dir(folder.path()).env_clear().output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        Ok(serde_json::from_slice(&output.stdout)?)
    };

    let sqlite = format!("DOMAIN={DOMAIN}\n");
    let plain = config(&sqlite)?;
    check_services(&plain["services"])?;
    let server = &plain["services"]["kickabout"];
    ensure!(server["pull_policy"] == "build", "`up` could start a stale image");

    let has_ipv6 = |config: &Value| config["networks"]["default"]["enable_ipv6"] == true;
    ensure!(has_ipv6(&plain), "players on IPv6 would share one address");
    ensure!(!has_ipv6(&config(&format!("{sqlite}IPV6=false\n"))?), "IPv6 cannot be turned off");

    let files = "compose.yaml:compose.postgres.yaml:compose.image.yaml";
    let all = config(&format!("{sqlite}COMPOSE_FILE={files}\nIMAGE=kickabout:1.2.3\n"))?;
    check_services(&all["services"])?;
    ensure!(all["services"]["kickabout"]["build"].is_null(), "a release's image would be built");
    let url = all["services"]["kickabout"]["environment"]["KICKABOUT_DATABASE_URL"].as_str();
    ensure!(url.is_some_and(|url| url.starts_with("postgres:")), "PostgreSQL is not used");
    match config("") {
        Err(error) if error.to_string().contains("DOMAIN=") => Ok(server["environment"].clone()),
        _ => bail!("without a domain, compose must stop and show how to set one"),
    }
}

fn check_services(services: &Value) -> Result<()> {
    let server = &services["kickabout"];
    ensure!(services["traefik"]["environment"]["DOMAIN"] == DOMAIN, "Traefik lacks the domain");
    ensure!(server["environment"]["KICKABOUT_ADVERTISE"] == DOMAIN, "the domain is not advertised");
    let ports: Vec<_> = items(&server["ports"]).collect();
    ensure!(
        matches!(ports[..], [port] if port["protocol"] == "udp" && port["published"] == "10000"),
        "the server must publish UDP port 10000 and no other"
    );
    let all = services.as_object().into_iter().flat_map(|services| services.values());
    for image in all.filter_map(|service| service["image"].as_str()) {
        ensure!(image.split_once(':').is_some_and(|(_, tag)| tag.contains('.')), "pin {image}");
    }
    Ok(())
}
