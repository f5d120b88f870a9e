//! What every request passes through: tracing, headers, a net for panics, and the body's limits.

use std::error::Error;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use kickabout_core::limits::{Limit, Limits};
use kickabout_protocol::{MAX_CLIENT_FRAME_BYTES, Refusal};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::limit::RequestBodyLimitLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::{RequestBodyDeadlineLayer, TimeoutError};
use tower_http::trace::TraceLayer;

use super::error::{HttpError, body_too_large};

macro_rules! policy {
    ($($more:literal)?) => {
        concat!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
             base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
            $($more)?
        )
    };
}

/// With the policy, they tell a browser what the page may do.
const GUARDS: [(&str, &str); 4] = [
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // A room's address lets anyone in. With `no-referrer`, a POST may carry `Origin: null`.
    ("referrer-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=(), payment=()"),
];

/// Stands for no time limit.
const A_YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

pub fn around<S: Clone + Send + Sync + 'static>(
    routes: Router<S>,
    limits: &Limits,
    webtransport: bool,
) -> Router<S> {
    // The route and not the path, which may hold a room's code.
    let span = |request: &Request| {
        let route = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
        tracing::debug_span!("request", method = %request.method(), route)
    };
    let routes = routes
        .layer(from_fn_with_state(*limits, read_body))
        // The time is for the whole body. A time for each piece would let it trickle for ever.
        .layer(RequestBodyDeadlineLayer::new(
            limits.duration(Limit::RequestSeconds).unwrap_or(A_YEAR),
        ))
        .layer(RequestBodyLimitLayer::new(MAX_CLIENT_FRAME_BYTES))
        .layer(map_response(explain_too_large))
        .layer(CatchPanicLayer::custom(|_| {
            HttpError::from(Refusal::request_failed()).into_response()
        }));
    // A ticket names the address of whichever pod has the room.
    let policy = if webtransport { policy!("; connect-src 'self' https:") } else { policy!() };
    let policy = HeaderValue::from_static(policy);
    let routes = routes.layer(SetResponseHeaderLayer::overriding(CONTENT_SECURITY_POLICY, policy));
    // A failure is logged where its cause is known.
    with_headers(routes).layer(TraceLayer::new_for_http().make_span_with(span).on_failure(()))
}

pub fn with_headers<S: Clone + Send + Sync + 'static>(routes: Router<S>) -> Router<S> {
    let no_store = HeaderValue::from_static("no-store");
    let routes = routes.layer(SetResponseHeaderLayer::if_not_present(CACHE_CONTROL, no_store));
    let policy = HeaderValue::from_static(policy!());
    let routes =
        routes.layer(SetResponseHeaderLayer::if_not_present(CONTENT_SECURITY_POLICY, policy));
    GUARDS.into_iter().fold(routes, |routes, (name, value)| {
        let (name, value) = (HeaderName::from_static(name), HeaderValue::from_static(value));
        routes.layer(SetResponseHeaderLayer::overriding(name, value))
    })
}

/// So that the limits hold on routes that would not read it, too.
async fn read_body(State(limits): State<Limits>, request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let is_late = |error: &axum::Error| {
        std::iter::successors(error.source(), |&cause| cause.source())
            .any(<dyn Error>::is::<TimeoutError>)
    };
    match to_bytes(body, usize::MAX).await {
        Ok(body) => next.run(Request::from_parts(parts, Body::from(body))).await,
        Err(error) if is_late(&error) => {
            HttpError::from(limits.refuse(Limit::RequestSeconds)).into_response()
        }
        Err(_) => StatusCode::PAYLOAD_TOO_LARGE.into_response(),
    }
}

async fn explain_too_large(response: Response) -> Response {
    match response.status() {
        StatusCode::PAYLOAD_TOO_LARGE => body_too_large().into_response(),
        _ => response,
    }
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use hyper::service::Service;
    use hyper_util::service::TowerToHyperService;

    use super::*;

    #[tokio::test]
    async fn a_route_that_panics_gives_a_refusal_with_the_usual_headers() {
        let routes = Router::new().route("/", get(async || -> &str { panic!("planted") }));
        let service = TowerToHyperService::new(around(routes, &Limits::default(), false));
        let response = service.call(Request::new(Body::empty())).await.unwrap();
        assert_eq!(response.status(), StatusCode::SERVICE_UNAVAILABLE);
        assert_eq!(response.headers()["x-frame-options"], "DENY");
        let body = to_bytes(response.into_body(), 1000).await.unwrap();
        assert_eq!(serde_json::from_slice::<Refusal>(&body).unwrap(), Refusal::request_failed());
    }
}
