//! A server under a sub-path, with its operator's name and logo.

use kickabout_client::Client;

use crate::harness::{Server, failed_start, http};

async fn text_at(url: String) -> String {
    http().get(url).send().await.unwrap().error_for_status().unwrap().text().await.unwrap()
}

#[tokio::test]
async fn everything_is_under_the_base_path_whether_or_not_the_proxy_strips_it() {
    let server = Server::start(&["--base-path", "fun/games/"]).await;
    assert!(server.line_with("Local:").await.ends_with("/fun/games"));
    let root = format!("{}/fun/games", server.url);
    let mut ada = Client::connect(&format!("{root}/lab"), "Ada").await.unwrap();
    let room = ada.create_room("volleyball").await.unwrap().room;
    ada.open_channel(&room).await.unwrap();

    let page = text_at(format!("{root}/r/{room}")).await;
    assert_eq!(page, text_at(format!("{}/r/{room}", server.url)).await);
    assert!(page.contains("game of volleyball") && page.contains(&format!("{root}/icon.png")));
    let named = |mark| page.split(mark).skip(1).map(|rest: &str| rest.split('"').next().unwrap());
    let files: Vec<_> = named(" src=\"").chain(named(" href=\"")).collect();
    assert!(files.len() >= 4, "{page}");
    for file in files {
        assert!(file.starts_with("/fun/games/"), "{file}");
        text_at(format!("{}{file}", server.url)).await;
    }
    assert!(text_at(root.clone()).await.contains("<title>"));
    let cookie = http().post(format!("{root}/api/me/cookie"));
    let cookie = cookie.header("x-kickabout-token", &ada.identity.token).send().await.unwrap();
    assert!(cookie.headers()["set-cookie"].to_str().unwrap().ends_with("Path=/fun/games"));
}

#[tokio::test]
async fn the_page_and_its_preview_carry_the_operators_name_and_logo() {
    let folder = tempfile::tempdir().unwrap();
    let logo = folder.path().join("Crest.SVG");
    std::fs::write(&logo, "<svg/>").unwrap();
    let server =
        Server::start(&["--site-name", r#"Bo & "Co" </title>"#, "--logo", logo.to_str().unwrap()])
            .await;
    let page = text_at(server.url.clone()).await;
    let name = "Bo &amp; &quot;Co&quot; &lt;/title&gt;";
    assert!(page.contains(&format!("<title>{name}</title>")), "{page}");
    assert!(page.contains(&format!(r#""og:site_name" content="{name}""#)), "{page}");
    for icon in ["icon.svg", "icon.png"] {
        let response = server.get(&format!("/{icon}")).send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "image/svg+xml");
        assert_eq!(response.text().await.unwrap(), "<svg/>");
    }
    assert!(failed_start(&["--logo", "missing.png"]).await.contains("cannot read it"));
    assert!(failed_start(&["--logo", "Cargo.toml"]).await.contains(".png"));
}
