//! Reading one stored match.

use kickabout_game::{LeftBy, PlayerText, Reason, Setup};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;
use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{Object, Type};

use super::Store;
use super::sql::{Row, sql};
use crate::dates;

/// What `group` reads, from `matches`, `match_players` and `SEAT_TABLES`.
pub(super) const COLUMNS: &str = "matches.id, game, room, started_at, matches.ended_at, reason,
    match_players.seat, match_players.player_id, match_players.name, score, won, bot,
    (SELECT team FROM match_teams WHERE match_id = matches.id AND seat = match_players.seat) AS team,
    EXISTS (SELECT 1 FROM match_programs
            WHERE match_id = matches.id AND seat = match_players.seat) AS program,
    (SELECT event_id FROM match_events WHERE match_id = matches.id) AS event,
    left_by, seats.played_pct, stand_in_pct,
    holders.player_id AS holder_id, holders.name AS holder_name, holders.played_pct AS holder_pct";
pub(super) const SEAT_TABLES: &str = "LEFT JOIN match_seats seats
      ON seats.match_id = match_players.match_id AND seats.seat = match_players.seat
    LEFT JOIN match_holders holders
      ON holders.match_id = match_players.match_id AND holders.seat = match_players.seat";
pub(super) const SEAT_ORDER: &str = "match_players.seat, holders.place";

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Match)]
pub struct StoredMatch {
    pub id: String,
    pub game: String,
    pub room: String,
    /// The id of the event that it was part of.
    #[schema(required)]
    pub event: Option<String>,
    #[serde(serialize_with = "rfc_3339")]
    #[schema(value_type = String, format = DateTime)]
    pub started_at: i64,
    #[serde(serialize_with = "rfc_3339")]
    #[schema(value_type = String, format = DateTime)]
    pub ended_at: i64,
    #[schema(schema_with = reasons)]
    pub reason: String,
    /// By seat, under the names that they had then.
    pub players: Vec<StoredPlayer>,
}

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[schema(as = Player)]
pub struct StoredPlayer {
    pub id: String,
    pub name: String,
    pub seat: i64,
    pub score: i64,
    pub won: bool,
    pub bot: bool,
    /// A program held the seat.
    pub program: bool,
    /// Null in a game without teams.
    #[schema(required)]
    pub team: Option<i64>,
    #[schema(required, schema_with = ways_to_leave)]
    pub left_by: Option<String>,
    /// Those who held the seat before, oldest first.
    pub earlier: Vec<StoredHolder>,
    /// The share of the seat's play that this player made.
    pub played_pct: i64,
    /// The share that a stand-in or the clock made.
    pub stand_in_pct: i64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = EarlierHolder)]
pub struct StoredHolder {
    pub id: String,
    pub name: String,
    pub played_pct: i64,
}

impl StoredMatch {
    /// For links that get passed around, since a room's code lets anyone in.
    pub fn without_room(&self) -> serde_json::Value {
        let mut summary = serde_json::json!(self);
        summary.as_object_mut().map(|fields| fields.remove("room"));
        summary
    }
}

fn ways_to_leave() -> Object {
    let ways = LeftBy::ALL.into_iter().map(|how| Some(how.as_str())).chain([None]);
    Object::builder()
        .schema_type(SchemaType::from_iter([Type::String, Type::Null]))
        .description(Some("Null for a player who stayed to the end."))
        .enum_values(Some(ways))
        .build()
}

fn reasons() -> Object {
    let reasons = Reason::ALL.map(Reason::as_str);
    Object::builder().schema_type(Type::String).enum_values(Some(reasons)).build()
}

fn rfc_3339<S: Serializer>(utc_ms: &i64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&dates::rfc_3339(*utc_ms))
}

/// A result, and all that it takes to play the match again.
pub struct ReplayRecord {
    pub stored: StoredMatch,
    pub rules_version: i64,
    pub judging_version: i64,
    pub setup: Setup,
    pub log: Vec<u8>,
    pub texts: Vec<PlayerText>,
    pub state_hash: u64,
}

impl Store {
    pub async fn find_match(&self, id: &str) -> sqlx::Result<Option<StoredMatch>> {
        let query = format!(
            "SELECT {COLUMNS} FROM matches JOIN match_players ON match_players.match_id = id
             {SEAT_TABLES} WHERE id = $1 ORDER BY {SEAT_ORDER}"
        );
        Ok(group(&self.fetch(sql(query).bind(id)).await?)?.pop())
    }

    /// A damaged seed, hash or set of options gives `sqlx::Error::Decode`.
    pub async fn replay_record(&self, id: &str) -> sqlx::Result<Option<ReplayRecord>> {
        let Some(stored) = self.find_match(id).await? else { return Ok(None) };
        let query = "SELECT rules_version, COALESCE(version, 1) AS judging_version, seed, options,
                            state_hash, log
                     FROM match_logs LEFT JOIN match_judging USING (match_id) WHERE match_id = $1";
        let rows = self.fetch(sql(query).bind(id)).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let seed = row.get::<Vec<u8>>("seed")?.try_into().map_err(|_| damaged("seed"))?;
        let options = serde_json::from_str(&row.get::<String>("options")?);
        let seats = stored.players.len().try_into().map_err(|_| damaged("players"))?;
        let teams = stored.players.iter().filter_map(|it| it.team?.try_into().ok()).collect();
        let setup =
            Setup::new(seed, options.map_err(|_| damaged("options"))?, seats).with_teams(teams);
        let texts =
            "SELECT place, player_id, text FROM match_texts WHERE match_id = $1 ORDER BY place";
        let texts = self.fetch_as(sql(texts).bind(id), player_text).await?;
        let hash =
            row.get::<Vec<u8>>("state_hash")?.try_into().map_err(|_| damaged("state_hash"))?;
        Ok(Some(ReplayRecord {
            stored,
            rules_version: row.get("rules_version")?,
            judging_version: row.get("judging_version")?,
            setup,
            log: row.get("log")?,
            texts,
            state_hash: u64::from_be_bytes(hash),
        }))
    }
}

pub(super) fn player_text(row: &Row) -> sqlx::Result<PlayerText> {
    let index = row.get::<i64>("place")? as u32;
    Ok(PlayerText { index, player: row.get("player_id")?, text: row.get("text")? })
}

fn damaged(part: &str) -> sqlx::Error {
    sqlx::Error::Decode(format!("the match's {part} cannot be read").into())
}

/// Each row is one seat of a match, with one earlier holder if it has any. They come in order.
pub(super) fn group(rows: &[Row]) -> sqlx::Result<Vec<StoredMatch>> {
    let mut matches = Vec::<StoredMatch>::new();
    for row in rows {
        let (id, player): (String, _) = (row.get("id")?, player(row)?);
        match matches.last_mut().filter(|last| last.id == id) {
            Some(StoredMatch { players, .. }) => match players.last_mut() {
                Some(last) if last.seat == player.seat => last.earlier.extend(player.earlier),
                _ => players.push(player),
            },
            None => matches.push(StoredMatch {
                id,
                game: row.get("game")?,
                room: row.get("room")?,
                event: row.get("event")?,
                started_at: row.get("started_at")?,
                ended_at: row.get("ended_at")?,
                reason: row.get("reason")?,
                players: vec![player],
            }),
        }
    }
    Ok(matches)
}

fn player(row: &Row) -> sqlx::Result<StoredPlayer> {
    let mut earlier = Vec::new();
    if let Some(id) = row.get("holder_id")? {
        let (name, played_pct) = (row.get("holder_name")?, row.get("holder_pct")?);
        earlier.push(StoredHolder { id, name, played_pct });
    }
    Ok(StoredPlayer {
        id: row.get("player_id")?,
        name: row.get("name")?,
        seat: row.get("seat")?,
        score: row.get("score")?,
        won: row.get("won")?,
        bot: row.get("bot")?,
        program: row.get("program")?,
        team: row.get("team")?,
        left_by: row.get("left_by")?,
        earlier,
        played_pct: row.get::<Option<i64>>("played_pct")?.unwrap_or(100),
        stand_in_pct: row.get::<Option<i64>>("stand_in_pct")?.unwrap_or(0),
    })
}
