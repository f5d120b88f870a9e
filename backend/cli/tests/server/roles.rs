//! Roles, named tokens, and who the log says did what.

use reqwest::RequestBuilder;
use serde_json::{Value, json};

use crate::harness::{ADMIN_TOKEN, Kind, Server, answer, fresh_postgres_url, on_each_database};
use crate::pods::start_pods;
use crate::sign_in::SIGN_IN;

const ROLES: [&str; 3] = ["viewer", "moderator", "admin"];
/// Every route that a viewer may not use. A new write fails the test until it is given a line.
const BEYOND_READING: [(&str, &str); 10] = [
    ("DELETE /rooms/{code}", "moderator"),
    ("DELETE /rooms/{code}/members/{player}", "moderator"),
    ("PUT /bans/{player}", "moderator"),
    ("DELETE /bans/{player}", "moderator"),
    ("POST /announcements", "moderator"),
    ("POST /players/{id}/erase", "admin"),
    ("DELETE /clubs/{code}", "admin"),
    ("GET /tokens", "admin"),
    ("POST /tokens", "admin"),
    ("DELETE /tokens/{name}", "admin"),
];

/// `line` is a method and a path under the admin API.
fn request(server: &Server, line: &str) -> RequestBuilder {
    let (method, path) = line.split_once(' ').unwrap();
    server.request(method.parse().unwrap(), &format!("/api/admin{path}"))
}

async fn call(server: &Server, token: &str, line: &str, body: Value) -> (u16, Value) {
    answer(request(server, line).bearer_auth(token).json(&body)).await
}

async fn make_token(server: &Server, name: &str, role: &str) -> String {
    let (status, made) =
        call(server, ADMIN_TOKEN, "POST /tokens", json!({"name": name, "role": role})).await;
    assert_eq!(status, 200, "{made}");
    made["token"].as_str().unwrap().into()
}

#[tokio::test]
async fn every_route_takes_its_role_and_no_lower_one() {
    let server = Server::start(SIGN_IN).await;
    let (_, api) = call(&server, ADMIN_TOKEN, "GET /openapi.json", json!({})).await;
    let mut routes = Vec::new();
    for (path, methods) in api["paths"].as_object().unwrap() {
        let path = path.strip_prefix("/api/admin").unwrap();
        let methods = methods.as_object().unwrap().keys();
        routes.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }
    assert!(BEYOND_READING.iter().all(|(listed, _)| routes.iter().any(|it| it == listed)));
    let mut tokens = Vec::new();
    for role in ROLES {
        tokens.push(make_token(&server, role, role).await);
    }
    for route in &routes {
        let listed = BEYOND_READING.iter().find(|(listed, _)| listed == route).map(|it| it.1);
        let needed = listed.or(route.starts_with("GET ").then_some("viewer"));
        let needed = needed.unwrap_or_else(|| panic!("which role does {route} take?"));
        let needed = ROLES.iter().position(|&role| role == needed).unwrap();
        let ask = || request(&server, &route.replace(['{', '}'], ""));
        let user = |groups: &str| ask().header("remote-user", "mo").header("remote-groups", groups);
        assert_eq!(answer(ask()).await.0, 401, "{route}");
        assert_eq!(answer(user("players")).await.0, 403, "{route}");
        for (rank, role) in ROLES.iter().enumerate() {
            for asking in [ask().bearer_auth(&tokens[rank]), user(&format!("players, {role}s"))] {
                let status = answer(asking).await.0;
                assert_eq!(status == 403, rank < needed, "{route} gave a {role} {status}");
                assert!(status != 401 && status < 500, "{route} gave a {role} {status}");
            }
        }
        let from_elsewhere = user("admins").header("origin", "https://elsewhere.example");
        assert_eq!(answer(from_elsewhere).await.1["code"], "bad_origin", "{route}");
    }
}

#[tokio::test]
async fn a_token_has_a_header_of_its_own_beside_the_proxys() {
    let server = Server::start(SIGN_IN).await;
    let me = || request(&server, "GET /me");
    let basic = me().basic_auth("mo", Some("secret")).header("x-kickabout-token", ADMIN_TOKEN);
    assert_eq!(answer(basic).await, (200, json!({"name": "admin token", "role": "admin"})));
    let viewer = || me().header("remote-user", "mo").header("remote-groups", "viewers");
    assert_eq!(answer(viewer().bearer_auth(ADMIN_TOKEN)).await.1["role"], "admin");
    let with_the_proxys = viewer().bearer_auth("an id token");
    assert_eq!(answer(with_the_proxys).await.1, json!({"name": "mo", "role": "viewer"}));
}

async fn tokens_are_named_kept_as_hashes_and_named_in_the_log(kind: Kind) {
    let flag = kind.fresh_url().await.map(|url| format!("--database-url={url}"));
    let server = Server::start(&flag.iter().map(String::as_str).collect::<Vec<_>>()).await;
    let root = async |line: &str, body| call(&server, ADMIN_TOKEN, line, body).await;
    let token = make_token(&server, " Zoë / nights ", " Moderator").await;
    for (name, role, cause) in [
        ("ZOË / NIGHTS", "viewer", "token_name_taken"),
        ("Admin Token", "viewer", "token_name_taken"),
        ("..", "viewer", "bad_token_name"),
        ("Bo", "king", "unknown_choice"),
    ] {
        let (status, refusal) = root("POST /tokens", json!({"name": name, "role": role})).await;
        assert_eq!((status, refusal["cause"].as_str()), (400, Some(cause)));
    }
    let listed = root("GET /tokens", json!({})).await.1;
    assert_eq!(listed["tokens"][0]["role"], "moderator");
    assert!(!listed.to_string().contains(&token[4..]));
    for file in std::fs::read_dir(server.data_folder()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).contains(&token[4..]));
    }

    let (ada, _) = server.host().await;
    let ban = format!("PUT /bans/{}", ada.identity.player);
    let too_long = call(&server, &token, &ban, json!({"reason": "x".repeat(600)})).await.1;
    assert!(too_long["message"].as_str().unwrap().contains("reason"), "{too_long}");
    for body in [json!({"reason": "Rude"}), json!({})] {
        assert_eq!(call(&server, &token, &ban, body).await.0, 204);
    }
    let kept = &root("GET /bans", json!({})).await.1["bans"][0];
    assert_eq!([&kept["name"], &kept["reason"]], ["Ada", "Rude"]);
    let named = async |act: &str| {
        let log = root("GET /log", json!({})).await.1;
        let acts = log["acts"].as_array().unwrap().iter().filter(|it| it["act"] == act);
        acts.map(|it| json!([it["actor"], it["name"]])).collect::<Vec<_>>()
    };
    assert_eq!(named("make_token").await, [json!(["admin token", null])]);
    assert_eq!(named("ban").await, vec![json!(["Zoë / nights", "Ada"]); 2]);
    root(&format!("POST /players/{}/erase", ada.identity.player), json!({})).await;
    assert_eq!(named("ban").await, vec![json!(["Zoë / nights", "Erased player"]); 2]);

    for status in [204, 404] {
        assert_eq!(root("DELETE /tokens/zoë %2F nights", json!({})).await.0, status);
    }
    assert_eq!(call(&server, &token, "GET /me", json!({})).await.0, 401);
}

on_each_database!(tokens_are_named_kept_as_hashes_and_named_in_the_log);

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_token_works_on_every_pod_until_one_revokes_it() {
    let [a, b] = start_pods(&fresh_postgres_url().await, &[]).await;
    let token = make_token(&a, "Mo", "moderator").await;
    assert_eq!(call(&b, &token, "POST /announcements", json!({"text": "At 9"})).await.0, 204);
    let listing = answer(a.get("/api/open-rooms")).await.1;
    assert_eq!(listing["announcement"], "At 9");
    assert_eq!(call(&a, ADMIN_TOKEN, "DELETE /tokens/Mo", json!({})).await.0, 204);
    assert_eq!(call(&b, &token, "GET /rooms", json!({})).await.0, 401);
}
