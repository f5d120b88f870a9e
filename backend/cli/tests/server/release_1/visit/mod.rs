//! A whole visit: every message in each direction, every route, and the refusals.

mod limits;
mod lobby;
mod matches;
mod routes;
mod script;

use self::script::Visit;

#[tokio::test]
async fn a_visit_gets_the_same_frames_and_answers() {
    let mut visit = Visit::start("visit", &[]).await;
    routes::page(&mut visit).await;
    lobby::greetings(&mut visit).await;
    lobby::seats_and_chat(&mut visit).await;
    routes::signalling(&mut visit).await;
    let played = matches::football(&mut visit).await;
    routes::history(&mut visit, &played).await;
    matches::early_endings(&mut visit).await;
    lobby::settings(&mut visit).await;
    matches::volleyball(&mut visit).await;
    matches::bomber(&mut visit).await;
    lobby::departures(&mut visit).await;
    routes::moderation(&mut visit, &played).await;
    assert!(visit.server.terminate().await.success());
    visit.hears("Ada", "CLOSE").await;
    visit.recording.finish();
}
