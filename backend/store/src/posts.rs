//! Webhooks that wait to be delivered. A pod claims one by putting its time off.

use kickabout_protocol::WebhookFormat;

use super::Store;
use super::sql::{Row, sql};

/// For each receiver.
const MAX_WAITING: u32 = 10_000;
const MAX_SHARED_WAIT_MS: i64 = 60_000;
const MAX_AGE_MS: i64 = 3 * 24 * 60 * 60 * 1000;

pub struct Post {
    pub id: String,
    /// Its club's id; empty for the operator's.
    pub receiver: String,
    pub is_event: bool,
    pub subject: String,
    pub made_at: i64,
    /// With this one.
    pub tries: u32,
}

pub struct ClubReceiver {
    pub title: String,
    pub url: String,
    pub format: WebhookFormat,
}

impl Store {
    /// The ids of those with a post that is due, the operator first.
    pub async fn receivers_due(&self, now_ms: i64, limit: u32) -> sqlx::Result<Vec<String>> {
        let select = "SELECT club FROM posts WHERE due_at <= $1 GROUP BY club ORDER BY club <> '', MIN(due_at) LIMIT $2";
        self.fetch_as(sql(select).bind(now_ms).bind(limit), |row| row.get("club")).await
    }

    /// The oldest that are due. No other pod gets them before `until_ms`.
    pub async fn claim_posts(
        &self,
        receiver: &str,
        (now_ms, until_ms): (i64, i64),
        limit: u32,
    ) -> sqlx::Result<Vec<Post>> {
        let claim = "UPDATE posts SET due_at = $3, tries = tries + 1 WHERE due_at <= $2 AND id IN
              (SELECT id FROM posts WHERE club = $1 AND due_at <= $2 ORDER BY made_at, kind DESC LIMIT $4)
            RETURNING id, kind, subject, made_at, tries";
        let post = |row: &Row| {
            Ok(Post {
                id: row.get("id")?,
                receiver: receiver.into(),
                is_event: row.get::<String>("kind")? == "event",
                subject: row.get("subject")?,
                made_at: row.get("made_at")?,
                tries: row.get::<i64>("tries")? as u32,
            })
        };
        let claim = sql(claim).bind(receiver).bind(now_ms).bind(until_ms).bind(limit);
        self.fetch_as(claim, post).await
    }

    /// `None` if the club is gone, or no longer has a webhook.
    pub async fn club_receiver(&self, id: &str) -> sqlx::Result<Option<ClubReceiver>> {
        let select = "SELECT title, webhook_url, webhook_format FROM clubs WHERE id = $1 AND webhook_url <> ''";
        let receiver = |row: &Row| {
            let format = row.get::<String>("webhook_format")?.parse().unwrap_or_default();
            Ok(ClubReceiver { title: row.get("title")?, url: row.get("webhook_url")?, format })
        };
        self.fetch(sql(select).bind(id)).await?.first().map(receiver).transpose()
    }

    /// No pod sends this receiver another before then.
    pub async fn pace_posts(&self, receiver: &str, until_ms: i64) -> sqlx::Result<()> {
        let update = sql("UPDATE posts SET due_at = $2 WHERE club = $1 AND due_at < $2");
        self.transact(&[update.bind(receiver).bind(until_ms)]).await.map(drop)
    }

    pub async fn forget_post(&self, post: &Post) -> sqlx::Result<()> {
        self.transact(&[sql("DELETE FROM posts WHERE id = $1").bind(&post.id)]).await.map(drop)
    }

    /// The receiver's untried posts wait too, so a dead one gets few tries however many there are.
    /// That wait is short, since the fault may be this post's alone.
    pub async fn put_post_off(&self, post: &Post, now_ms: i64, wait_ms: i64) -> sqlx::Result<()> {
        let own = sql("UPDATE posts SET due_at = $2 WHERE id = $1").bind(&post.id);
        let others =
            sql("UPDATE posts SET due_at = $2 WHERE club = $1 AND tries = 0 AND due_at < $2");
        let others = others.bind(&post.receiver).bind(now_ms + wait_ms.min(MAX_SHARED_WAIT_MS));
        self.transact(&[own.bind(now_ms + wait_ms), others]).await.map(drop)
    }

    /// Drops those that are too old or too many, and gives how many.
    pub async fn drop_stale_posts(&self, now_ms: i64) -> sqlx::Result<u64> {
        let delete = "DELETE FROM posts WHERE made_at < $1 OR id IN (SELECT id FROM (
              SELECT id, ROW_NUMBER() OVER (PARTITION BY club ORDER BY made_at DESC) AS place FROM posts
            ) AS newest WHERE place > $2)";
        self.transact(&[sql(delete).bind(now_ms - MAX_AGE_MS).bind(MAX_WAITING)]).await
    }
}
