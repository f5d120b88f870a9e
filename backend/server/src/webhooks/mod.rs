//! Delivers the webhooks that the writer has queued, at least once each. Play never waits for it.

mod body;
mod signing;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use jiff::Timestamp;
use kickabout_core::club::AllowedUrls;
use kickabout_protocol::WebhookFormat;
use kickabout_store::dates::now_ms;
use kickabout_store::{Post, Store};
use kickabout_transport::meters::Seldom;
use reqwest::header::RETRY_AFTER;
use reqwest::{StatusCode, Url};
use tokio::task::JoinHandle;
use tokio::time::sleep;

pub use self::signing::WebhookSecret;
use crate::telemetry::METRICS;

const LOOK_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(60);
const ANSWER_PATIENCE: Duration = Duration::from_secs(10);
/// If its pod dies meanwhile, a post is due again after this.
const CLAIM_MS: i64 = 15_000;
const MAX_CLUBS_AT_ONCE: usize = 64;
const OPERATORS_POSTS_AT_ONCE: u32 = 16;
/// Slack takes one a second, and a Discord channel 30 a minute.
const CLUB_GAP_MS: i64 = 2000;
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

async fn sweep(store: Store) {
    loop {
        sleep(SWEEP_EVERY).await;
        if let Ok(count @ 1..) = store.drop_stale_posts(now_ms()).await {
            METRICS.webhooks("dropped").increment(count);
            tracing::warn!(count, "webhooks are dropped, since their receivers do not take them");
        }
    }
}

impl Webhooks {
    /// With no webhook set or allowed it only sweeps, since clubs may have one from before.
    pub fn start(self) -> Result<()> {
        tokio::spawn(sweep(self.store.clone()));
        if self.operator.is_some() || !self.allowed.0.is_empty() {
            let client = reqwest::Client::builder().no_proxy().timeout(ANSWER_PATIENCE);
            let client = client.redirect(reqwest::redirect::Policy::none()).user_agent("Kickabout");
            let client = client.build().context("webhooks need the system's CA certificates")?;
            tokio::spawn(Arc::new(self).run(client));
        }
        Ok(())
    }

    /// Each receiver has a task of its own, so that a slow one holds up no other.
    async fn run(self: Arc<Self>, client: reqwest::Client) {
        let mut tasks = BTreeMap::<String, JoinHandle<()>>::new();
        loop {
            tasks.retain(|_, task| !task.is_finished());
            let due = self.store.receivers_due(now_ms(), 2 * MAX_CLUBS_AT_ONCE as u32).await;
            for receiver in due.unwrap_or_default() {
                // During a rollout, only another pod may have the operator's URL.
                let may_start = if receiver.is_empty() {
                    self.operator.is_some()
                } else {
                    tasks.len() < MAX_CLUBS_AT_ONCE
                };
                if may_start && !tasks.contains_key(&receiver) {
                    let (webhooks, client, id) = (self.clone(), client.clone(), receiver.clone());
                    // After a failure of the database, the next look tries again.
                    let task = tokio::spawn(async move { _ = webhooks.serve(&client, &id).await });
                    tasks.insert(receiver, task);
                }
            }
            sleep(LOOK_EVERY).await;
        }
    }

    /// All of the operator's that are due, or one of a club's.
    async fn serve(&self, client: &reqwest::Client, id: &str) -> kickabout_store::Result<()> {
        let (at_once, receiver) =
            (if id.is_empty() { OPERATORS_POSTS_AT_ONCE } else { 1 }, self.receiver(id).await?);
        loop {
            let posts =
                self.store.claim_posts(id, (now_ms(), now_ms() + CLAIM_MS), at_once).await?;
            if !id.is_empty() {
                self.store.pace_posts(id, now_ms() + CLUB_GAP_MS).await?;
            }
            try_join_all(posts.iter().map(|post| self.settle(client, receiver.as_ref(), post)))
                .await?;
            if posts.is_empty() || !id.is_empty() {
                return Ok(());
            }
        }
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
            // That is how Discord and Slack say that a hook has been deleted.
            Ok(response)
                if response.status() == StatusCode::NOT_FOUND && to.club_title.is_some() =>
            {
                return Delivery::Refused;
            }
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
