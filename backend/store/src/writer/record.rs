//! The SQL that writes finished matches. It is safe to repeat.

use std::collections::BTreeMap;

use kickabout_core::identity::ERASED_NAME;
use kickabout_core::records::{FIGURES, MatchRecord};

use crate::bulk::{Stage, bulk, row};
use crate::filter::searchable;
use crate::sql::Param;

const DELETE_PIECES: &str =
    "DELETE FROM room_logs WHERE (room, match_id) IN (SELECT * FROM {rows})";
const DELETE_TEXTS: &str =
    "DELETE FROM room_texts WHERE (room, match_id) IN (SELECT * FROM {rows})";
const ADD_TO_CLUBS: &str = "INSERT INTO club_matches SELECT * FROM {rows}
    WHERE EXISTS (SELECT 1 FROM clubs WHERE id = fresh.column2) ON CONFLICT DO NOTHING";
const ADD_SEATS: &str = "INSERT INTO match_seats
    SELECT column1, column2, NULLIF(column3, ''), column4, column5 FROM {rows} WHERE TRUE
    ON CONFLICT DO NOTHING";

/// By player, when they were last erased.
pub struct Erasures(pub BTreeMap<String, i64>);

impl Erasures {
    /// Whether something that started at that time must be stored without the player's words.
    fn cover(&self, player: &str, started_at: i64) -> bool {
        self.0.get(player).is_some_and(|&at| started_at <= at)
    }

    pub fn name_of<'a>(&self, player: &str, name: &'a str, started_at: i64) -> &'a str {
        if self.cover(player, started_at) { ERASED_NAME } else { name }
    }
}

/// By table.
#[derive(Default)]
struct Rows {
    matches: Vec<[Param; 7]>,
    logs: Vec<[Param; 6]>,
    judging: Vec<[Param; 2]>,
    times: Vec<[Param; 2]>,
    events: Vec<[Param; 2]>,
    clubs: Vec<[Param; 5]>,
    players: Vec<[Param; 9]>,
    seats: Vec<[Param; 5]>,
    holders: Vec<[Param; 8]>,
    teams: Vec<[Param; 3]>,
    programs: Vec<[Param; 2]>,
    texts: Vec<[Param; 4]>,
    netcode: Vec<Vec<Param>>,
    rallies: Vec<[Param; 4]>,
    pieces: Vec<[Param; 2]>,
    room_texts: Vec<[Param; 2]>,
}

pub fn stage<'a>(records: impl Iterator<Item = &'a MatchRecord>, erasures: &Erasures) -> Stage {
    let mut rows = Rows::default();
    for record in records {
        rows.add_match(record);
        rows.add_players(record, erasures);
        rows.add_figures(record);
    }
    let into = |table: &str| {
        format!("INSERT INTO {table} SELECT * FROM {{rows}} WHERE TRUE ON CONFLICT DO NOTHING")
    };
    let matches = "matches (id, game, room, started_at, ended_at, reason, has_bots)";
    let logs = "match_logs (match_id, rules_version, seed, options, state_hash, log)";
    let players =
        "match_players (match_id, seat, player_id, name, name_folded, score, won, bot, ended_at)";
    let netcode = format!("match_netcode (match_id, seat, flags, seconds, {})", FIGURES.join(", "));
    vec![
        bulk(into(matches), rows.matches),
        bulk(into(logs), rows.logs),
        bulk(into("match_judging"), rows.judging),
        bulk(into("match_times"), rows.times),
        bulk(into("match_events"), rows.events),
        bulk(ADD_TO_CLUBS, rows.clubs),
        bulk(into(players), rows.players),
        bulk(ADD_SEATS, rows.seats),
        bulk(into("match_holders"), rows.holders),
        bulk(into("match_teams"), rows.teams),
        bulk(into("match_programs"), rows.programs),
        bulk(into("match_texts"), rows.texts),
        bulk(into(&netcode), rows.netcode),
        bulk(into("match_rallies"), rows.rallies),
        bulk(DELETE_PIECES, rows.pieces),
        bulk(DELETE_TEXTS, rows.room_texts),
    ]
}

impl Rows {
    fn add_match(&mut self, record: &MatchRecord) {
        let MatchRecord { result, setup, started_at, ended_at, has_bots, .. } = record;
        let (id, room, reason) = (&result.id, &record.room.to_string(), result.reason.as_str());
        self.matches.push(row![id, &result.game, room, *started_at, *ended_at, reason, *has_bots]);
        self.logs.push(row![
            id,
            record.game.rules_version(),
            &setup.seed[..],
            serde_json::json!(setup.options).to_string(),
            &record.state_hash.to_be_bytes()[..],
            &record.log[..],
        ]);
        self.judging.push(row![id, record.judging.version()]);
        self.times.push(row![id, record.played_ms]);
        self.events.extend(record.event.iter().map(|event| row![id, event]));
        self.clubs
            .extend(record.club.iter().map(|it| row![id, &it.club, it.season, it.place, false]));
        self.teams.extend((0_u8..).zip(&setup.teams).map(|(seat, &team)| row![id, seat, team]));
        self.pieces.push(row![room, id]);
        self.room_texts.extend(record.texts.first().map(|_| row![room, id]));
    }

    fn add_players(&mut self, record: &MatchRecord, erasures: &Erasures) {
        let (result, id, end) = (&record.result, &record.result.id, record.ended_at);
        let names = |player: &str, name: &str| {
            let name = erasures.name_of(player, name, record.started_at);
            (name.to_owned(), searchable(name))
        };
        let kept = record.texts.iter().filter(|it| !erasures.cover(&it.player, record.started_at));
        self.texts.extend(kept.map(|it| row![id, it.index, &it.player, &it.text]));
        for ((seat, last), &score) in (0_u8..).zip(&result.players).zip(&result.scores) {
            let ((name, folded), won) =
                (names(&last.player, &last.name), result.winners.contains(&seat));
            self.players.push(row![
                id,
                seat,
                &last.player,
                name,
                folded,
                score,
                won,
                last.bot,
                end
            ]);
            self.programs.extend(last.program.then(|| row![id, seat]));
            let left_by = last.left_by.map_or("", |how| how.as_str());
            if (left_by, last.played_pct, last.stand_in_pct) != ("", 100, 0) {
                self.seats.push(row![id, seat, left_by, last.played_pct, last.stand_in_pct]);
            }
            for (place, holder) in (0_i64..).zip(&last.earlier) {
                let ((name, folded), pct) =
                    (names(&holder.player, &holder.name), holder.played_pct);
                self.holders.push(row![id, seat, place, &holder.player, name, folded, pct, end]);
            }
        }
    }

    fn add_figures(&mut self, MatchRecord { result, netcode, .. }: &MatchRecord) {
        for (seat, flags, means) in netcode.each() {
            // They come from a page, and SQLite would refuse the whole result for a NaN.
            if means.figures.iter().chain([&means.seconds]).all(|figure| figure.is_finite()) {
                let key = row![&result.id, seat, flags, means.seconds];
                self.netcode.push(key.into_iter().chain(means.figures.map(Param::from)).collect());
            }
        }
        for (&flags, &(rallies, touches)) in &netcode.rallies {
            self.rallies.push(row![&result.id, flags, rallies, touches]);
        }
    }
}
