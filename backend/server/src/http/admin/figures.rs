//! Players and their records, leaderboards and the netcode comparison.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use kickabout_netcode::Flags;
use kickabout_protocol::Refusal;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::App;
use crate::http::error::HttpError;
use crate::http::request::{self, Filtered, Id, Params};
use kickabout_store::{FilterParams, PlayerRecord, Season, Side, Standing, Suggestion};

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(suggest_players))
        .routes(routes!(player_record))
        .routes(routes!(leaderboard))
        .routes(routes!(netcode))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Typed {
    /// An id, or parts of a name, in any order and with or without its accents.
    search: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Suggestions {
    players: Vec<Suggestion>,
}

/// Suggest players for what has been typed
#[utoipa::path(get, path = "/players", params(Typed), responses(
    (status = 200, description = "At most 10, the closest first", body = Suggestions),
))]
async fn suggest_players(
    State(app): State<Arc<App>>,
    Params(Typed { search }): Params<Typed>,
) -> Result<Json<Suggestions>, HttpError> {
    let players = match request::given(&search) {
        Some(typed) => app.store.suggest_players(typed).await?,
        None => Vec::new(),
    };
    Ok(Json(Suggestions { players }))
}

/// A player's record, by game and by opponent
#[utoipa::path(get, path = "/players/{id}", params(("id" = String, Path)), responses(
    (status = 200, description = "The record", body = PlayerRecord),
    (status = 404, description = "No stored match has this player"),
))]
async fn player_record(
    State(app): State<Arc<App>>,
    Id(id): Id,
) -> Result<Json<PlayerRecord>, HttpError> {
    Ok(Json(app.store.player_record(&id).await?.ok_or_else(Refusal::unknown_player)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Ranking {
    /// 50 by default, and 500 at most.
    #[param(value_type = Option<u32>)]
    limit: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Leaderboard {
    game: Option<String>,
    players: Vec<Standing>,
}

/// The people with the most wins; `bots=true` counts matches against bots too
#[utoipa::path(get, path = "/leaderboard", params(FilterParams, Ranking), responses(
    (status = 200, description = "The best first", body = Leaderboard),
    (status = 400, description = "A bad filter or limit"),
))]
async fn leaderboard(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
    Params(Ranking { limit }): Params<Ranking>,
) -> Result<Json<Leaderboard>, HttpError> {
    let filter = filter.with_bots_only_if_asked();
    let mut players = app.store.leaderboard(&filter, request::limit(&limit)?).await?;
    if let Some((code, game)) = filter.room().zip(filter.game.as_deref())
        && let Some(club) = app.store.membership(code, None).await?
    {
        let rated =
            app.store.standings(&Season { club: &club.id, number: club.season, game }).await?;
        for standing in &mut players {
            standing.rating = rated.iter().find(|it| it.player == standing.id).map(|it| it.rating);
        }
    }
    Ok(Json(Leaderboard { game: filter.game, players }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct FlagsOn {
    /// Exactly the flags that were on, such as `clock_sync,prediction`, or `none`.
    flags: Option<String>,
}

/// One side of a netcode comparison: a room, or a set of flags
#[utoipa::path(get, path = "/netcode", params(FlagsOn, FilterParams), responses(
    (status = 200, description = "Means over matches", body = Side),
    (status = 400, description = "A bad filter or flag, or neither `room` nor `flags`"),
))]
async fn netcode(
    State(app): State<Arc<App>>,
    Filtered(filter): Filtered,
    Params(on): Params<FlagsOn>,
) -> Result<Json<Side>, HttpError> {
    let flags = request::given(&on.flags).map(parse_flags).transpose()?;
    if flags.is_none() && filter.room().is_none() {
        return Err(Refusal::nothing_to_compare().into());
    }
    Ok(Json(app.store.netcode_side(&filter, flags).await?))
}

fn parse_flags(list: &str) -> Result<Flags, Refusal> {
    let list = list.to_ascii_lowercase();
    let mut names = list.split(',').map(str::trim).filter(|name| !matches!(*name, "" | "none"));
    names.try_fold(Flags::BASELINE, |flags, name| {
        let unknown = || Refusal::unknown_flag_filter(name, &Flags::NAMES.join(", "));
        flags.with(name, true).ok_or_else(unknown)
    })
}
