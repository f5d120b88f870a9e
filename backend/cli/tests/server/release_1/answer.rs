//! An HTTP request from one line, and its response as a value.

use reqwest::{RequestBuilder, Response};
use serde_json::{Map, Value, json};

use crate::harness::{Server, http};

/// `line` is a method and a path, such as `GET /healthz`.
pub fn request(server: &Server, line: &str) -> RequestBuilder {
    let (method, path) = line.split_once(' ').unwrap();
    http().request(method.parse().unwrap(), format!("{}{path}", server.url))
}

/// `{status, headers, body}`.
pub async fn answer(request: RequestBuilder) -> Value {
    let response = request.send().await.unwrap();
    let (status, headers) = (response.status().as_u16(), headers(&response));
    // Not `text`, which may drop the CSV's byte order mark.
    let text = String::from_utf8_lossy(&response.bytes().await.unwrap()).into_owned();
    let kind = headers["content-type"].as_str().unwrap_or_default();
    let body = match kind.split(';').next().unwrap() {
        "application/json" => text.parse().unwrap(),
        "application/x-ndjson" => json_lines(&text),
        "text/csv" => text.split_inclusive('\n').collect(),
        _ => json!(text),
    };
    json!({"status": status, "headers": headers, "body": body})
}

pub fn json_lines(text: &str) -> Value {
    text.lines().map(|line| line.parse::<Value>().unwrap()).collect()
}

fn headers(response: &Response) -> Value {
    let mut headers = Map::new();
    for (name, value) in response.headers() {
        let value = value.to_str().unwrap();
        let value = match name.as_str() {
            "date" | "content-length" | "transfer-encoding" => continue,
            "allow" | "content-security-policy" | "permissions-policy" | "vary" => {
                value.split([',', ';']).map(str::trim).collect()
            }
            _ => json!(value),
        };
        headers.insert(name.to_string(), value);
    }
    headers.into()
}
