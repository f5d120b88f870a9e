//! Finding, waking and deleting clubs.

use kickabout_core::RoomCode;
use kickabout_core::abilities::Abilities;
use kickabout_core::records::StoredRoom;
use kickabout_protocol::EventState;
use serde::Serialize;
use utoipa::ToSchema;

use super::Store;
use super::sql::{Row, sql};
use crate::dates::rfc_3339;

const MAX_OWN_CLUBS: u32 = 100;
const MAX_PAST_EVENTS: u32 = 50;
const SUMMARY: &str = "code, title, season, made_at, used_at,
    (SELECT COUNT(*) FROM club_members WHERE club = id AND role <> 'barred') AS members";

#[derive(Serialize, ToSchema)]
#[schema(as = Club)]
pub struct ClubSummary {
    /// Its code.
    pub room: String,
    pub title: String,
    pub season: i64,
    pub members: i64,
    pub made_at: String,
    pub used_at: String,
}

/// A club, for one of its members.
pub struct Membership {
    pub id: String,
    pub title: String,
    pub season: u32,
    /// Only for an owner.
    pub webhook_url: Option<String>,
}

#[derive(Serialize)]
pub struct ClubMember {
    player: String,
    name: String,
    role: String,
}

#[derive(Serialize)]
pub struct PastEvent {
    id: String,
    format: &'static str,
    game: String,
    started_at: String,
    /// Ids.
    winners: Vec<String>,
}

pub enum Sleeper {
    None,
    /// Its room is in the database: it is awake, or has yet to be put to sleep.
    Stirring,
    Asleep(StoredRoom),
}

impl Store {
    /// With `member`, only if the club is theirs.
    pub async fn sleeping_club(
        &self,
        code: RoomCode,
        member: Option<&str>,
    ) -> sqlx::Result<Sleeper> {
        let select = "SELECT state, (SELECT code FROM rooms WHERE code = $1) AS room FROM clubs
            WHERE code = $1 AND ($2 = '' OR EXISTS (SELECT 1 FROM club_members WHERE club = id AND player_id = $2))";
        let rows =
            self.fetch(sql(select).bind(code.to_string()).bind(member.unwrap_or(""))).await?;
        Ok(match rows.first() {
            None => Sleeper::None,
            Some(row) if row.get::<Option<String>>("room")?.is_some() => Sleeper::Stirring,
            Some(row) => {
                Sleeper::Asleep(StoredRoom { state: row.get("state")?, ..Default::default() })
            }
        })
    }

    /// Among pods: makes it a room with no owner, which the caller can then claim.
    pub async fn wake_club(&self, code: RoomCode) -> sqlx::Result<()> {
        let room = "INSERT INTO rooms (code, state) SELECT code, state FROM clubs WHERE code = $1
                    ON CONFLICT DO NOTHING";
        let needs = "INSERT INTO room_needs SELECT code, $2 FROM rooms WHERE code = $1
                     ON CONFLICT DO NOTHING";
        let needs = sql(needs).bind(code.to_string()).bind(Abilities::for_clubs().to_string());
        self.transact(&[sql(room).bind(code.to_string()), needs]).await.map(drop)
    }

    /// The last used first.
    pub async fn clubs_of(&self, player: &str) -> sqlx::Result<Vec<ClubSummary>> {
        let select = format!(
            "SELECT {SUMMARY} FROM clubs WHERE id IN
               (SELECT club FROM club_members WHERE player_id = $1 AND role <> 'barred')
             ORDER BY used_at DESC LIMIT {MAX_OWN_CLUBS}"
        );
        self.fetch_as(sql(select).bind(player), summary).await
    }

    /// A page, by code.
    pub async fn clubs(&self, after: &str, limit: u32) -> sqlx::Result<Vec<ClubSummary>> {
        let select = format!("SELECT {SUMMARY} FROM clubs WHERE code > $1 ORDER BY code LIMIT $2");
        self.fetch_as(sql(select).bind(after).bind(limit), summary).await
    }

    pub async fn count_clubs(&self) -> sqlx::Result<u64> {
        self.count(sql("SELECT COUNT(*) AS count FROM clubs")).await
    }

    /// With no `player`, for an admin.
    pub async fn membership(
        &self,
        code: &str,
        player: Option<&str>,
    ) -> sqlx::Result<Option<Membership>> {
        let select = "SELECT id, title, season, CASE WHEN role = 'owner' THEN NULLIF(webhook_url, '') END AS url
            FROM clubs LEFT JOIN club_members ON club = id AND player_id = $2
            WHERE code = $1 AND ($2 = '' OR role <> 'barred')";
        let rows = self.fetch(sql(select).bind(code).bind(player.unwrap_or(""))).await?;
        let membership = |row: &Row| {
            let (id, title, season) =
                (row.get("id")?, row.get("title")?, row.get::<i64>("season")?);
            Ok(Membership { id, title, season: season as u32, webhook_url: row.get("url")? })
        };
        rows.first().map(membership).transpose()
    }

    pub async fn club_members(&self, club: &str) -> sqlx::Result<Vec<ClubMember>> {
        let select = "SELECT player_id, name, role FROM club_members WHERE club = $1 ORDER BY role DESC, name";
        let member = |row: &Row| {
            Ok(ClubMember {
                player: row.get("player_id")?,
                name: row.get("name")?,
                role: row.get("role")?,
            })
        };
        self.fetch_as(sql(select).bind(club), member).await
    }

    /// Newest first.
    pub async fn past_events(&self, club: &str) -> sqlx::Result<Vec<PastEvent>> {
        let select = "SELECT state, started_at FROM events WHERE club = $1 AND is_over
                      ORDER BY started_at DESC LIMIT $2";
        let mut events = Vec::new();
        for row in self.fetch(sql(select).bind(club).bind(MAX_PAST_EVENTS)).await? {
            let Ok(event) = serde_json::from_str::<EventState>(&row.get::<String>("state")?) else {
                continue;
            };
            let first = event.standings.into_iter().filter(|it| it.rank == 1 && it.points > 0);
            events.push(PastEvent {
                id: event.id,
                format: event.format.as_str(),
                game: event.game,
                started_at: rfc_3339(row.get("started_at")?),
                winners: first.map(|standing| standing.player).collect(),
            });
        }
        Ok(events)
    }

    /// Gives whether there was one.
    pub async fn delete_club(&self, code: RoomCode) -> sqlx::Result<bool> {
        let delete = sql("DELETE FROM clubs WHERE code = $1").bind(code.to_string());
        Ok(self.transact(&[delete]).await? > 0)
    }

    /// Deletes sleeping clubs that were last used before `time`, at most `limit`, and tells how many.
    pub(crate) async fn expire_clubs(&self, time: i64, limit: u32) -> sqlx::Result<u64> {
        let delete = "DELETE FROM clubs WHERE id IN (SELECT id FROM clubs WHERE used_at < $1
              AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.code = clubs.code) LIMIT $2)";
        self.transact(&[sql(delete).bind(time).bind(limit)]).await
    }
}

fn summary(row: &Row) -> sqlx::Result<ClubSummary> {
    Ok(ClubSummary {
        room: row.get("code")?,
        title: row.get("title")?,
        season: row.get("season")?,
        members: row.get("members")?,
        made_at: rfc_3339(row.get("made_at")?),
        used_at: rfc_3339(row.get("used_at")?),
    })
}
