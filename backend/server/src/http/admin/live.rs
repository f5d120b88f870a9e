//! The admin routes that act on live rooms and players. Each act is logged.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use kickabout_protocol::{LiveRoom, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::App;
use crate::http::error::HttpError;
use crate::http::request::{Id, read_json};
use kickabout_core::RoomCode;
use kickabout_core::shard::AdminAct;
use kickabout_core::{identity, text};
use kickabout_store::{Ban, LoggedAct, Traces};

pub(super) type Done = Result<StatusCode, HttpError>;

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(rooms))
        .routes(routes!(close_room))
        .routes(routes!(remove_member))
        .routes(routes!(bans))
        .routes(routes!(ban, unban))
        .routes(routes!(announce))
        .routes(routes!(erase))
        .routes(routes!(acts))
}

async fn perform(app: &App, act: AdminAct, entry: [&str; 3]) -> Done {
    app.administer(act).await?;
    log(app, entry).await
}

/// The act has happened even if the database is away, so that is no failure.
pub(super) async fn log(app: &App, [name, target, detail]: [&str; 3]) -> Done {
    if let Err(error) = app.store.log_act(name, target, detail).await {
        tracing::warn!(%error, act = name, target, "an admin's act is missing from their log");
    }
    Ok(StatusCode::NO_CONTENT)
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
    let mut rooms = app.runner.list_rooms().await?;
    if let Some(cluster) = &app.cluster {
        let others = cluster.ask_others::<Vec<LiveRoom>>("rooms").await;
        rooms.extend(others.into_iter().flat_map(|(_, rooms)| rooms));
    }
    rooms.sort_by(|a, b| a.state.room.cmp(&b.state.room));
    Ok(Json(Rooms { rooms }))
}

/// Close a room; its matches are stored as abandoned
#[utoipa::path(delete, path = "/rooms/{code}", params(("code" = String, Path)), responses((status = NO_CONTENT, description = "The room is closed")))]
async fn close_room(State(app): State<Arc<App>>, Id(code): Id) -> Done {
    let code: RoomCode = code.parse()?;
    perform(&app, AdminAct::CloseRoom(code), ["close_room", &code.to_string(), ""]).await
}

/// Remove a member from a room
#[utoipa::path(
    delete,
    path = "/rooms/{code}/members/{player}",
    params(("code" = String, Path), ("player" = String, Path)),
    responses((status = NO_CONTENT, description = "The member is removed"))
)]
async fn remove_member(
    State(app): State<Arc<App>>,
    path: Result<Path<(String, String)>, PathRejection>,
) -> Done {
    let Path((code, player)) = path?;
    let code: RoomCode = code.parse()?;
    perform(&app, AdminAct::Remove(code, player.clone()), ["remove", &player, &code.to_string()])
        .await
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

/// Ban a player, and remove them from every room
#[utoipa::path(put, path = "/bans/{player}", params(("player" = String, Path)), request_body = NewBan, responses((status = NO_CONTENT, description = "The player is banned")))]
async fn ban(
    State(app): State<Arc<App>>,
    Id(player): Id,
    body: Result<Bytes, BytesRejection>,
) -> Done {
    require_player_id(&player)?;
    let NewBan { name, reason } = read_json(body)?;
    let name = text::name(&name.unwrap_or_default())?.unwrap_or_default();
    let reason =
        reason.filter(|reason| !reason.trim().is_empty()).map(|reason| text::chat(&reason));
    let reason = reason.transpose()?.unwrap_or_default();
    app.store.ban(&player, &name, &reason).await?;
    perform(&app, AdminAct::Ban(player.clone()), ["ban", &player, &reason]).await
}

/// Lift a ban
#[utoipa::path(delete, path = "/bans/{player}", params(("player" = String, Path)), responses((status = NO_CONTENT, description = "The ban is lifted")))]
async fn unban(State(app): State<Arc<App>>, Id(player): Id) -> Done {
    require_player_id(&player)?;
    if !app.store.unban(&player).await? {
        return Err(Refusal::not_banned().into());
    }
    perform(&app, AdminAct::Unban(player.clone()), ["unban", &player, ""]).await
}

#[derive(Deserialize, ToSchema)]
struct Announcement {
    text: String,
}

/// Show a line to everyone who is connected
#[utoipa::path(post, path = "/announcements", request_body = Announcement, responses((status = NO_CONTENT, description = "It is announced")))]
async fn announce(State(app): State<Arc<App>>, body: Result<Bytes, BytesRejection>) -> Done {
    let line = text::chat(&read_json::<Announcement>(body)?.text)?;
    perform(&app, AdminAct::Announce(line.clone()), ["announce", "", &line]).await
}

/// Erase a player's name and chat, in live rooms and in the database
#[utoipa::path(post, path = "/players/{id}/erase", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "The player is erased")))]
async fn erase(State(app): State<Arc<App>>, Id(id): Id) -> Done {
    require_player_id(&id)?;
    // Live rooms are erased even if the database is away.
    let ids = app.store.ids_of(&id).await.unwrap_or_else(|_| vec![id.clone()]);
    let mut traces = Vec::new();
    for id in ids {
        traces.push(app.store.traces_of(&id).await);
        // Rooms first, or they would write the name back.
        app.administer(AdminAct::Erase(id)).await?;
    }
    let done = log(&app, ["erase", &id, ""]).await?;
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

#[derive(Serialize, ToSchema)]
struct Acts {
    acts: Vec<LoggedAct>,
}

/// The newest 200 acts of admins
#[utoipa::path(get, path = "/log", responses((status = OK, description = "Admins' acts", body = Acts)))]
async fn acts(State(app): State<Arc<App>>) -> Result<Json<Acts>, HttpError> {
    Ok(Json(Acts { acts: app.store.logged_acts().await? }))
}
