//! Two players on IPv6, through Traefik's shipped routes to a server with Compose's variables.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::compose::DOMAIN;
use super::daemon::Daemon;
use super::{POD_IP, curl};
use crate::scratch::Scratch;
use crate::shell::{self, command, root};

const ADA: &str = "2001:db8:a::1";
const BO: &str = "2001:db8:b::1";

pub fn check(variables: &Value, traefik: &Path, server: &Path) -> Result<()> {
    for player in [ADA, BO] {
        shell::run(&mut command("ip", &["address", "add", player, "dev", "lo", "nodad"]))?;
    }
    let folder = Scratch::new("ipv6")?;
    let mut serve = command(server, &["--advertise", POD_IP, "--limit=wrong-tokens-per-minute=1"]);
    let variables = variables.as_object().into_iter().flatten();
    serve.envs(variables.filter_map(|(name, value)| Some((name, value.as_str()?))));
    let server = Daemon::start(serve.env("KICKABOUT_DATA_DIR", folder.path()), folder.path())?;

    let routes =
        format!("--providers.file.filename={}/deploy/traefik/routes.yaml", root().display());
    let settings = [
        "--global.checkNewVersion=false",
        "--entryPoints.web.address=:80",
        "--entryPoints.websecure.address=:443",
        &routes,
    ];
    let mut traefik = command(traefik, &settings);
    traefik.env("DOMAIN", DOMAIN).env("KICKABOUT_UPSTREAM", format!("http://{POD_IP}:9001"));
    let mut traefik = Daemon::start(&traefik, folder.path())?;

    let guess = |player: &str, expected: &str| {
        let mut request = curl(&["--insecure", "--interface", player, "--oauth2-bearer", "wrong"]);
        request.args(["--connect-to", "::[::1]:", "--output", "/dev/null", "-w", "%{http_code}"]);
        let status = request.arg(format!("https://{DOMAIN}/metrics")).output()?.stdout;
        let status = String::from_utf8_lossy(&status);
        ensure!(status == expected, "{player} should get {expected}, but got {status}");
        Ok(())
    };
    traefik.until(|| guess(ADA, "429"))?;
    guess(BO, "401")?;
    ensure!(server.log().contains("[::]:10000"), "UDP is not on IPv6:\n{}", server.log());
    Ok(())
}
