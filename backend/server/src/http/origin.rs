//! Keeps other sites' pages from using a visitor's browser against this server.

use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use kickabout_protocol::ErrorCode;

use super::error::HttpError;

/// A request with no `Origin` comes from a script, and passes.
pub async fn require_own(request: Request, next: Next) -> Result<Response, HttpError> {
    let headers = request.headers();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    if text(header::ORIGIN)
        .is_some_and(|origin| !is_own(origin, text(header::HOST).unwrap_or_default()))
    {
        let message =
            "Only this server's own page may connect. A proxy must pass the Host header on.";
        return Err(ErrorCode::BadOrigin.because(message).into());
    }
    Ok(next.run(request).await)
}

/// The scheme is not compared, since TLS may end at a proxy.
fn is_own(origin: &str, host: &str) -> bool {
    let (authority, usual_port) = match origin.split_once("://") {
        Some(("http", authority)) => (authority, ":80"),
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
        assert!(is_own("https://play.example:8443", "Play.Example:8443"));
        assert!(is_own("https://play.example", "play.example:443"));
        assert!(is_own("http://[::1]:9001", "[::1]:9001"));
        assert!(!is_own("https://play.example:8444", "play.example:8443"));
        assert!(!is_own("https://play.example.evil.example", "play.example"));
        assert!(!is_own("null", "play.example"));
    }
}
