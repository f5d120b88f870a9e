//! Making and revoking named tokens.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::{Extension, Json};
use kickabout_core::text::{self, MAX_NAME_CHARACTERS};
use kickabout_protocol::Refusal;
use kickabout_store::{Act, NamedToken, Role};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::access::{Actor, OPERATOR};
use super::log::{Done, Logged};
use crate::http::App;
use crate::http::error::HttpError;
use crate::http::request::{Id, read_json};

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(me)).routes(routes!(tokens, make)).routes(routes!(revoke))
}

/// Who is asking, and their role
#[utoipa::path(get, path = "/me", responses((status = OK, description = "The asker", body = Actor)))]
async fn me(Extension(actor): Extension<Actor>) -> Json<Actor> {
    Json(actor)
}

#[derive(Serialize, ToSchema)]
struct Tokens {
    tokens: Vec<NamedToken>,
}

/// The named tokens
#[utoipa::path(get, path = "/tokens", responses((status = OK, description = "The oldest first", body = Tokens)))]
async fn tokens(State(app): State<Arc<App>>) -> Result<Json<Tokens>, HttpError> {
    Ok(Json(Tokens { tokens: app.store.tokens().await? }))
}

#[derive(Deserialize, ToSchema)]
struct NewToken {
    name: String,
    #[schema(value_type = Role)]
    role: String,
}

#[derive(Serialize, ToSchema)]
struct MadeToken {
    name: String,
    token: String,
}

/// Make a token
#[utoipa::path(post, path = "/tokens", operation_id = "make_token", request_body = NewToken, responses((status = OK, description = "The token, shown this once", body = MadeToken)))]
async fn make(
    logged: Logged,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<MadeToken>, HttpError> {
    let NewToken { name, role } = read_json(body)?;
    // A browser would take `..` out of the address that revokes it.
    let name = text::name(&name).ok().flatten().filter(|name| name.chars().any(|c| c != '.'));
    let name = name.ok_or_else(|| Refusal::bad_token_name(MAX_NAME_CHARACTERS))?;
    (text::fold(&name) != OPERATOR).then_some(()).ok_or_else(Refusal::token_name_taken)?;
    let role: Role = role.parse()?;
    let token = logged.app.store.make_token(&name, role).await??;
    logged.log(Act { kind: "make_token", target: &name, name: "", detail: role.name() }).await;
    Ok(Json(MadeToken { name, token }))
}

/// Revoke a token, on every pod at once
#[utoipa::path(delete, path = "/tokens/{name}", operation_id = "revoke_token", params(("name" = String, Path)), responses((status = NO_CONTENT, description = "It is revoked")))]
async fn revoke(logged: Logged, Id(name): Id) -> Done {
    logged.app.store.revoke_token(&name).await?.then_some(()).ok_or_else(Refusal::unknown_token)?;
    Ok(logged.log(Act { kind: "revoke_token", target: &name, ..Act::default() }).await)
}
