//! Bans, and the log of what admins have done.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::Store;
use super::sql::{Row, sql};
use crate::dates::rfc_3339;
use crate::random_id;

const LISTED_ACTS: u32 = 200;

#[derive(Serialize, ToSchema)]
pub struct Ban {
    pub player: String,
    name: String,
    reason: String,
    at: String,
}

#[derive(Serialize, ToSchema)]
pub struct LoggedAct {
    at: String,
    act: String,
    target: String,
    detail: String,
}

impl Store {
    pub async fn bans(&self) -> sqlx::Result<Vec<Ban>> {
        let rows = self
            .fetch(sql(
                "SELECT player_id, name, reason, banned_at FROM bans ORDER BY banned_at DESC",
            ))
            .await?;
        let ban = |row: &Row| {
            Ok(Ban {
                player: row.get("player_id")?,
                name: row.get("name")?,
                reason: row.get("reason")?,
                at: rfc_3339(row.get("banned_at")?),
            })
        };
        rows.iter().map(ban).collect()
    }

    pub async fn ban(&self, player: &str, name: &str, reason: &str) -> sqlx::Result<()> {
        let upsert = sql("INSERT INTO bans VALUES ($1, $2, $3, $4) ON CONFLICT (player_id)
                          DO UPDATE SET name = excluded.name, reason = excluded.reason");
        let now_ms = Timestamp::now().as_millisecond();
        self.transact(&[upsert.bind(player).bind(name).bind(reason).bind(now_ms)]).await.map(drop)
    }

    /// Gives whether there was such a ban.
    pub async fn unban(&self, player: &str) -> sqlx::Result<bool> {
        Ok(self.transact(&[sql("DELETE FROM bans WHERE player_id = $1").bind(player)]).await? > 0)
    }

    pub async fn log_act(&self, act: &str, target: &str, detail: &str) -> sqlx::Result<()> {
        let insert = sql("INSERT INTO admin_log VALUES ($1, $2, $3, $4, $5)")
            .bind(random_id())
            .bind(Timestamp::now().as_millisecond());
        self.transact(&[insert.bind(act).bind(target).bind(detail)]).await.map(drop)
    }

    /// The newest first.
    pub async fn logged_acts(&self) -> sqlx::Result<Vec<LoggedAct>> {
        let select = sql(
            "SELECT done_at, act, target, detail FROM admin_log ORDER BY done_at DESC, id DESC LIMIT $1",
        );
        let act = |row: &Row| {
            Ok(LoggedAct {
                at: rfc_3339(row.get("done_at")?),
                act: row.get("act")?,
                target: row.get("target")?,
                detail: row.get("detail")?,
            })
        };
        self.fetch(select.bind(LISTED_ACTS)).await?.iter().map(act).collect()
    }
}
