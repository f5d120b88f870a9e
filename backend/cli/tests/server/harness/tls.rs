//! The two ends of TLS with a certificate that a test has made.

use std::sync::Arc;

use rcgen::KeyPair;
use tempfile::NamedTempFile;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::aws_lc_rs::default_provider;
use tokio_rustls::rustls::pki_types::CertificateDer;

pub fn tls_acceptor(certificate: &CertificateDer<'static>, key: &KeyPair) -> TlsAcceptor {
    let config = ServerConfig::builder_with_provider(default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let key = key.serialize_der().try_into().unwrap();
    Arc::new(config.with_single_cert(vec![certificate.clone()], key).unwrap()).into()
}

pub fn pem_file(certificate: &CertificateDer) -> NamedTempFile {
    let (file, base64) =
        (NamedTempFile::new().unwrap(), data_encoding::BASE64_MIME.encode(certificate));
    let pem = format!("-----BEGIN CERTIFICATE-----\n{base64}-----END CERTIFICATE-----\n");
    std::fs::write(&file, pem).unwrap();
    file
}
