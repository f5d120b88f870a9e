//! The compose files, as `docker-compose config` reads them.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::items;
use crate::scratch::Scratch;
use crate::shell::{self, command};

const DOMAIN: &str = "games.example.org";

pub fn check(compose: &Path) -> Result<()> {
    // A copy, so that the developer's own `.env` plays no part.
    let folder = Scratch::new("compose")?;
    for file in ["compose.yaml", "compose.postgres.yaml"] {
        fs::copy(shell::root().join("deploy").join(file), folder.path().join(file))?;
    }
    let services = |settings: &str| -> Result<Value> {
        fs::write(folder.path().join(".env"), settings)?;
        let mut config = command(compose, &["config", "--format=json"]);
        let output = config.current_dir(folder.path()).env_clear().output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        Ok(serde_json::from_slice::<Value>(&output.stdout)?["services"].take())
    };

    let sqlite = format!("DOMAIN={DOMAIN}\n");
    check_services(&services(&sqlite)?)?;
    let postgres = services(&(sqlite + "COMPOSE_FILE=compose.yaml:compose.postgres.yaml\n"))?;
    check_services(&postgres)?;
    let url = postgres["kickabout"]["environment"]["KICKABOUT_DATABASE_URL"].as_str();
    ensure!(url.is_some_and(|url| url.starts_with("postgres:")), "PostgreSQL is not used");
    match services("") {
        Err(error) if error.to_string().contains("DOMAIN=") => Ok(()),
        _ => bail!("without a domain, compose must stop and show how to set one"),
    }
}

fn check_services(services: &Value) -> Result<()> {
    let server = &services["kickabout"];
    ensure!(services["traefik"]["environment"]["DOMAIN"] == DOMAIN, "Traefik lacks the domain");
    ensure!(server["environment"]["KICKABOUT_ADVERTISE"] == DOMAIN, "the domain is not advertised");
    ensure!(server["pull_policy"] == "build", "`up` could start a stale image");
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
