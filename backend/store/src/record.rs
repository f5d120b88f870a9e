//! Storing a finished match.

use kickabout_core::records::MatchRecord;
use kickabout_core::text;

use crate::netcode;
use crate::sql::{Statement, sql};

/// Safe to repeat, since a write that seemed to fail may have gone through.
pub fn statements(record: &MatchRecord) -> Vec<Statement> {
    let MatchRecord { result, setup, .. } = record;
    let summary =
        sql("INSERT INTO matches (id, game, room, started_at, ended_at, reason, has_bots)
                           VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING")
        .bind(&result.id)
        .bind(&result.game)
        .bind(record.room.to_string())
        .bind(record.started_at)
        .bind(record.ended_at)
        .bind(result.reason.as_str())
        .bind(result.players.iter().any(|player| player.bot));
    let judging = sql("INSERT INTO match_judging VALUES ($1, $2) ON CONFLICT DO NOTHING")
        .bind(&result.id)
        .bind(record.judging.version());
    let log =
        sql("INSERT INTO match_logs (match_id, rules_version, seed, options, state_hash, log)
                       VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING")
        .bind(&result.id)
        .bind(record.game.rules_version())
        .bind(&setup.seed[..])
        .bind(serde_json::json!(setup.options).to_string())
        .bind(&record.state_hash.to_be_bytes()[..])
        .bind(&record.log[..]);
    let players = (0..).zip(&result.players).zip(&result.scores).map(|((seat, player), &score)| {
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
        .bind(record.ended_at)
    });
    let teams = (0_u8..).zip(&setup.teams).map(|(seat, &team)| {
        let insert = sql("INSERT INTO match_teams VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        insert.bind(&result.id).bind(seat).bind(team)
    });
    [summary, log, judging]
        .into_iter()
        .chain(players)
        .chain(teams)
        .chain(netcode::statements(&record.netcode, &result.id))
        .collect()
}
