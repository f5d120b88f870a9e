//! Made-up history, as SQL that both databases run in bulk.
//!
//! Match `n` ended `n` minutes before `NEWEST_MS`, so the larger database is the smaller one with
//! a longer past, and a filter finds pages of the same size in both.

/// 2026-12-25T00:00Z.
pub const NEWEST_MS: i64 = 1_798_156_800_000;

/// Of the club `R10000`. Their token is 64 zeros.
const MEMBER: &str = "66687aadf862bd776c8fc18b";

/// `numbers` is a query for the column `n`, and `bytes` gives a literal for some hex digits.
/// About one match in 80 is in one club's season, and `history rebuild` must then rate it.
pub fn statements(numbers: &str, bytes: fn(&str) -> String) -> String {
    // Multiplying by a large odd number scatters the ids, as real ones are.
    let id = "CAST(1000000000000000 + n * 2654435761 % 4294967296 AS TEXT)";
    let ended = format!("{NEWEST_MS} - n * 60000");
    let (seed, hash, log) = (bytes(&"07".repeat(32)), bytes(&"00".repeat(8)), bytes("008100"));
    // 997 players, of whom every match has two.
    let player = "((n * (seat * 6 + 1) + seat) % 997)";
    // One match in 20 has a name that no other has.
    let name = format!("CASE WHEN seat = 1 AND n % 20 = 0 THEN 1000 + n ELSE {player} END");
    let seats = "numbers CROSS JOIN (SELECT 0 AS seat UNION ALL SELECT 1) seats";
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
         SELECT {id}, seat, 'p' || {player}, 'Player ' || {name}, 'player ' || {name},
                7 - seat * 4, seat = 0, seat = 1 AND n % 7 = 0, {ended}
         FROM {seats};
         INSERT INTO match_teams SELECT {id}, seat, seat FROM {seats} WHERE n % 11 < 6;
         INSERT INTO match_netcode
         SELECT {id}, seat, 3, 300, 100, 20 + {player} % 150, 5, n % 50 / 20, 60, 40, 0, 0, 0, 1, 1200, 600
         FROM {seats} WHERE n % 11 < 8;
         INSERT INTO match_times SELECT {id}, 290000 FROM numbers;
         INSERT INTO match_logs (match_id, rules_version, seed, options, state_hash, log)
         SELECT {id}, 1, {seed}, '{{}}', {hash}, {log} FROM numbers;
         INSERT INTO clubs VALUES ('c', 'R10000', 'Club', 1, 0, {NEWEST_MS}, '', '', '');
         INSERT INTO club_members VALUES ('c', '{MEMBER}', 'Member', 'member');
         INSERT INTO club_matches SELECT {id}, 'c', 1, -n, TRUE FROM numbers WHERE n % 997 < 12;
         COMMIT;"
    )
}
