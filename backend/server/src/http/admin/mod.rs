//! The admin API, behind its roles. Routes' paths are written relative to `PREFIX`.

mod access;
mod clubs;
mod figures;
mod live;
mod log;
mod matches;
mod plots;
mod tokens;

use std::sync::Arc;

use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, Router};
use utoipa::openapi::security::{
    ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityRequirement, SecurityScheme,
};
use utoipa::openapi::{Info, OpenApi, Paths};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::access::require_role;
use super::error::not_found;
use super::request::{TOKEN_HEADER, refuse_nul};
use super::{App, origin};

pub const PREFIX: &str = "/api/admin";

pub fn router(app: Arc<App>) -> Router<Arc<App>> {
    let (router, routes) = OpenApiRouter::new()
        .merge(matches::router())
        .merge(figures::router())
        .merge(plots::router())
        .merge(live::router())
        .merge(clubs::router())
        .merge(tokens::router())
        .merge(log::router())
        .routes(routes!(description))
        .split_for_parts();
    router
        .fallback(async || not_found())
        .layer(Extension(Arc::new(describe(routes))))
        .layer(from_fn(refuse_nul))
        .layer(from_fn_with_state(app.clone(), require_role))
        // A browser that the proxy has signed in needs no token, and another site could use it.
        .layer(from_fn_with_state(app, origin::require_own))
}

fn describe(routes: OpenApi) -> OpenApi {
    let mut info = Info::new("Kickabout admin API", env!("CARGO_PKG_VERSION"));
    info.description =
        Some("Every route answers 401 without a token, and 403 to a role that is too low. Errors are JSON {code, message}.".into());
    let mut api = OpenApi::new(info, Paths::new()).nest(PREFIX, routes);
    let schemes = [
        ("admin_token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer))),
        ("token_header", SecurityScheme::ApiKey(ApiKey::Header(ApiKeyValue::new(TOKEN_HEADER)))),
    ];
    api.security = Some(schemes.iter().map(|it| SecurityRequirement::new(it.0, [""; 0])).collect());
    api.components.get_or_insert_default().add_security_schemes_from_iter(schemes);
    api
}

/// This description
#[utoipa::path(get, path = "/openapi.json", responses((status = 200, description = "OpenAPI", body = Object)))]
async fn description(Extension(api): Extension<Arc<OpenApi>>) -> Response {
    Json(&*api).into_response()
}
