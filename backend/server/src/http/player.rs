//! Which player a request comes from, and the cookie that outlasts a browser's script storage.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse};
use kickabout_core::identity::Token;
use kickabout_protocol::Refusal;

use super::App;
use super::error::HttpError;
use super::proxy::Visitor;
use super::request::bearer;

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
        let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
        let mut pairs =
            lines.flat_map(|line| line.split(';')).filter_map(|it| it.trim().split_once('='));
        pairs.find(|&(name, _)| name == COOKIE).and_then(|(_, text)| self.token_key.read(text))
    }

    /// For reading one's own things.
    pub(super) fn reader(&self, headers: &HeaderMap) -> Option<Token> {
        if bearer(headers).is_some() {
            self.bearer_token(headers)
        } else {
            self.cookie_token(headers)
        }
    }
}

pub fn cookie(token: &Token, visitor: &Visitor) -> AppendHeaders<[(HeaderName, String); 2]> {
    let secure = if visitor.secure == Some(true) { "; Secure" } else { "" };
    let terms = format!("Max-Age={COOKIE_SECONDS}; Path=/{secure}");
    let lines = [
        format!("{COOKIE}={}; HttpOnly; SameSite=Strict; {terms}", token.reveal()),
        format!("{MARKER}=1; SameSite=Lax; {terms}"),
    ];
    AppendHeaders(lines.map(|line| (header::SET_COOKIE, line)))
}

pub async fn remember(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Result<impl IntoResponse, HttpError> {
    let token = app.bearer_token(&headers).ok_or_else(Refusal::no_player_token)?;
    Ok((StatusCode::NO_CONTENT, cookie(&token, &visitor)))
}
