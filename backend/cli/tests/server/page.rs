use crate::harness::{Server, http};

async fn preview(server: &Server, code: &str) -> String {
    let response = http().get(format!("{}/r/{code}", server.url)).send().await.unwrap();
    let html = response.error_for_status().unwrap().text().await.unwrap();
    let (_, title) = html.split_once(r#""og:title" content=""#).unwrap();
    title.split('"').next().unwrap().into()
}

#[tokio::test]
async fn an_invites_preview_names_the_game_but_not_to_one_who_guesses_codes() {
    let server = Server::start(&["--limit", "wrong-codes-per-minute=1"]).await;
    let (_host, code) = server.host().await;
    for _ in 0..5 {
        assert_eq!(preview(&server, &code.to_lowercase()).await, "Join my game of volleyball");
    }
    assert_eq!(preview(&server, &format!("{code}/)")).await, "Join my game of volleyball");
    assert_eq!(preview(&server, "%22%3E%FF").await, "Kickabout");

    let wrong: String = code.chars().map(|c| if c == 'K' { 'M' } else { 'K' }).collect();
    for _ in 0..3 {
        assert_eq!(preview(&server, &wrong).await, "Kickabout");
    }
    assert_eq!(preview(&server, &code).await, "Kickabout");
}

#[tokio::test]
async fn a_file_is_gzipped_only_for_one_who_takes_that_and_can_only_be_read() {
    let server = Server::start(&[]).await;
    let html = http().get(&server.url).send().await.unwrap().text().await.unwrap();
    let script = html.split('"').find(|it| it.starts_with("/assets/") && it.ends_with(".js"));
    let url = format!("{}{}", server.url, script.unwrap());
    let plain = http().get(&url).send().await.unwrap().bytes().await.unwrap();
    let head = http().head(&url).send().await.unwrap();
    assert_eq!(head.headers()["content-length"], plain.len().to_string());
    for (accepted, is_packed) in [
        ("gzip, deflate, br, zstd", true),
        ("br, GZIP;q=0.5", true),
        ("gzip;q=0", false),
        ("br, gzip; q=0.0", false),
        ("identity", false),
    ] {
        let response = http().get(&url).header("accept-encoding", accepted).send().await.unwrap();
        assert_eq!(response.headers().contains_key("content-encoding"), is_packed, "{accepted}");
        assert_eq!(response.bytes().await.unwrap() != plain, is_packed, "{accepted}");
    }
    for request in [http().post(&url), http().delete(&url)] {
        let response = request.send().await.unwrap();
        assert_eq!(response.status(), 405);
        assert_eq!(response.headers()["allow"], "GET,HEAD");
    }
}
