//! Refusals as HTTP responses: a status, and JSON `{code, message, cause, params}`.

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection, PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kickabout_protocol::{ErrorCode, MAX_CLIENT_FRAME_BYTES, Refusal};
use kickabout_transport::meters::refusals;

use kickabout_core::limits::Fixed;

pub struct HttpError(StatusCode, Refusal);

impl From<Refusal> for HttpError {
    fn from(refusal: Refusal) -> HttpError {
        let status = match refusal.code {
            ErrorCode::Unauthorized => StatusCode::UNAUTHORIZED,
            ErrorCode::BadToken
            | ErrorCode::BadOrigin
            | ErrorCode::NotAllowed
            | ErrorCode::NotMember => StatusCode::FORBIDDEN,
            ErrorCode::NotFound | ErrorCode::UnknownRoom => StatusCode::NOT_FOUND,
            ErrorCode::UdpOff => StatusCode::CONFLICT,
            ErrorCode::RateLimited | ErrorCode::TooMany => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::TooSlow => StatusCode::REQUEST_TIMEOUT,
            ErrorCode::Unavailable | ErrorCode::ServerFull => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        HttpError(status, refusal)
    }
}

impl From<kickabout_store::Error> for HttpError {
    fn from(error: kickabout_store::Error) -> HttpError {
        tracing::error!(%error, "a query failed");
        Refusal::database_silent().into()
    }
}

macro_rules! from_rejections {
    ($($rejection:ty),*) => {$(
        impl From<$rejection> for HttpError {
            fn from(rejection: $rejection) -> HttpError {
                HttpError(rejection.status(), Refusal::malformed_request(&rejection.body_text()))
            }
        }
    )*};
}
from_rejections!(BytesRejection, JsonRejection, PathRejection, QueryRejection);

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        self.1.limit.into_iter().for_each(|limit| refusals(limit).increment(1));
        let challenge =
            (self.0 == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        let retry =
            (self.0 == StatusCode::TOO_MANY_REQUESTS).then_some([(header::RETRY_AFTER, "2")]);
        // The rest of the body stays unread, so the connection ends. A proxy must not reuse it.
        let close = matches!(self.0, StatusCode::PAYLOAD_TOO_LARGE | StatusCode::REQUEST_TIMEOUT)
            .then_some([(header::CONNECTION, "close")]);
        (self.0, challenge, retry, close, Json(self.1)).into_response()
    }
}

pub fn not_found() -> HttpError {
    Refusal::not_found().into()
}

pub fn body_too_large() -> HttpError {
    let refusal = Fixed::Body.count(Refusal::body_too_large(MAX_CLIENT_FRAME_BYTES));
    HttpError(StatusCode::PAYLOAD_TOO_LARGE, refusal)
}

pub async fn wrong_method() -> HttpError {
    let refusal = Refusal::wrong_method();
    HttpError(StatusCode::METHOD_NOT_ALLOWED, refusal)
}
