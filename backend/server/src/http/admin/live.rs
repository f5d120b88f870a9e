//! The admin routes that act on live rooms and players. Each act is logged.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection};
use axum::extract::{Path, State};
use kickabout_protocol::{LiveRoom, MAX_CHAT_CHARACTERS, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::log::{Done, Logged};
use crate::http::App;
use crate::http::error::HttpError;
use crate::http::request::{Id, read_json};
use kickabout_core::RoomCode;
use kickabout_core::shard::AdminAct;
use kickabout_core::{identity, text};
use kickabout_store::{Act, Ban, Traces};

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(rooms))
        .routes(routes!(close_room))
        .routes(routes!(remove_member))
        .routes(routes!(bans))
        .routes(routes!(ban, unban))
        .routes(routes!(announce))
        .routes(routes!(erase))
}

async fn live_rooms(app: &App) -> Result<Vec<LiveRoom>, Refusal> {
    let mut rooms = app.runner.list_rooms().await?;
    if let Some(cluster) = &app.cluster {
        let others = cluster.ask_others::<Vec<LiveRoom>>("rooms").await;
        rooms.extend(others.into_iter().flat_map(|(_, rooms)| rooms));
    }
    Ok(rooms)
}

/// Empty if it is not known. Ask before the act, which may take them out of their room.
async fn name_of(app: &App, player: &str) -> String {
    let rooms = live_rooms(app).await.unwrap_or_default();
    match rooms.into_iter().flat_map(|room| room.state.members).find(|it| it.player == player) {
        Some(member) => member.name,
        None => app.store.last_known_name(player).await.ok().flatten().unwrap_or_default(),
    }
}

fn require_player_id(id: &str) -> Result<(), Refusal> {
    identity::is_player_id(id).then_some(()).ok_or_else(Refusal::bad_player_id)
}

#[derive(Serialize, ToSchema)]
struct Rooms {
    /// Each has the fields of the `ROOM` message, and `tables` as in `EVENT`.
    #[schema(value_type = Vec<Object>)]
    rooms: Vec<LiveRoom>,
}

/// The rooms that are open
#[utoipa::path(get, path = "/rooms", responses((status = OK, description = "The open rooms", body = Rooms)))]
async fn rooms(State(app): State<Arc<App>>) -> Result<Json<Rooms>, HttpError> {
    let mut rooms = live_rooms(&app).await?;
    rooms.sort_by(|a, b| a.state.room.cmp(&b.state.room));
    Ok(Json(Rooms { rooms }))
}

/// Close a room; its matches are stored as abandoned
#[utoipa::path(delete, path = "/rooms/{code}", params(("code" = String, Path)), responses((status = NO_CONTENT, description = "The room is closed")))]
async fn close_room(logged: Logged, Id(code): Id) -> Done {
    let code: RoomCode = code.parse()?;
    let line = Act { kind: "close_room", target: &code.to_string(), ..Act::default() };
    logged.perform(AdminAct::CloseRoom(code), line).await
}

/// Remove a member from a room
#[utoipa::path(
    delete,
    path = "/rooms/{code}/members/{player}",
    params(("code" = String, Path), ("player" = String, Path)),
    responses((status = NO_CONTENT, description = "The member is removed"))
)]
async fn remove_member(
    logged: Logged,
    path: Result<Path<(String, String)>, PathRejection>,
) -> Done {
    let Path((code, player)) = path?;
    let code: RoomCode = code.parse()?;
    let name = name_of(&logged.app, &player).await;
    let line = Act { kind: "remove", target: &player, name: &name, detail: &code.to_string() };
    logged.perform(AdminAct::Remove(code, player.clone()), line).await
}

#[derive(Serialize, ToSchema)]
struct Bans {
    bans: Vec<Ban>,
}

/// The players who are banned
#[utoipa::path(get, path = "/bans", responses((status = OK, description = "Everyone who is banned", body = Bans)))]
async fn bans(State(app): State<Arc<App>>) -> Result<Json<Bans>, HttpError> {
    Ok(Json(Bans { bans: app.store.bans().await? }))
}

#[derive(Deserialize, ToSchema)]
struct NewBan {
    name: Option<String>,
    reason: Option<String>,
}

/// Ban a player, and remove them from every room; with no reason, an earlier one stays
#[utoipa::path(put, path = "/bans/{player}", params(("player" = String, Path)), request_body = NewBan, responses((status = NO_CONTENT, description = "The player is banned")))]
async fn ban(logged: Logged, Id(player): Id, body: Result<Bytes, BytesRejection>) -> Done {
    require_player_id(&player)?;
    let NewBan { name, reason } = read_json(body)?;
    let name = match text::name(&name.unwrap_or_default())? {
        Some(name) => name,
        None => name_of(&logged.app, &player).await,
    };
    let reason = reason.filter(|reason| !reason.trim().is_empty()).map(|it| text::chat(&it));
    let reason = reason.transpose().map_err(|_| Refusal::bad_reason(MAX_CHAT_CHARACTERS))?;
    let reason = reason.unwrap_or_default();
    logged.app.store.ban(&player, &name, &reason).await?;
    let line = Act { kind: "ban", target: &player, name: &name, detail: &reason };
    logged.perform(AdminAct::Ban(player.clone()), line).await
}

/// Lift a ban
#[utoipa::path(delete, path = "/bans/{player}", params(("player" = String, Path)), responses((status = NO_CONTENT, description = "The ban is lifted")))]
async fn unban(logged: Logged, Id(player): Id) -> Done {
    require_player_id(&player)?;
    let name = name_of(&logged.app, &player).await;
    if !logged.app.store.unban(&player).await? {
        return Err(Refusal::not_banned().into());
    }
    let line = Act { kind: "unban", target: &player, name: &name, detail: "" };
    logged.perform(AdminAct::Unban(player.clone()), line).await
}

#[derive(Deserialize, ToSchema)]
struct Announcement {
    text: String,
}

/// Show a line to everyone who is connected, and for ten minutes on the home page
#[utoipa::path(post, path = "/announcements", request_body = Announcement, responses((status = NO_CONTENT, description = "It is announced")))]
async fn announce(logged: Logged, body: Result<Bytes, BytesRejection>) -> Done {
    let text = text::chat(&read_json::<Announcement>(body)?.text)
        .map_err(|_| Refusal::bad_announcement(MAX_CHAT_CHARACTERS))?;
    let line = Act { kind: "announce", detail: &text, ..Act::default() };
    logged.perform(AdminAct::Announce(text.clone()), line).await
}

/// Erase a player's name and chat, in live rooms and in the database
#[utoipa::path(post, path = "/players/{id}/erase", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "The player is erased")))]
async fn erase(logged: Logged, Id(id): Id) -> Done {
    require_player_id(&id)?;
    let app = logged.app.clone();
    // Live rooms are erased even if the database is away.
    let ids = app.store.ids_of(&id).await.unwrap_or_else(|_| vec![id.clone()]);
    let mut traces = Vec::new();
    for id in ids {
        traces.push(app.store.traces_of(&id).await);
        // Rooms first, or they would write the name back.
        app.administer(AdminAct::Erase(id)).await?;
    }
    let done = logged.log(Act { kind: "erase", target: &id, ..Act::default() }).await;
    // In a task, so that it ends even if the request does not wait.
    let erased =
        tokio::spawn(erase_stored(app, traces.into_iter().collect::<Result<_, _>>()?)).await;
    erased.map_err(|_| Refusal::stopping())??;
    Ok(done)
}

async fn erase_stored(app: Arc<App>, traces: Vec<Traces>) -> kickabout_store::Result<()> {
    for traces in &traces {
        app.store.erase(traces).await?;
    }
    if app.store.is_sqlite()
        && let Err(error) = app.store.compact().await
    {
        tracing::warn!(%error, "a player is erased, but old bytes may stay in the file; erase them again");
    }
    Ok(())
}
