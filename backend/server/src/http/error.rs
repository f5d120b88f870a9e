//! Refusals as HTTP responses: a status, and JSON `{code, message}`.

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection, PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kickabout_protocol::{ErrorCode, MAX_CLIENT_FRAME_BYTES, Refusal};

use crate::limits::Fixed;

pub struct HttpError(StatusCode, Refusal);

impl From<Refusal> for HttpError {
    fn from(refusal: Refusal) -> HttpError {
        let status = match refusal.code {
            ErrorCode::Unauthorized => StatusCode::UNAUTHORIZED,
            ErrorCode::BadToken | ErrorCode::BadOrigin => StatusCode::FORBIDDEN,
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

impl From<sqlx::Error> for HttpError {
    fn from(error: sqlx::Error) -> HttpError {
        tracing::error!(%error, "a query failed");
        ErrorCode::Unavailable.because("The database did not answer. See the server's log.").into()
    }
}

macro_rules! from_rejections {
    ($($rejection:ty),*) => {$(
        impl From<$rejection> for HttpError {
            fn from(rejection: $rejection) -> HttpError {
                HttpError(rejection.status(), ErrorCode::BadRequest.because(rejection.body_text()))
            }
        }
    )*};
}
from_rejections!(BytesRejection, JsonRejection, PathRejection, QueryRejection);

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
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
    ErrorCode::NotFound.because("There is nothing at this address.").into()
}

pub fn body_too_large() -> HttpError {
    Fixed::Body.count();
    let message = format!("A body must come whole, with at most {MAX_CLIENT_FRAME_BYTES} bytes.");
    HttpError(StatusCode::PAYLOAD_TOO_LARGE, ErrorCode::BadRequest.because(message))
}

pub async fn wrong_method() -> HttpError {
    let refusal = ErrorCode::BadRequest.because("This address does not take that method.");
    HttpError(StatusCode::METHOD_NOT_ALLOWED, refusal)
}
