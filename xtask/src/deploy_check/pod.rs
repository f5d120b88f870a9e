//! Does for the shipped pod what a controller and a node would, with a process for its container.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::cluster::Cluster;
use super::daemon::Daemon;
use super::{NODE_IP, POD_IP, curl, items};
use crate::shell::{self, command};

pub fn template(cluster: &Cluster) -> Result<Value> {
    let mut set = cluster.get("statefulset/kickabout")?;
    ensure!(set["spec"]["replicas"] == 1, "there must be one replica");
    if let Ok(autoscaler) = cluster.get("horizontalpodautoscaler/kickabout") {
        let target = &autoscaler["spec"]["scaleTargetRef"];
        let fits = target["kind"] == set["kind"] && target["name"] == set["metadata"]["name"];
        ensure!(fits, "the autoscaler scales something else");
        let budget = cluster.get("poddisruptionbudget/kickabout")?;
        ensure!(
            budget["spec"]["selector"] == set["spec"]["selector"],
            "the budget covers other pods"
        );
    }
    Ok(set["spec"]["template"].take())
}

/// Pod Security judges only pods, so accepting the StatefulSet said nothing of it.
pub fn check_admission(cluster: &Cluster, template: &Value) -> Result<()> {
    let create = |namespace: &str, spec: &Value| {
        let metadata = json!({ "name": "kickabout-0", "namespace": namespace });
        cluster.create(
            &json!({ "apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec }),
        )
    };
    let mut spec = template["spec"].clone();
    create("kickabout", &spec)?;

    let restricted = "pod-security.kubernetes.io/enforce=restricted";
    cluster.kubectl(&["create", "namespace", "strict"])?;
    cluster.kubectl(&["label", "namespace", "strict", restricted])?;
    ensure!(create("strict", &spec).is_err(), "Pod Security let a hostPort through");
    for port in spec["containers"][0]["ports"].as_array_mut().into_iter().flatten() {
        port["hostPort"] = Value::Null;
    }
    create("strict", &spec)
}

/// Starts the server with the container's variables, and puts it behind the Service.
pub fn run(cluster: &Cluster, template: &Value, server: &Path, advertised: &str) -> Result<Daemon> {
    let container = &template["spec"]["containers"][0];
    let mut serve = command(server, &["serve"]);
    let mut known: Vec<(&str, String)> = Vec::new();
    for variable in items(&container["env"]) {
        let name = variable["name"].as_str().context("a variable has no name")?;
        let value =
            known.iter().fold(value_of(variable, &cluster.folder)?, |value, (name, its)| {
                value.replace(&format!("$({name})"), its)
            });
        ensure!(!value.contains("$("), "{name} names a variable that does not come before it");
        serve.env(name, &value);
        known.push((name, value));
    }
    let data = cluster.folder.join("data");
    let mut daemon = Daemon::start(serve.env("KICKABOUT_DATA_DIR", &data), &cluster.folder)?;
    for probe in ["startupProbe", "readinessProbe", "livenessProbe"] {
        let request = &container[probe]["httpGet"];
        let path = request["path"].as_str().with_context(|| format!("there is no {probe}"))?;
        let url = format!("http://{POD_IP}:{}{path}", port_number(container, &request["port"])?);
        daemon.until(|| {
            // By its body, since a mistyped path may be given the page.
            let body = curl(&[&url]).output()?.stdout;
            ensure!(body == b"ok\n", "the {probe} fails at {url}");
            Ok(())
        })?;
    }
    let metrics = format!("http://{POD_IP}:{}/metrics", port_number(container, &json!("metrics"))?);
    ensure!(shell::works(&mut curl(&["--fail", &metrics])), "{metrics} does not answer");

    let udp = items(&container["ports"]).find(|port| port["protocol"] == "UDP");
    let udp = udp.context("there is no UDP port")?;
    let line = format!(":{}, advertised as {advertised}:{}", udp["containerPort"], udp["hostPort"]);
    ensure!(daemon.log().contains(&line), "the log lacks `{line}`:\n{}", daemon.log());
    ensure!(
        !data.join("kickabout.db").exists() || data_is_on_a_claim(cluster, template),
        "the database would be lost with the pod"
    );
    publish(cluster, template)?;
    Ok(daemon)
}

fn value_of(variable: &Value, folder: &Path) -> Result<String> {
    let from = &variable["valueFrom"];
    Ok(match (variable["value"].as_str(), from["secretKeyRef"]["key"].as_str()) {
        (Some(value), _) => value.into(),
        (_, Some("admin-token")) => "deploy-check-admin-token".into(),
        // Any database outside the data folder shows that the secret is heeded.
        (_, Some("database-url")) => format!("sqlite:{}/elsewhere.db", folder.display()),
        _ if from["fieldRef"]["fieldPath"] == "status.hostIP" => NODE_IP.into(),
        _ if from["fieldRef"]["fieldPath"] == "status.podIP" => POD_IP.into(),
        _ => bail!("nothing provides {variable}"),
    })
}

fn port_number<'a>(container: &'a Value, name: &Value) -> Result<&'a Value> {
    let port = items(&container["ports"]).find(|port| port["name"] == *name);
    Ok(&port.with_context(|| format!("no port is named {name}"))?["containerPort"])
}

fn data_is_on_a_claim(cluster: &Cluster, template: &Value) -> bool {
    let container = &template["spec"]["containers"][0];
    let claim = || {
        let folder = items(&container["env"]).find(|it| it["name"] == "KICKABOUT_DATA_DIR")?;
        let mount =
            items(&container["volumeMounts"]).find(|it| it["mountPath"] == folder["value"])?;
        let volume = items(&template["spec"]["volumes"]).find(|it| it["name"] == mount["name"])?;
        volume["persistentVolumeClaim"]["claimName"].as_str()
    };
    claim().is_some_and(|name| cluster.get(&format!("persistentvolumeclaim/{name}")).is_ok())
}

fn publish(cluster: &Cluster, template: &Value) -> Result<()> {
    let service = &cluster.get("service/kickabout")?["spec"];
    let selector = service["selector"].as_object().context("the Service has no selector")?;
    let labels = &template["metadata"]["labels"];
    ensure!(
        selector.iter().all(|(key, value)| labels[key] == *value),
        "the Service selects no pod"
    );
    let port = &service["ports"][0];
    let number = port_number(&template["spec"]["containers"][0], &port["targetPort"])?;
    cluster.create(&json!({
        "apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "addressType": "IPv4",
        "metadata": { "name": "kickabout", "labels": { "kubernetes.io/service-name": "kickabout" } },
        "ports": [{ "name": port["name"], "port": number }],
        "endpoints": [{ "addresses": [POD_IP], "conditions": { "ready": true } }],
    }))
}
