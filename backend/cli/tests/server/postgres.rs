//! PostgreSQL as operators set it up.

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use crate::harness::{Server, failed_start, fresh_postgres_url, pem_file, tls_acceptor};

/// PgBouncer refuses a start-up that sets anything else.
const POOLED_SETTINGS: [&str; 6] =
    ["user", "database", "client_encoding", "DateStyle", "TimeZone", "application_name"];

async fn run(url: &Url, statement: String) {
    let mut connection = PgConnection::connect(url.as_str()).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
}

/// With a name that no other test has.
async fn fresh() -> (Url, String) {
    let url = Url::parse(&fresh_postgres_url().await).unwrap();
    let name = format!("{}_own", &url.path()[1..]);
    (url, name)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_latin1_database_is_refused_with_the_cause() {
    let (mut url, name) = fresh().await;
    run(&url, format!("CREATE DATABASE {name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0"))
        .await;
    url.set_path(&name);
    let complaint = failed_start(&["--database-url", url.as_str()]).await;
    assert!(complaint.contains("its encoding is LATIN1"), "{complaint}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_role_that_may_not_create_tables_is_told_a_grant_that_works() {
    let (owner, role) = fresh().await;
    run(&owner, format!("CREATE ROLE {role} LOGIN PASSWORD 'secret'")).await;
    // As it is from version 15 on.
    run(&owner, "REVOKE CREATE ON SCHEMA public FROM PUBLIC".into()).await;
    let mut url = owner.clone();
    url.set_username(&role).and(url.set_password(Some("secret"))).unwrap();
    let complaint = failed_start(&["--database-url", url.as_str()]).await;
    let grant = complaint.split_once("run: ").expect(&complaint).1.split(';').next().unwrap();
    run(&owner, grant.into()).await;
    Server::start(&["--database-url", url.as_str()]).await.host().await;
}

/// Gives the port of a stand-in for a pooler, which speaks TLS and takes few settings.
async fn pooler(tls: TlsAcceptor, database: &Url) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (port, upstream) =
        (listener.local_addr().unwrap().port(), database.socket_addrs(|| Some(5432)).unwrap());
    let serve = async move |mut client: TcpStream| {
        let _asks_for_tls = client.read_u64().await?;
        client.write_all(b"S").await?;
        let mut client = tls.accept(client).await?;
        let length = client.read_u32().await?;
        let mut start = vec![0; length as usize - 4];
        client.read_exact(&mut start).await?;
        let settings = String::from_utf8_lossy(&start[4..]).into_owned();
        let mut names = settings.trim_end_matches('\0').split('\0').step_by(2);
        assert_eq!(names.find(|name| !POOLED_SETTINGS.contains(name)), None);
        let mut server = TcpStream::connect(&upstream[..]).await?;
        server.write_all(&[&length.to_be_bytes()[..], &start].concat()).await?;
        copy_bidirectional(&mut client, &mut server).await
    };
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let serve = serve.clone();
            tokio::spawn(async move { serve(client).await });
        }
    });
    port
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_pooler_with_a_private_authority_is_reached_once_that_is_named() {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(rcgen::DnType::CommonName, "A private authority");
    let authority = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    let (key, params) =
        (KeyPair::generate().unwrap(), CertificateParams::new(["127.0.0.1".into()]));
    let certificate = params.unwrap().signed_by(&key, &authority).unwrap();
    let (mut url, _) = fresh().await;
    let port = pooler(tls_acceptor(certificate.der(), &key), &url).await;
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(port)).unwrap();
    url.set_query(Some("sslmode=verify-full"));
    let complaint = failed_start(&["--database-url", url.as_str()]).await;
    assert!(complaint.contains("sslrootcert="), "{complaint}");

    let file = pem_file(authority.der());
    url.query_pairs_mut().append_pair("sslrootcert", file.path().to_str().unwrap());
    Server::start(&["--database-url", url.as_str()]).await.host().await;
}
