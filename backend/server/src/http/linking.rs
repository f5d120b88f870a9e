//! Making another device the same player, by a code that works once.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use kickabout_core::identity::generated_name;
use kickabout_core::limits::Limit;
use kickabout_core::shard::AdminAct;
use kickabout_core::{ALPHABET, Person, text};
use kickabout_game::Rng;
use kickabout_protocol::Refusal;
use kickabout_store::dates::now_ms;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::App;
use super::error::HttpError;
use super::proxy::Visitor;
use super::request::{bearer, read_json};

const CODE_LENGTH: usize = 8;
const CODE_SECONDS: i64 = 600;

type Body = Result<Bytes, BytesRejection>;

pub fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/me/link", post(make_code))
        .route("/api/link/preview", post(preview))
        .route("/api/link", post(link))
}

#[derive(Deserialize)]
struct Named {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Typed {
    code: String,
}

/// The same for any letter case, spaces or dashes.
fn hash(typed: &str) -> String {
    let code: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
    hex::encode(Sha256::digest(code.to_ascii_uppercase()))
}

async fn make_code(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Value>, HttpError> {
    let token = app.bearer_token(&headers).ok_or_else(Refusal::no_player_token)?;
    app.runner.may_link().await?;
    let name = text::name(&read_json::<Named>(body)?.name.unwrap_or_default())?;
    let name = name.unwrap_or_else(|| generated_name(&token.player()));
    let person = Person::new(token.player(), name);
    let mut rng = Rng::new(kickabout_store::system_entropy());
    let code: String =
        (0..CODE_LENGTH).filter_map(|_| rng.pick(ALPHABET).map(|&it| char::from(it))).collect();
    let now = now_ms();
    app.store.add_link_code(&hash(&code), &person, (now, now + CODE_SECONDS * 1000)).await?;
    Ok(Json(json!({"code": code, "expires_in_s": CODE_SECONDS})))
}

/// A wrong code counts as a room's does.
async fn look_up(app: &App, visitor: &Visitor, hash: &str) -> Result<Person, HttpError> {
    let found = app.store.link_code(hash, now_ms()).await?;
    app.address(visitor.address).attempt(Limit::WrongCodes, found.is_none(), app.now_ms())?;
    Ok(found.ok_or_else(Refusal::unknown_link_code)?)
}

async fn preview(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    body: Body,
) -> Result<Json<Value>, HttpError> {
    let Person { id, name, .. } =
        look_up(&app, &visitor, &hash(&read_json::<Typed>(body)?.code)).await?;
    Ok(Json(json!({"player": id, "name": name})))
}

async fn link(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, HttpError> {
    // A sign-in fixes the player, whatever the token.
    visitor.user.is_none().then_some(()).ok_or_else(Refusal::signed_in_already)?;
    let hash = hash(&read_json::<Typed>(body)?.code);
    let token =
        bearer(&headers).map(|_| app.bearer_token(&headers).ok_or_else(Refusal::no_player_token));
    let device = token.transpose()?.map(|token| token.player());
    look_up(&app, &visitor, &hash).await?;
    // In a task, so that rooms hear of it even if the request does not wait.
    let linked = tokio::spawn(join(app.clone(), hash, device)).await;
    let Person { id, name, .. } = linked.map_err(|_| Refusal::stopping())??;
    let token = app.token_key.token_for(&id);
    // Another site's form can post here, but cannot say that its body is JSON.
    let is_script = headers
        .get("content-type")
        .is_some_and(|it| it.as_bytes().starts_with(b"application/json"));
    let cookie = is_script.then(|| app.cookie(&token, &visitor));
    Ok((cookie, Json(json!({"player": id, "name": name, "token": token.reveal()}))))
}

async fn join(app: Arc<App>, hash: String, device: Option<String>) -> Result<Person, HttpError> {
    let linked = app.store.link(&hash, device.as_deref(), now_ms()).await?;
    let person = linked.ok_or_else(Refusal::unknown_link_code)?;
    if let Some(old) = device.filter(|old| *old != person.id) {
        app.administer(AdminAct::Merge(old, person.id.clone())).await?;
    }
    Ok(person)
}
