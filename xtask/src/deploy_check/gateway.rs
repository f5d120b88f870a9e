//! Traefik, configured by nothing but the cluster's Gateway and routes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::cluster::Cluster;
use super::curl;
use super::daemon::Daemon;
use crate::shell::command;

const GROUP: &str = "gateway.networking.k8s.io";
/// Traefik routes nothing unless every one of these exists.
const KINDS: [(&str, &str); 7] = [
    ("GatewayClass", "gatewayclasses"),
    ("Gateway", "gateways"),
    ("HTTPRoute", "httproutes"),
    ("GRPCRoute", "grpcroutes"),
    ("TLSRoute", "tlsroutes"),
    ("BackendTLSPolicy", "backendtlspolicies"),
    ("ReferenceGrant", "referencegrants"),
];
const UPGRADE: [&str; 4] = [
    "-HConnection: Upgrade",
    "-HUpgrade: websocket",
    "-HSec-WebSocket-Version: 13",
    "-HSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
];

/// No package has the Gateway API's definitions, so these have its names and no schema.
pub fn install_api(cluster: &Cluster) -> Result<()> {
    let version = |name: &str| {
        let anything = json!({ "type": "object", "x-kubernetes-preserve-unknown-fields": true });
        json!({
            "name": name, "served": true, "storage": name == "v1",
            "schema": { "openAPIV3Schema": anything }, "subresources": { "status": {} },
        })
    };
    for (kind, plural) in KINDS {
        cluster.create(&json!({
            "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {
                "name": format!("{plural}.{GROUP}"),
                "annotations": { "api-approved.kubernetes.io": "unapproved, a stand-in" },
            },
            "spec": {
                "group": GROUP, "names": { "kind": kind, "plural": plural },
                "scope": if kind == "GatewayClass" { "Cluster" } else { "Namespaced" },
                "versions": [version("v1"), version("v1beta1")],
            },
        }))?;
    }
    cluster.kubectl(&["wait", "--for=condition=Established", "--all", "crd"])?;
    cluster.create(&json!({
        "apiVersion": format!("{GROUP}/v1"), "kind": "GatewayClass",
        "metadata": { "name": "traefik" },
        "spec": { "controllerName": "traefik.io/gateway-controller" },
    }))
}

pub fn check_routes(cluster: &Cluster, traefik: &Path) -> Result<()> {
    let gateway = cluster.get("gateway/kickabout")?;
    let host = gateway["spec"]["listeners"][0]["hostname"].as_str().context("no host name")?;
    let (certificate, key) = cluster.certificate("site", &format!("DNS:{host}"))?;
    let secret =
        ["create", "secret", "tls", "kickabout-tls", "--cert", &certificate, "--key", &key];
    cluster.kubectl(&secret)?;
    let settings = [
        "--global.checkNewVersion=false",
        "--global.sendAnonymousUsage=false",
        "--entryPoints.web.address=127.0.0.1:8000",
        "--entryPoints.websecure.address=127.0.0.1:8443",
        "--providers.kubernetesGateway=true",
    ];
    let mut traefik = command(traefik, &settings);
    let mut traefik =
        Daemon::start(traefik.env("KUBECONFIG", &cluster.kubeconfig), &cluster.folder)?;

    let expect = |url: &str, args: &[&str], status: u16, text: &str| {
        let mut request =
            curl(&["--include", "--http1.1", "--compressed", "--cacert", &certificate]);
        // As a load balancer would.
        request.args(["--connect-to", ":80:127.0.0.1:8000", "--connect-to", ":443:127.0.0.1:8443"]);
        let answer = request.args(args).arg(url).output()?.stdout;
        let answer = String::from_utf8_lossy(&answer);
        ensure!(
            answer.starts_with(&format!("HTTP/1.1 {status}"))
                && answer.to_lowercase().contains(&text.to_lowercase()),
            "{url} should give {status} and `{text}`, but gave:\n{answer}"
        );
        Ok(())
    };
    let (site, plain) = (format!("https://{host}"), format!("http://{host}"));
    let (origin, plain_origin) = (format!("-HOrigin: {site}"), format!("-HOrigin: {plain}"));
    traefik.until(|| expect(&site, &[], 200, "<title>Kickabout"))?;
    expect(&plain, &[], 301, &format!("location: {site}/"))?;
    let upgrade = [&UPGRADE[..], &[&origin]].concat();
    expect(&format!("{site}/ws"), &upgrade, 101, "sec-websocket-accept")?;
    let signalling = format!("{site}/.wrtc?room=NONE");
    let offer = r#"{"token": "", "sdp": ""}"#;
    // This refusal comes from the server, once it has read the room and the body.
    expect(&signalling, &[&origin, "--data", offer], 403, "bad_token")?;
    // It knows of the TLS only if it trusts Traefik.
    expect(&signalling, &[&plain_origin, "--data", offer], 403, "bad_origin")
}
