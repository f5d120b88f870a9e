//! The rooms that anyone may join.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use kickabout_core::shard::MAX_LISTED_ROOMS;
use kickabout_protocol::OpenRooms;

use super::App;
use super::error::HttpError;

pub async fn list(State(app): State<Arc<App>>) -> Result<Json<OpenRooms>, HttpError> {
    let mut list = app.runner.open_rooms().await?;
    if let Some(cluster) = app.cluster.as_ref().filter(|_| list.quick_play) {
        let others = cluster.ask_others::<OpenRooms>("open-rooms").await;
        list.rooms.extend(others.into_iter().flat_map(|(_, list)| list.rooms));
    }
    list.rooms.sort_by_key(|room| (room.free_seats == 0, room.game.clone(), room.room.clone()));
    list.rooms.truncate(MAX_LISTED_ROOMS);
    Ok(Json(list))
}
