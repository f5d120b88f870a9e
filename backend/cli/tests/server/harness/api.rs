//! Requests to a server's HTTP routes.

use kickabout_protocol::{ErrorCode, Refusal};
use reqwest::{Method, RequestBuilder, Response};
use serde_json::Value;

use super::{ADMIN_TOKEN, PATIENCE, Server, eventually};

pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap()
}

impl Server {
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        http().request(method, format!("{}{path}", self.url))
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.request(Method::GET, path)
    }

    pub fn post(&self, path: &str) -> RequestBuilder {
        self.request(Method::POST, path)
    }

    /// With the admin token. `route` follows `/api/admin/`.
    pub fn admin(&self, method: Method, route: &str) -> RequestBuilder {
        self.request(method, &format!("/api/admin/{route}")).bearer_auth(ADMIN_TOKEN)
    }

    pub async fn admin_get(&self, route: &str) -> Response {
        self.admin(Method::GET, route).send().await.unwrap()
    }

    pub async fn admin_json(&self, route: &str) -> Value {
        json_of(self.admin(Method::GET, route)).await
    }

    /// On a busy machine a result can be announced before it is stored.
    pub async fn until_stored(&self, id: &str) {
        eventually(async || self.admin_get(&format!("matches/{id}")).await.status() == 200).await;
    }
}

/// The body of a request that must get a 200.
pub async fn json_of(request: RequestBuilder) -> Value {
    let response = request.send().await.unwrap();
    assert_eq!(response.status(), 200, "{}", response.url());
    response.json().await.unwrap()
}

/// The status, and the body if it is JSON.
pub async fn answer(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap_or_default())
}

/// The code of a 4xx, which must come as JSON with a message.
pub async fn refusal(response: Response) -> ErrorCode {
    assert!(response.status().is_client_error(), "{}", response.status());
    let Refusal { code, message, .. } = response.json().await.unwrap();
    assert!(!message.is_empty());
    code
}
