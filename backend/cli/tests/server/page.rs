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
