//! Storing a finished match.

use kickabout_games::Setup;
use kickabout_protocol::MatchOver;

use super::NetcodeFigures;
use super::sql::{Statement, sql};
use crate::effect::MatchKey;
use crate::room::RoomCode;
use crate::text;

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

    /// Safe to repeat, since a write that seemed to fail may have gone through.
    pub(super) fn statements(&self) -> Vec<Statement> {
        let MatchRecord { result, setup, .. } = self;
        let summary =
            sql("INSERT INTO matches (id, game, room, started_at, ended_at, reason, has_bots)
                           VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING")
            .bind(&result.id)
            .bind(result.game.id())
            .bind(self.room.to_string())
            .bind(self.started_at)
            .bind(self.ended_at)
            .bind(result.reason.as_str())
            .bind(result.players.iter().any(|player| player.bot));
        let log =
            sql("INSERT INTO match_logs (match_id, rules_version, seed, options, state_hash, log)
                       VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING")
            .bind(&result.id)
            .bind(result.game.info().rules_version)
            .bind(&setup.seed[..])
            .bind(serde_json::json!(setup.options).to_string())
            .bind(&self.state_hash.to_be_bytes()[..])
            .bind(&self.log[..]);
        let players =
            (0..).zip(&result.players).zip(&result.scores).map(|((seat, player), &score)| {
                sql("INSERT INTO match_players
                     (match_id, seat, player_id, name, name_folded, score, won, bot, ended_at)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING")
                .bind(&result.id)
                .bind(seat)
                .bind(&player.player)
                .bind(&player.name)
                .bind(text::fold(&player.name))
                .bind(score)
                .bind(result.winners.contains(&seat))
                .bind(player.bot)
                .bind(self.ended_at)
            });
        [summary, log]
            .into_iter()
            .chain(players)
            .chain(self.netcode.statements(&result.id))
            .collect()
    }
}
