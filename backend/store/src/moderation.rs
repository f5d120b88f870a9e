//! Bans, and the log of what admins have done.

use serde::Serialize;
use utoipa::ToSchema;

use super::Store;
use super::sql::{Row, sql};
use crate::dates::{now_ms, rfc_3339};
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
    /// A token's name, or a user's. Null for an act from before actors were kept.
    #[schema(required)]
    actor: Option<String>,
    /// What the player in `target` was called, if that is known.
    #[schema(required)]
    name: Option<String>,
}

/// A line for the log. What does not apply is empty.
#[derive(Clone, Copy, Default)]
pub struct Act<'a> {
    pub kind: &'a str,
    pub target: &'a str,
    pub name: &'a str,
    pub detail: &'a str,
}

impl Store {
    pub async fn bans(&self) -> sqlx::Result<Vec<Ban>> {
        let select = "SELECT player_id, name, reason, banned_at FROM bans ORDER BY banned_at DESC";
        let ban = |row: &Row| {
            Ok(Ban {
                player: row.get("player_id")?,
                name: row.get("name")?,
                reason: row.get("reason")?,
                at: rfc_3339(row.get("banned_at")?),
            })
        };
        self.fetch_as(sql(select), ban).await
    }

    /// An empty name or reason leaves that of an earlier ban.
    pub async fn ban(&self, player: &str, name: &str, reason: &str) -> sqlx::Result<()> {
        let upsert = sql("INSERT INTO bans VALUES ($1, $2, $3, $4) ON CONFLICT (player_id)
                          DO UPDATE SET name = COALESCE(NULLIF(excluded.name, ''), bans.name),
                                        reason = COALESCE(NULLIF(excluded.reason, ''), bans.reason)");

        self.transact(&[upsert.bind(player).bind(name).bind(reason).bind(now_ms())]).await.map(drop)
    }

    /// Gives whether there was such a ban.
    pub async fn unban(&self, player: &str) -> sqlx::Result<bool> {
        Ok(self.transact(&[sql("DELETE FROM bans WHERE player_id = $1").bind(player)]).await? > 0)
    }

    /// From their newest match, or else their ban.
    pub async fn last_known_name(&self, player: &str) -> sqlx::Result<Option<String>> {
        let select = sql("SELECT COALESCE(
            (SELECT name FROM match_players WHERE player_id = $1 ORDER BY ended_at DESC LIMIT 1),
            (SELECT name FROM bans WHERE player_id = $1)) AS name");
        self.fetch(select.bind(player)).await?.first().map_or(Ok(None), |row| row.get("name"))
    }

    pub async fn log_act(&self, actor: &str, act: Act<'_>) -> sqlx::Result<()> {
        let id = random_id();
        let line = sql("INSERT INTO admin_log VALUES ($1, $2, $3, $4, $5)").bind(id.as_str());
        let line = line.bind(now_ms()).bind(act.kind).bind(act.target).bind(act.detail);
        let names = sql("INSERT INTO admin_log_names VALUES ($1, $2, $3)").bind(id.as_str());
        self.transact(&[line, names.bind(actor).bind(act.name)]).await.map(drop)
    }

    /// The newest first.
    pub async fn logged_acts(&self) -> sqlx::Result<Vec<LoggedAct>> {
        let select = sql("SELECT done_at, act, target, detail, actor, NULLIF(name, '') AS name
             FROM admin_log LEFT JOIN admin_log_names USING (id)
             ORDER BY done_at DESC, id DESC LIMIT $1");
        let act = |row: &Row| {
            Ok(LoggedAct {
                at: rfc_3339(row.get("done_at")?),
                act: row.get("act")?,
                target: row.get("target")?,
                detail: row.get("detail")?,
                actor: row.get("actor")?,
                name: row.get("name")?,
            })
        };
        self.fetch_as(select.bind(LISTED_ACTS), act).await
    }
}
