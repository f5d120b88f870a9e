//! Acting on live rooms and players.

use std::sync::Arc;

use utoipa_axum::router::OpenApiRouter;

use crate::http::App;

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
}
