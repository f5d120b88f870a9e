//! The admin API, behind its bearer token. Routes' paths are written relative to `PREFIX`.

mod clubs;
mod figures;
mod live;
mod matches;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, Router};
use kickabout_protocol::Refusal;
use subtle::ConstantTimeEq;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Info, OpenApi, Paths};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::error::{HttpError, not_found};
use super::proxy::Visitor;
use super::request::{bearer, refuse_nul};
use kickabout_core::limits::Limit;
use kickabout_transport::meters::Seldom;

pub const PREFIX: &str = "/api/admin";

pub fn router(app: Arc<App>) -> Router<Arc<App>> {
    let (router, routes) = OpenApiRouter::new()
        .merge(matches::router())
        .merge(figures::router())
        .merge(live::router())
        .merge(clubs::router())
        .routes(routes!(description))
        .split_for_parts();
    router
        .fallback(async || not_found())
        .layer(Extension(Arc::new(describe(routes))))
        .layer(from_fn(refuse_nul))
        .layer(from_fn_with_state(app, require_token))
}

fn describe(routes: OpenApi) -> OpenApi {
    let mut info = Info::new("Kickabout admin API", env!("CARGO_PKG_VERSION"));
    info.description =
        Some("Every route answers 401 without the token. Errors are JSON {code, message}.".into());
    let mut api = OpenApi::new(info, Paths::new()).nest(PREFIX, routes);
    let scheme = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("admin_token", scheme);
    api.security = Some(vec![SecurityRequirement::new("admin_token", [""; 0])]);
    api
}

/// This description
#[utoipa::path(get, path = "/openapi.json", responses((status = 200, description = "OpenAPI", body = Object)))]
async fn description(Extension(api): Extension<Arc<OpenApi>>) -> Response {
    Json(&*api).into_response()
}

pub async fn require_token(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Response {
    let right =
        bearer(request.headers()).map(|token| token.ct_eq(app.admin_token.as_bytes()).into());
    let attempt = |right: bool| {
        app.address(visitor.address).attempt(Limit::WrongTokens, !right, app.now_ms())
    };
    if let Some(Err(refusal)) = right.map(attempt) {
        return HttpError::from(refusal).into_response();
    }
    if right == Some(true) {
        return next.run(request).await;
    }
    static WARNING: Seldom = Seldom::every_minutes(1);
    if right.is_some() && WARNING.is_due() {
        tracing::warn!(client = %visitor.address, "refused a wrong admin token");
    }
    let refusal = Refusal::no_admin_token();
    HttpError::from(refusal).into_response()
}
