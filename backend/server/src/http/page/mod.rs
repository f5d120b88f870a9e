//! The embedded page.

mod files;
mod head;
mod language;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use kickabout_game::Game;
use tower_http::compression::CompressionLayer;

pub use self::language::Languages;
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

pub fn router() -> Router<Arc<App>> {
    PAGE_ROUTES
        .iter()
        .fold(Router::new(), |router, path| router.route(path, get(index)))
        .layer(CompressionLayer::new())
        .route("/sign-in", get(signed_in))
        .route("/sign-in/admin", get(signed_in))
        .fallback(files::serve)
}

/// The proxy asks for a sign-in at this address, and lets the request through once there is one.
async fn signed_in(State(app): State<Arc<App>>, uri: Uri) -> Redirect {
    let next = uri.path().strip_prefix("/sign-in/").unwrap_or_default();
    Redirect::to(&format!("{}/{next}", app.site.base_path))
}

async fn index(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response, HttpError> {
    let forwarded = ["x-forwarded-for", "forwarded"].iter().any(|&name| request.contains_key(name));
    let lan = head::lan(&visitor, forwarded, app.listening, head::own_address);
    let language = app.languages.choose(&uri, &request);
    let root =
        format!(r#"<html lang="{}" dir="{}">"#, language.tag, language.say("language-direction"));
    let tags = [
        head::preview(invited_to(&app, &visitor, &uri).await, &app.site, &visitor, &language),
        head::words(&app.site, &language),
        head::site(&app, &visitor, lan),
        head::games(&app),
    ];
    let plain = kickabout_page::asset("index.html").and_then(|it| files::unpack(it).ok());
    let html = String::from_utf8_lossy(&plain.ok_or_else(not_found)?)
        // The page's files are named relative to its root, and it is served at many depths.
        .replace("=\"./", &format!("=\"{}/", app.site.base_path))
        .replacen(r#"<html lang="en">"#, &root, 1)
        .replacen("</body>", &head::no_script(&language), 1)
        .replacen("<title>Kickabout</title>", &tags.concat(), 1);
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
