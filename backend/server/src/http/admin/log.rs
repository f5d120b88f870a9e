//! The log of who did what.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use kickabout_core::shard::AdminAct;
use kickabout_protocol::Refusal;
use kickabout_store::{Act, LoggedAct};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::access::Actor;
use crate::http::App;
use crate::http::error::HttpError;

pub type Done = Result<StatusCode, HttpError>;

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(acts))
}

/// What a route needs to act in someone's name.
pub struct Logged {
    pub app: Arc<App>,
    actor: String,
}

impl FromRequestParts<Arc<App>> for Logged {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Logged, HttpError> {
        let actor = parts.extensions.get::<Actor>().ok_or_else(Refusal::no_admin_token)?;
        Ok(Logged { app: app.clone(), actor: actor.name.clone() })
    }
}

impl Logged {
    pub async fn perform(&self, act: AdminAct, line: Act<'_>) -> Done {
        self.app.administer(act).await?;
        Ok(self.log(line).await)
    }

    /// The act has happened even if the database is away, so that is no failure.
    pub async fn log(&self, line: Act<'_>) -> StatusCode {
        if let Err(error) = self.app.store.log_act(&self.actor, line).await {
            let Act { kind, target, .. } = line;
            tracing::warn!(%error, act = kind, target, "an admin's act is missing from their log");
        }
        StatusCode::NO_CONTENT
    }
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
