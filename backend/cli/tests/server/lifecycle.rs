//! Starting, failing to start, and stopping.

use std::net::{TcpListener, UdpSocket};

use tempfile::NamedTempFile;

use crate::harness::{Server, failed_start};

async fn assert_one_line_names(flag: &str, value: &str) {
    let error = failed_start(&[flag, value]).await;
    assert_eq!(error.lines().count(), 1, "{error}");
    assert!(error.contains(flag) && error.contains(value), "{error}");
}

#[tokio::test]
async fn a_port_in_use_is_named_with_its_flag() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    assert_one_line_names("--listen", &tcp.local_addr().unwrap().to_string()).await;
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    assert_one_line_names("--udp", &udp.local_addr().unwrap().to_string()).await;
}

#[tokio::test]
async fn an_unusable_data_folder_is_named_with_its_flag() {
    // Permissions would not stop root, but nobody can make a folder inside a file.
    let file = NamedTempFile::new().unwrap();
    assert_one_line_names("--data-dir", file.path().join("data").to_str().unwrap()).await;
}

#[tokio::test]
async fn a_missing_data_folder_is_made_and_the_server_is_healthy_and_ready() {
    let parent = tempfile::tempdir().unwrap();
    let data = parent.path().join("not/yet");
    let server = Server::start(&["--data-dir", data.to_str().unwrap()]).await;
    assert!(data.is_dir());
    for route in ["healthz", "readyz"] {
        let response = server.get(&format!("/{route}")).send().await.unwrap();
        assert_eq!(response.status(), 200, "{route}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_ends_the_server_with_a_match_running_and_sockets_open() {
    use kickabout_client::{Error, TransportKind};
    use tokio::io::AsyncWriteExt;

    let mut server = Server::start(&[]).await;
    let address = server.url.trim_start_matches("http://");
    let mut half_request = tokio::net::TcpStream::connect(address).await.unwrap();
    half_request.write_all(b"GET / HTTP/1.1\r\n").await.unwrap();
    let _unread = tokio_tungstenite::connect_async(server.websocket_url()).await.unwrap();
    let (mut host, room) = server.host().await;
    host.open_channel(&room).await.unwrap();
    let mut viewer = crate::harness::Viewer::start_match(host).await;
    viewer.until_steady(TransportKind::Udp, 5).await;

    assert!(server.terminate().await.success());
    let end = viewer.client.wait_for(|_| None::<()>).await;
    assert!(matches!(end, Err(Error::Closed)), "{end:?}");
}
