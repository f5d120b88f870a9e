//! Who is asking, and whether their role allows it.

use std::sync::Arc;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, Method};
use axum::middleware::Next;
use axum::response::Response;
use kickabout_core::limits::Limit;
use kickabout_protocol::Refusal;
use kickabout_store::{NamedToken, Role};
use kickabout_transport::meters::Seldom;
use serde::Serialize;
use subtle::ConstantTimeEq;
use utoipa::ToSchema;

use super::PREFIX;
use crate::http::App;
use crate::http::error::HttpError;
use crate::http::proxy::Visitor;
use crate::http::request::bearer;
use crate::http::sign_in::User;

/// The actor who has the operator's own token.
pub const OPERATOR: &str = "admin token";

#[derive(Clone, Serialize, ToSchema)]
pub struct Actor {
    /// Of their token, or their login at the proxy.
    pub name: String,
    role: Role,
}

/// A write that is not listed takes an admin, so a new one is never left open.
fn role_needed(method: &Method, route: &str) -> Role {
    match route.strip_prefix(PREFIX).unwrap_or(route) {
        "/tokens" => Role::Admin,
        _ if method.is_safe() => Role::Viewer,
        "/rooms/{code}"
        | "/rooms/{code}/members/{player}"
        | "/bans/{player}"
        | "/announcements" => Role::Moderator,
        _ => Role::Admin,
    }
}

/// Routes find the `Actor` among the request's extensions.
pub async fn require_role(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    mut request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    let actor = match (bearer_of(&app, &visitor, request.headers()).await, visitor.user) {
        (Ok(Some(actor)), _) => actor,
        // The token may be the proxy's own.
        (_, Some(User { login, role: Some(role), .. })) => Actor { name: login, role },
        (Ok(None), Some(_)) if bearer(request.headers()).is_none() => Err(Refusal::no_role())?,
        (no_actor, _) => no_actor?.ok_or_else(Refusal::no_admin_token)?,
    };
    let route = request.extensions().get::<MatchedPath>().map_or("", MatchedPath::as_str);
    let needed = role_needed(request.method(), route);
    if actor.role < needed {
        return Err(Refusal::role_too_low(needed.name(), actor.role.name()).into());
    }
    request.extensions_mut().insert(actor);
    Ok(next.run(request).await)
}

async fn bearer_of(
    app: &App,
    visitor: &Visitor,
    headers: &HeaderMap,
) -> Result<Option<Actor>, HttpError> {
    let Some(token) = bearer(headers) else { return Ok(None) };
    let attempt =
        |wrong| app.address(visitor.address).attempt(Limit::WrongTokens, wrong, app.now_ms());
    // First, so that one who has guessed too often costs no query.
    attempt(false)?;
    let actor = if token.ct_eq(app.admin_token.as_bytes()).into() {
        Some(Actor { name: OPERATOR.into(), role: Role::Admin })
    } else {
        app.store.find_token(token).await?.map(|NamedToken { name, role, .. }| Actor { name, role })
    };
    attempt(actor.is_none())?;
    static WARNING: Seldom = Seldom::every_minutes(1);
    if actor.is_none() && WARNING.is_due() {
        tracing::warn!(client = %visitor.address, "refused a wrong admin token");
    }
    Ok(actor)
}
