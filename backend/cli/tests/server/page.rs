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
async fn a_file_is_compressed_only_for_one_who_takes_that_and_can_only_be_read() {
    let server = Server::start(&[]).await;
    let html = http().get(&server.url).send().await.unwrap().text().await.unwrap();
    let script = html.split('"').find(|it| it.starts_with("/assets/") && it.ends_with(".js"));
    let url = format!("{}{}", server.url, script.unwrap());
    let plain = http().get(&url).send().await.unwrap().bytes().await.unwrap();
    let head = http().head(&url).send().await.unwrap();
    assert_eq!(head.headers()["content-length"], plain.len().to_string());
    for (accepted, encoding) in [
        ("gzip, deflate, br, zstd", Some("br")),
        ("br;q=0.1, GZIP;q=0.5", Some("gzip")),
        ("gzip, deflate", Some("gzip")),
        ("gzip;q=0", None),
        ("br;q=0, gzip; q=0.0", None),
        ("identity", None),
    ] {
        let response = http().get(&url).header("accept-encoding", accepted).send().await.unwrap();
        let used = response.headers().get("content-encoding").map(|it| it.to_str().unwrap());
        assert_eq!(used, encoding, "{accepted}");
        assert_eq!(response.bytes().await.unwrap() != plain, encoding.is_some(), "{accepted}");
    }
    for request in [http().post(&url), http().delete(&url)] {
        let response = request.send().await.unwrap();
        assert_eq!(response.status(), 405);
        assert_eq!(response.headers()["allow"], "GET,HEAD");
    }
}

#[tokio::test]
async fn the_language_is_that_of_the_address_the_switch_or_the_browser() {
    let server = Server::start(&[]).await;
    let (_host, code) = server.host().await;
    let page = async |path: &str, chosen: &str, accepted: &str| {
        let request =
            http().get(format!("{}{path}", server.url)).header("accept-language", accepted);
        let request = request.header("cookie", format!("kickabout_lang={chosen}"));
        request.send().await.unwrap().text().await.unwrap()
    };
    for (path, chosen, accepted, root) in [
        ("/", "", "", r#""en" dir="ltr""#),
        ("/", "", "pl-PL,pl;q=0.9,en;q=0.8", r#""pl" dir="ltr""#),
        ("/", "", "ja, en;q=0.2, AR-eg;q=0.5", r#""ar" dir="rtl""#),
        ("/", "", "de;q=0, ja", r#""en" dir="ltr""#),
        ("/", "fr", "de", r#""fr" dir="ltr""#),
        ("/?lang=ES_mx", "fr", "de", r#""es" dir="ltr""#),
        ("/?lang=%22%3E", "", "de", r#""de" dir="ltr""#),
        ("/admin?lang=ar", "ar", "ar", r#""en" dir="ltr""#),
    ] {
        let html = page(path, chosen, accepted).await;
        assert!(html.contains(&format!("<html lang={root}>")), "{path} {accepted}: {html}");
    }
    let invitation = page(&format!("/r/{code}"), "", "de").await;
    assert!(invitation.contains("Volleyball") && invitation.contains("Ohne Konto"), "{invitation}");
}
