//! Delivers the webhooks that the writer has queued, at least once each. Play never waits for it.

mod body;
mod signing;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use jiff::Timestamp;
use kickabout_core::club::AllowedUrls;
use kickabout_protocol::WebhookFormat;
use kickabout_store::{Post, Store};
use kickabout_transport::meters::Seldom;
use reqwest::header::RETRY_AFTER;
use reqwest::{StatusCode, Url};
use tokio::task::JoinHandle;
use tokio::time::sleep;

pub use self::signing::WebhookSecret;
use crate::telemetry::METRICS;

const LOOK_EVERY: Duration = Duration::from_secs(1);
const LOOKS_BETWEEN_SWEEPS: u64 = 60;
const ANSWER_PATIENCE: Duration = Duration::from_secs(10);
/// If its pod dies meanwhile, a post is due again after this.
const CLAIM_MS: i64 = 15_000;
const MAX_RECEIVERS_AT_ONCE: usize = 32;
const OPERATORS_POSTS_AT_ONCE: u32 = 16;
/// Slack takes one a second, and a Discord channel 30 a minute.
const CLUB_GAP: Duration = Duration::from_secs(2);
const MAX_BACK_OFF_SECONDS: u64 = 3600;

pub struct Webhooks {
    pub store: Store,
    pub operator: Option<Url>,
    pub secret: Option<WebhookSecret>,
    pub allowed: AllowedUrls,
    /// With no slash at its end.
    pub public_url: String,
}

struct Receiver {
    url: Url,
    format: WebhookFormat,
    /// `None` for the operator.
    club_title: Option<String>,
}

enum Delivery {
    Done,
    /// It would be refused every time.
    Refused,
    Failed {
        retry_after_seconds: u64,
    },
}

fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

impl Webhooks {
    /// Does nothing on a server that has no webhook, and allows none.
    pub fn start(self) -> Result<()> {
        if self.operator.is_some() || !self.allowed.0.is_empty() {
            let client = reqwest::Client::builder().no_proxy().timeout(ANSWER_PATIENCE);
            let client = client.redirect(reqwest::redirect::Policy::none()).user_agent("Kickabout");
            tokio::spawn(Arc::new(self).run(client.build()?));
        }
        Ok(())
    }

    /// Each receiver has a task of its own, so that a slow one holds up no other.
    async fn run(self: Arc<Self>, client: reqwest::Client) {
        let mut tasks = BTreeMap::<String, JoinHandle<()>>::new();
        for look in 0.. {
            if look % LOOKS_BETWEEN_SWEEPS == 0
                && let Ok(count @ 1..) = self.store.drop_stale_posts(now_ms()).await
            {
                METRICS.webhooks("dropped").increment(count);
                tracing::warn!(
                    count,
                    "webhooks are dropped, since their receivers do not take them"
                );
            }
            tasks.retain(|_, task| !task.is_finished());
            let due = self.store.receivers_due(now_ms(), 2 * MAX_RECEIVERS_AT_ONCE as u32).await;
            for receiver in due.unwrap_or_default() {
                if tasks.len() < MAX_RECEIVERS_AT_ONCE && !tasks.contains_key(&receiver) {
                    let (webhooks, client, id) = (self.clone(), client.clone(), receiver.clone());
                    // After a failure of the database, the next look tries again.
                    let task = tokio::spawn(async move { _ = webhooks.serve(&client, &id).await });
                    tasks.insert(receiver, task);
                }
            }
            sleep(LOOK_EVERY).await;
        }
    }

    /// Until the receiver has nothing due.
    async fn serve(&self, client: &reqwest::Client, id: &str) -> kickabout_store::Result<()> {
        // During a rollout, another pod may have the operator's URL.
        while !id.is_empty() || self.operator.is_some() {
            let (at_once, gap) = if id.is_empty() {
                (OPERATORS_POSTS_AT_ONCE, Duration::ZERO)
            } else {
                (1, CLUB_GAP)
            };
            let posts =
                self.store.claim_posts(id, (now_ms(), now_ms() + CLAIM_MS), at_once).await?;
            if posts.is_empty() {
                break;
            }
            let receiver = self.receiver(id).await?;
            try_join_all(posts.iter().map(|post| self.settle(client, receiver.as_ref(), post)))
                .await?;
            sleep(gap).await;
        }
        Ok(())
    }

    /// `None` if its URL is gone, or is no longer allowed.
    async fn receiver(&self, id: &str) -> kickabout_store::Result<Option<Receiver>> {
        if id.is_empty() {
            let format = WebhookFormat::Json;
            return Ok(self.operator.clone().map(|url| Receiver { url, format, club_title: None }));
        }
        Ok(self.store.club_receiver(id).await?.and_then(|club| {
            let url = self.allowed.check(&club.url).ok()?;
            Some(Receiver { url, format: club.format, club_title: Some(club.title) })
        }))
    }

    async fn settle(
        &self,
        client: &reqwest::Client,
        receiver: Option<&Receiver>,
        post: &Post,
    ) -> kickabout_store::Result<()> {
        let delivery = match receiver.zip(body::Subject::read(&self.store, post).await?) {
            Some((receiver, subject)) => {
                let body = subject.body(post, receiver, &self.public_url).to_string();
                self.send(client, receiver, post, body).await
            }
            None => Delivery::Refused,
        };
        let Delivery::Failed { retry_after_seconds } = delivery else {
            let is_done = matches!(delivery, Delivery::Done);
            METRICS.webhooks(if is_done { "delivered" } else { "dropped" }).increment(1);
            return self.store.forget_post(post).await;
        };
        METRICS.webhooks("failed").increment(1);
        let doubled = 2_u64.saturating_pow(post.tries.saturating_sub(1));
        let seconds = doubled.max(retry_after_seconds).min(MAX_BACK_OFF_SECONDS);
        self.store.put_post_off(post, now_ms(), 1000 * seconds as i64).await
    }

    async fn send(
        &self,
        client: &reqwest::Client,
        to: &Receiver,
        post: &Post,
        body: String,
    ) -> Delivery {
        let seconds = Timestamp::now().as_second();
        let mut request = (client.post(to.url.clone()))
            .header("content-type", "application/json")
            .header("webhook-id", &post.id)
            .header("webhook-timestamp", seconds);
        // An owner must not be handed bodies that the operator's receiver would believe.
        if let Some(secret) = self.secret.as_ref().filter(|_| to.club_title.is_none()) {
            request = request.header("webhook-signature", secret.sign(&post.id, seconds, &body));
        }
        let (cause, retry_after) = match request.body(body).send().await {
            Ok(response) if response.status().is_success() => return Delivery::Done,
            Ok(response) if response.status() == StatusCode::GONE => return Delivery::Refused,
            Ok(response) => {
                let asked = response.headers().get(RETRY_AFTER);
                (
                    response.status().to_string(),
                    asked.and_then(|it| it.to_str().ok()?.parse::<f64>().ok()),
                )
            }
            // The URL is its owner's secret.
            Err(error) => (format!("{:#}", anyhow::Error::from(error.without_url())), None),
        };
        static WARNING: Seldom = Seldom::every_minutes(1);
        if WARNING.is_due() {
            let host = to.url.host_str();
            tracing::warn!(host, cause, "a webhook was not delivered, and will be tried again");
        }
        Delivery::Failed { retry_after_seconds: retry_after.map_or(0, |it| it.ceil() as u64) }
    }
}
