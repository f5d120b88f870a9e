//! What members may read of their clubs.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::routing::get;
use axum::{Json, Router};
use kickabout_protocol::Refusal;
use kickabout_store::{Membership, RatingHistory, Season};
use serde::Deserialize;
use serde_json::{Value, json};

use super::App;
use super::error::HttpError;
use super::player::Reader;
use super::request::{Id, Params, given};

type Pair = Result<Path<(String, String)>, PathRejection>;

pub fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/me/clubs", get(own_clubs))
        .route("/api/rooms/{code}/club", get(club))
        .route("/api/rooms/{code}/standings", get(standings))
        .route("/api/rooms/{code}/standings/{player}", get(history))
        .route("/api/rooms/{code}/changes/{match}", get(changes))
}

/// The answer is the same for a code of no club, so that none can be found by guessing.
async fn membership(app: &App, code: &str, reader: Reader) -> Result<Membership, HttpError> {
    let player = reader.0.ok_or_else(Refusal::members_token_needed)?;
    let found = app.store.membership(&code.trim().to_ascii_uppercase(), Some(&player)).await?;
    Ok(found.ok_or_else(Refusal::members_token_needed)?)
}

#[derive(Deserialize)]
struct Which {
    game: Option<String>,
    season: Option<String>,
}

impl Which {
    /// `games` are those that it may be of.
    fn season<'a>(&self, games: &'a [String], club: &'a Membership) -> Result<Season<'a>, Refusal> {
        let wanted = given(&self.game).unwrap_or_default();
        let game = games.iter().find(|game| game.eq_ignore_ascii_case(wanted));
        let game = game.ok_or_else(|| Refusal::unknown_game(&games.join(", ")))?;
        let number = given(&self.season).map_or(Some(club.season), |text| text.parse().ok());
        let number = number.filter(|number| (1..=club.season).contains(number));
        let number = number.ok_or_else(|| Refusal::bad_season(club.season))?;
        Ok(Season { club: &club.id, number, game })
    }
}

async fn own_clubs(State(app): State<Arc<App>>, reader: Reader) -> Result<Json<Value>, HttpError> {
    let player = reader.0.ok_or_else(Refusal::no_player_token)?;
    let clubs = app.store.clubs_of(&player).await?.into_iter();
    let clubs: Vec<_> = clubs.map(|club| json!({"room": club.room, "title": club.title})).collect();
    Ok(Json(json!({"clubs": clubs})))
}

async fn club(
    State(app): State<Arc<App>>,
    Id(code): Id,
    reader: Reader,
) -> Result<Json<Value>, HttpError> {
    let Membership { id, title, season, webhook_url } = membership(&app, &code, reader).await?;
    Ok(Json(json!({
        "title": title,
        "season": season,
        "members": app.store.club_members(&id).await?,
        "events": app.store.past_events(&id).await?,
        "webhook_url": webhook_url,
    })))
}

async fn standings(
    State(app): State<Arc<App>>,
    Id(code): Id,
    Params(which): Params<Which>,
    reader: Reader,
) -> Result<Json<Value>, HttpError> {
    let club = membership(&app, &code, reader).await?;
    let games = app.store.known_games(&app.games).await?;
    let season = which.season(&games, &club)?;
    Ok(Json(json!({
        "season": season.number,
        "players": app.store.standings(&season).await?,
        "games": app.store.rated_games(&club.id, season.number).await?,
    })))
}

async fn history(
    State(app): State<Arc<App>>,
    path: Pair,
    Params(which): Params<Which>,
    reader: Reader,
) -> Result<Json<RatingHistory>, HttpError> {
    let Path((code, player)) = path?;
    let club = membership(&app, &code, reader).await?;
    let games = app.store.known_games(&app.games).await?;
    Ok(Json(app.store.rating_history(&which.season(&games, &club)?, &player).await?))
}

async fn changes(
    State(app): State<Arc<App>>,
    path: Pair,
    reader: Reader,
) -> Result<Json<Value>, HttpError> {
    let Path((code, id)) = path?;
    let club = membership(&app, &code, reader).await?;
    let change =
        |(player, rating, change)| json!({"player": player, "rating": rating, "change": change});
    let changes: Vec<_> =
        app.store.rating_changes(&club.id, &id).await?.into_iter().map(change).collect();
    Ok(Json(json!({"changes": changes})))
}
