//! The embedded page.

mod files;
mod head;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use kickabout_game::Game;

use super::App;
use super::error::{HttpError, not_found};
use super::proxy::Visitor;

/// The page itself tells these apart.
const PAGE_ROUTES: [&str; 23] = [
    "/",
    "/admin",
    "/admin/",
    "/event/{id}",
    "/event/{id}/",
    "/event/{id}/{*rest}",
    "/lab",
    "/lab/",
    "/r/{code}",
    "/r/{code}/",
    "/r/{code}/{*rest}",
    "/link",
    "/link/",
    "/link/{code}",
    "/link/{code}/",
    "/pad/{code}",
    "/pad/{code}/",
    "/play/{game}",
    "/play/{game}/",
    "/replay/{id}",
    "/replay/{id}/",
    "/tv/{code}",
    "/tv/{code}/",
];

/// The address of the server's own listener.
#[derive(Clone, Copy)]
pub struct Listening(pub SocketAddr);

pub fn router() -> Router<Arc<App>> {
    PAGE_ROUTES
        .iter()
        .fold(Router::new(), |router, path| router.route(path, get(index)))
        .fallback(files::serve)
}

async fn index(
    State(app): State<Arc<App>>,
    Extension(Listening(listening)): Extension<Listening>,
    visitor: Visitor,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response, HttpError> {
    let mut tags = head::preview(invited_to(&app, &visitor, &uri).await, &visitor);
    tags += &head::games(&app.games, app.is_watched);
    let forwarded = ["x-forwarded-for", "forwarded"].iter().any(|&name| request.contains_key(name));
    tags.extend(head::lan(&visitor, forwarded, listening, head::own_address));
    let plain = kickabout_page::asset("index.html").and_then(|it| files::unpack(it).ok());
    let plain = plain.ok_or_else(not_found)?;
    let html = String::from_utf8_lossy(&plain).replacen("</head>", &(tags + "</head>"), 1);
    Ok(([(header::CACHE_CONTROL, "private, no-cache")], Html(html)).into_response())
}

/// The game of the room that an invite names. A wrong code counts as it does in `JOIN_ROOM`.
async fn invited_to(app: &App, visitor: &Visitor, uri: &Uri) -> Option<Game> {
    let code = uri.path().strip_prefix("/r/")?.split('/').next()?.parse().ok()?;
    let asker = app.address(visitor.address);
    if let Some(cluster) = &app.cluster
        && let Some(_guess) = asker.reserve_guess(app.now_ms())
        && let Some(game) = cluster.game_of(code).await
    {
        return app.games.find(&game);
    }
    app.runner.ask(code, move |shard, now| shard.game_of(code, &asker, now)).await.ok()?
}
