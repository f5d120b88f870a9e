//! The embedded page.

use std::io::Read;

use axum::Router;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::error::{HttpError, not_found};

/// The page itself tells these apart.
const PAGE_ROUTES: [&str; 11] = [
    "/",
    "/admin",
    "/admin/",
    "/lab",
    "/lab/",
    "/r/{code}",
    "/r/{code}/",
    "/play/{game}",
    "/play/{game}/",
    "/replay/{id}",
    "/replay/{id}/",
];

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let index = get(async |headers: HeaderMap| serve("index.html", &headers));
    let file =
        async |uri: Uri, headers: HeaderMap| serve(uri.path().trim_start_matches('/'), &headers);
    PAGE_ROUTES
        .iter()
        .fold(Router::new(), |router, path| router.route(path, index.clone()))
        .fallback(file)
}

fn serve(path: &str, request: &HeaderMap) -> Result<Response, HttpError> {
    let asset = kickabout_page::asset(path).ok_or_else(not_found)?;
    // The names under assets/ hold a hash of their content.
    let caching = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    let accepted = request.get(header::ACCEPT_ENCODING).map(HeaderValue::to_str);
    if matches!(accepted, Some(Ok(encodings)) if encodings.contains("gzip")) {
        return Ok((headers, [(header::CONTENT_ENCODING, "gzip")], asset.gzip).into_response());
    }
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(asset.gzip).read_to_end(&mut plain).map_err(|_| not_found())?;
    Ok((headers, plain).into_response())
}
