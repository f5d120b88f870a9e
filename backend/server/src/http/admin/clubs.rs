//! Listing and deleting clubs.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use kickabout_core::RoomCode;
use kickabout_core::shard::AdminAct;
use kickabout_protocol::{ErrorCode, Refusal};
use kickabout_store::{Act, ClubSummary};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::log::{Done, Logged};
use super::matches::Paging;
use crate::http::App;
use crate::http::error::HttpError;
use crate::http::request::{self, Id, Params};

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(list_clubs)).routes(routes!(delete_club))
}

#[derive(Serialize, ToSchema)]
struct Clubs {
    clubs: Vec<ClubSummary>,
    /// Null on the last page.
    #[schema(required)]
    next: Option<String>,
}

/// Clubs, by their codes
#[utoipa::path(get, path = "/clubs", params(Paging), responses((status = OK, description = "The clubs", body = Clubs)))]
async fn list_clubs(
    State(app): State<Arc<App>>,
    Params(paging): Params<Paging>,
) -> Result<Json<Clubs>, HttpError> {
    let (after, limit) =
        (request::given(&paging.cursor).unwrap_or(""), request::limit(&paging.limit)?);
    app.writer.catch_up().await;
    let mut clubs = app.store.clubs(after, limit + 1).await?;
    let has_more = !clubs.split_off(clubs.len().min(limit as usize)).is_empty();
    let next = clubs.last().filter(|_| has_more).map(|club| club.room.clone());
    Ok(Json(Clubs { clubs, next }))
}

/// Delete a club with its standings; its matches stay
#[utoipa::path(delete, path = "/clubs/{code}", params(("code" = String, Path)), responses((status = NO_CONTENT, description = "The club is deleted")))]
async fn delete_club(logged: Logged, Id(code): Id) -> Done {
    let (app, code) = (&logged.app, code.parse::<RoomCode>()?);
    app.writer.catch_up().await;
    app.store.membership(&code.to_string(), None).await?.ok_or_else(Refusal::unknown_club)?;
    // Its room first, or that would save it again; and last, in case someone has woken it meanwhile.
    close(app, code).await?;
    app.store.delete_club(code).await?;
    close(app, code).await?;
    Ok(logged.log(Act { kind: "delete_club", target: &code.to_string(), ..Act::default() }).await)
}

async fn close(app: &App, code: RoomCode) -> Result<(), Refusal> {
    match app.administer(AdminAct::DeleteClub(code)).await {
        Err(refusal) if refusal.code == ErrorCode::UnknownRoom => Ok(()),
        outcome => outcome,
    }
}
