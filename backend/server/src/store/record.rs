//! Storing a finished match.

use kickabout_games::Setup;
use kickabout_protocol::MatchOver;

use super::{NetcodeFigures, Store};
use crate::effect::MatchKey;
use crate::room::RoomCode;

/// A result, with all that it takes to replay it.
pub struct MatchRecord {
    pub result: MatchOver,
    pub room: RoomCode,
    pub started_at: i64,
    pub ended_at: i64,
    pub setup: Setup,
    pub state_hash: u64,
    pub log: Vec<u8>,
    pub netcode: NetcodeFigures,
}

impl MatchRecord {
    pub fn key(&self) -> MatchKey {
        MatchKey { room: self.room, id: self.result.id.clone() }
    }
}

impl Store {
    /// Safe to repeat, since a write that seemed to fail may have gone through.
    pub async fn save_match(&self, record: &MatchRecord) -> sqlx::Result<()> {
        let MatchRecord { result, setup, .. } = record;
        let options =
            serde_json::to_string(&setup.options).map_err(|e| sqlx::Error::Encode(e.into()))?;
        let mut transaction = self.pool.begin().await?;
        sqlx::query(
            "INSERT INTO matches (id, game, room, started_at, ended_at, reason, rules_version, seed,
                                  options, state_hash, log)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING",
        )
        .bind(&result.id)
        .bind(result.game.id())
        .bind(record.room.to_string())
        .bind(record.started_at)
        .bind(record.ended_at)
        .bind(result.reason.as_str())
        .bind(i64::from(result.game.info().rules_version))
        .bind(&setup.seed[..])
        .bind(options)
        .bind(&record.state_hash.to_be_bytes()[..])
        .bind(&record.log)
        .execute(&mut *transaction)
        .await?;
        for ((seat, player), &score) in (0..).zip(&result.players).zip(&result.scores) {
            sqlx::query(
                "INSERT INTO match_players (match_id, seat, player_id, name, score, won, bot)
                 VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
            )
            .bind(&result.id)
            .bind(i64::from(seat))
            .bind(&player.player)
            .bind(&player.name)
            .bind(i64::from(score))
            .bind(result.winners.contains(&seat))
            .bind(player.bot)
            .execute(&mut *transaction)
            .await?;
        }
        record.netcode.save(&result.id, &mut transaction).await?;
        transaction.commit().await
    }
}
