//! Keeps other sites' pages from using a visitor's browser against this server.

use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use kickabout_protocol::Refusal;

use super::error::HttpError;
use super::proxy::Visitor;
use kickabout_transport::meters::Seldom;

/// A request with no `Origin` comes from a script, and passes.
pub async fn require_own(
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    let origin = request.headers().get(header::ORIGIN);
    if let Some(origin) = origin.map(|value| value.to_str().unwrap_or_default())
        && !is_own(origin, &visitor.host, visitor.secure)
    {
        let refusal = Refusal::bad_origin();
        static WARNING: Seldom = Seldom::every_minutes(1);
        if WARNING.is_due() {
            let Visitor { address, host, .. } = &visitor;
            tracing::warn!(client = %address, origin, host, "Refused a page of another origin. {refusal}");
        }
        return Err(refusal.into());
    }
    Ok(next.run(request).await)
}

/// A page on TLS always passes, since TLS may end further out than the last proxy knows.
fn is_own(origin: &str, host: &str, secure: Option<bool>) -> bool {
    let (authority, usual_port) = match origin.split_once("://") {
        Some(("http", authority)) if secure != Some(true) => (authority, ":80"),
        Some(("https", authority)) => (authority, ":443"),
        _ => return false,
    };
    authority.eq_ignore_ascii_case(host.strip_suffix(usual_port).unwrap_or(host))
}

#[cfg(test)]
mod tests {
    use super::is_own;

    #[test]
    fn only_the_same_host_and_port_pass() {
        assert!(is_own("https://play.example:8443", "Play.Example:8443", None));
        assert!(is_own("https://play.example", "play.example:443", None));
        assert!(is_own("http://[::1]:9001", "[::1]:9001", None));
        assert!(!is_own("https://play.example:8444", "play.example:8443", None));
        assert!(!is_own("https://play.example.evil.example", "play.example", None));
        assert!(!is_own("null", "play.example", None));
        assert!(!is_own("http://play.example", "play.example", Some(true)));
    }
}
