//! Made-up history, as SQL that both databases run in bulk.
//!
//! Match `n` ended `n` minutes before `NEWEST_MS`, so the larger database is the smaller one with
//! a longer past, and a filter finds pages of the same size in both.

/// 2026-12-25T00:00Z.
pub const NEWEST_MS: i64 = 1_798_156_800_000;

/// Of the club `R10000`.
pub const MEMBER_TOKEN: &str = "0000000000000000000000000000000000000000000000000000000000000000";
const MEMBER: &str = "66687aadf862bd776c8fc18b";

/// As many clubs as `numbers` has rows.
pub fn idle_clubs(numbers: &str) -> String {
    let state = "x".repeat(800);
    format!(
        "CREATE TEMPORARY TABLE numbers AS {numbers};
         INSERT INTO clubs SELECT 'c' || n, 'C' || n, 'Club', 1, 0, {NEWEST_MS}, '', '', '{state}' FROM numbers;"
    )
}

/// `numbers` is a query for the column `n`, and `bytes` gives a literal for some hex digits.
/// About one match in 80 is in one club's season, and `history rebuild` must then rate it.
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
         INSERT INTO clubs VALUES ('c', 'R10000', 'Club', 1, 0, {NEWEST_MS}, '', '', '');
         INSERT INTO club_members VALUES ('c', '{MEMBER}', 'Member', 'member');
         INSERT INTO club_matches SELECT {id}, 'c', 1, -n, TRUE FROM numbers WHERE n % 997 < 12;
         COMMIT;"
    )
}
