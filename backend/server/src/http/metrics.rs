//! `/metrics`, for Prometheus.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;

use super::App;
use super::error::HttpError;
use crate::telemetry::METRICS;

/// It asks for no token: on the public listener, the caller adds that.
pub fn router() -> Router<Arc<App>> {
    Router::new().route("/metrics", get(render))
}

async fn render(State(app): State<Arc<App>>) -> Result<impl IntoResponse, HttpError> {
    let text = METRICS.render(&app.runner.gauges().await?, app.writer.lag());
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text))
}
