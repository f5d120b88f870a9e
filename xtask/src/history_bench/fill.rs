//! Made-up history, as SQL that both databases run in bulk.
//!
//! Match `n` ended `n` minutes before `NEWEST_MS`, so the larger database is the smaller one with
//! a longer past, and a filter finds pages of the same size in both.

/// 2026-12-25T00:00Z.
pub const NEWEST_MS: i64 = 1_798_156_800_000;

/// `numbers` is a query for the column `n`, and `bytes` gives a literal for some hex digits.
pub fn statements(numbers: &str, bytes: fn(&str) -> String) -> String {
    // Multiplying by a large odd number scatters the ids, as real ones are.
    let id = "CAST(1000000000000000 + n * 2654435761 % 4294967296 AS TEXT)";
    let ended = format!("{NEWEST_MS} - n * 60000");
    let (seed, hash, log) = (bytes(&"07".repeat(32)), bytes(&"00".repeat(8)), bytes("008100"));
    // 997 players, of whom every match has two.
    let player = "((n * (seat * 6 + 1) + seat) % 997)";
    format!(
        "BEGIN;
         CREATE TEMPORARY TABLE numbers AS {numbers};
         INSERT INTO matches (id, game, room, started_at, ended_at, reason, has_bots)
         SELECT {id},
                CASE WHEN n % 11 < 6 THEN 'volleyball' WHEN n % 11 < 8 THEN 'bomber'
                     WHEN n % 11 < 10 THEN 'cards' ELSE 'football' END,
                'R' || (10000 + n % 1009), {ended} - 300000, {ended},
                CASE n % 101 WHEN 0 THEN 'abandoned' WHEN 1 THEN 'forfeit' WHEN 2 THEN 'resigned'
                     ELSE 'finished' END,
                n % 7 = 0
         FROM numbers;
         INSERT INTO match_players
                (match_id, seat, player_id, name, name_folded, score, won, bot, ended_at)
         SELECT {id}, seat, 'p' || {player}, 'Player ' || {player}, 'player ' || {player},
                7 - seat * 4, seat = 0, seat = 1 AND n % 7 = 0, {ended}
         FROM numbers CROSS JOIN (SELECT 0 AS seat UNION ALL SELECT 1) seats;
         INSERT INTO match_logs (match_id, rules_version, seed, options, state_hash, log)
         SELECT {id}, 1, {seed}, '{{}}', {hash}, {log} FROM numbers;
         COMMIT;"
    )
}
