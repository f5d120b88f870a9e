//! Which player a request comes from, and the cookie that outlasts a browser's script storage.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse};
use kickabout_core::PlayerId;
use kickabout_core::identity::Token;
use kickabout_protocol::Refusal;

use super::App;
use super::error::HttpError;
use super::proxy::Visitor;
use super::request::{bearer, cookie};

const COOKIE: &str = "kickabout_player";
/// Tells the page's script that the other is there.
const MARKER: &str = "kickabout_known";
/// The longest that browsers keep one.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

impl App {
    /// For anything that acts: another site's page cannot set this header.
    pub(super) fn bearer_token(&self, headers: &HeaderMap) -> Option<Token> {
        self.token_key.read(str::from_utf8(bearer(headers)?).ok()?)
    }

    /// Only where the request's origin is checked, or where another site could not read the answer.
    pub(super) fn cookie_token(&self, headers: &HeaderMap) -> Option<Token> {
        self.token_key.read(cookie(headers, COOKIE)?)
    }

    pub(super) fn cookie(
        &self,
        token: &Token,
        visitor: &Visitor,
    ) -> AppendHeaders<[(HeaderName, String); 2]> {
        let secure = if visitor.secure == Some(true) { "; Secure" } else { "" };
        let path = self.site.base_path.or_root();
        let terms = format!("Max-Age={COOKIE_SECONDS}; Path={path}{secure}");
        let lines = [
            format!("{COOKIE}={}; HttpOnly; SameSite=Strict; {terms}", token.reveal()),
            format!("{MARKER}=1; SameSite=Lax; {terms}"),
        ];
        AppendHeaders(lines.map(|line| (header::SET_COOKIE, line)))
    }
}

/// The player who asks to read their own things.
pub struct Reader(pub Option<PlayerId>);

impl FromRequestParts<Arc<App>> for Reader {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Reader, Infallible> {
        let token = match Visitor::from_request_parts(parts, app).await?.user {
            Some(user) => return Ok(Reader(Some(user.person.id))),
            None if bearer(&parts.headers).is_some() => app.bearer_token(&parts.headers),
            None => app.cookie_token(&parts.headers),
        };
        Ok(Reader(token.map(|token| token.player())))
    }
}

pub async fn remember(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Result<impl IntoResponse, HttpError> {
    let token = app.bearer_token(&headers).ok_or_else(Refusal::no_player_token)?;
    Ok((StatusCode::NO_CONTENT, app.cookie(&token, &visitor)))
}
