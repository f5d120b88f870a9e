//! A Kubernetes API server on etcd, with no controller and no node.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::POD_IP;
use super::daemon::Daemon;
use crate::shell::{self, command};

const ETCD: &str = "http://127.0.0.1:2379";
const TOKEN: &str = "deploy-check";

pub struct Cluster {
    pub folder: PathBuf,
    pub kubeconfig: PathBuf,
    kubectl: PathBuf,
    daemons: Vec<Daemon>,
}

impl Cluster {
    pub fn start(programs: &Path, folder: &Path) -> Result<Cluster> {
        let mut cluster = Cluster {
            folder: folder.into(),
            kubeconfig: folder.join("kubeconfig"),
            kubectl: programs.join("kubectl"),
            daemons: Vec::new(),
        };
        let (certificate, _) = cluster.certificate("api", "IP:127.0.0.1")?;
        let api =
            json!({ "server": "https://127.0.0.1:6443", "certificate-authority": certificate });
        let context = json!({ "cluster": "it", "user": "it", "namespace": "kickabout" });
        let kubeconfig = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "it",
            "clusters": [{ "name": "it", "cluster": api }],
            "users": [{ "name": "it", "user": { "token": TOKEN } }],
            "contexts": [{ "name": "it", "context": context }],
        });
        fs::write(&cluster.kubeconfig, kubeconfig.to_string())?;
        fs::write(folder.join("tokens.csv"), format!("{TOKEN},admin,1,system:masters\n"))?;

        let etcd = ["--listen-client-urls", ETCD, "--advertise-client-urls", ETCD];
        let etcd = Daemon::start(&command(programs.join("etcd"), &etcd), folder)?;
        let api = [
            &format!("--etcd-servers={ETCD}"),
            &format!("--advertise-address={POD_IP}"),
            "--bind-address=127.0.0.1",
            "--tls-cert-file=api.crt",
            "--tls-private-key-file=api.key",
            "--token-auth-file=tokens.csv",
            "--service-cluster-ip-range=10.43.0.0/24",
            "--service-account-issuer=deploy-check",
            "--service-account-key-file=api.key",
            "--service-account-signing-key-file=api.key",
            // No controller is there to make a namespace's default account.
            "--disable-admission-plugins=ServiceAccount",
        ];
        let mut api = Daemon::start(&command(programs.join("kube-apiserver"), &api), folder)?;
        api.until(|| cluster.kubectl(&["get", "--raw=/readyz"]).map(drop))?;
        cluster.daemons = vec![api, etcd];
        Ok(cluster)
    }

    /// The paths of a new self-signed certificate and of its key.
    pub fn certificate(&self, name: &str, subject: &str) -> Result<(String, String)> {
        let path = |extension| format!("{}/{name}.{extension}", self.folder.display());
        let (certificate, key) = (path("crt"), path("key"));
        let mut openssl = command("openssl", &["req", "-x509", "-nodes", "-newkey", "rsa:2048"]);
        openssl.args(["-subj", "/CN=deploy-check", "-out", &certificate, "-keyout", &key]);
        openssl.args(["-addext", &format!("subjectAltName={subject}")]);
        ensure!(shell::works(&mut openssl), "openssl cannot make a certificate");
        Ok((certificate, key))
    }

    /// The output, or what kubectl complained of.
    pub fn kubectl(&self, args: &[&str]) -> Result<String> {
        let output = command(&self.kubectl, args)
            .env("KUBECONFIG", &self.kubeconfig)
            .env("KUBECACHEDIR", self.folder.join("cache"))
            .output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "kubectl {}: {}", args.join(" "), complaint.trim());
        Ok(String::from_utf8(output.stdout)?)
    }

    pub fn get(&self, object: &str) -> Result<Value> {
        Ok(serde_json::from_str(&self.kubectl(&["get", object, "--output=json"])?)?)
    }

    pub fn create(&self, object: &Value) -> Result<()> {
        let file = self.folder.join("object.json");
        fs::write(&file, object.to_string())?;
        self.kubectl(&["create", "--filename", &file.to_string_lossy()]).map(drop)
    }
}
