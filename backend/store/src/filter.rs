//! Which matches a search, an export or a figure is about.

use std::ops::Range;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use kickabout_game::{Reason, Registry, is_game_id};
use kickabout_protocol::Refusal;
use serde::Deserialize;
use utoipa::IntoParams;

use super::sql::{Statement, sql};
use crate::{Store, dates};
use kickabout_core::text;

const MAX_VALUE_BYTES: usize = 2000;

/// A filter as it was typed. An empty value counts as unset.
#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FilterParams {
    /// A game's id.
    pub game: Option<String>,
    /// A player's id, or their whole name in any letter case.
    pub player: Option<String>,
    /// A room's code.
    pub room: Option<String>,
    /// An event's id, or its link.
    pub event: Option<String>,
    /// `finished`, `resigned`, `forfeit` or `abandoned`.
    pub reason: Option<String>,
    /// `true` for only matches with bots, `false` for only those without.
    pub bots: Option<String>,
    /// The earliest end, such as `2026-12-25`, `25 Dec 2026` or an RFC 3339 time.
    pub from: Option<String>,
    /// The latest end. A date alone includes that day.
    pub to: Option<String>,
    /// The IANA zone of dates and times without an offset; UTC by default.
    pub tz: Option<String>,
}

/// The default finds every match.
#[derive(Clone, Debug)]
pub struct Filter {
    pub game: Option<String>,
    /// All that `game` could be.
    pub(super) games: Vec<String>,
    pub(super) player: Option<String>,
    pub(super) room: Option<String>,
    pub(super) event: Option<String>,
    pub(super) reason: Option<Reason>,
    pub(super) bots: Option<bool>,
    /// When the match ended, in UTC milliseconds.
    pub(super) ended: Range<i64>,
    pub(super) zone: TimeZone,
}

impl Default for Filter {
    fn default() -> Filter {
        Filter {
            game: None,
            games: Vec::new(),
            player: None,
            room: None,
            event: None,
            reason: None,
            bots: None,
            ended: i64::MIN..i64::MAX,
            zone: TimeZone::UTC,
        }
    }
}

impl Store {
    /// The ids of these games, and then of any other that a stored match is of.
    pub async fn known_games(&self, games: &Registry) -> sqlx::Result<Vec<String>> {
        // It leaps along the index from one game to the next.
        let select = "WITH RECURSIVE found (game) AS (
                        SELECT MIN(game) FROM matches UNION ALL
                        SELECT (SELECT MIN(game) FROM matches WHERE game > found.game)
                        FROM found WHERE found.game IS NOT NULL
                      ) SELECT game FROM found WHERE game IS NOT NULL";
        let stored = self.fetch(sql(select)).await?;
        let others = stored.iter().filter_map(|row| row.get::<String>("game").ok());
        let others = others.filter(|id| is_game_id(id) && games.find(id).is_none());
        Ok(games.iter().map(|game| game.id().into()).chain(others).collect())
    }
}

impl Filter {
    /// `games` are from `known_games`.
    pub fn new(params: &FilterParams, games: Vec<String>) -> Result<Filter, Refusal> {
        let zone = given("tz", &params.tz)?.map(zone).transpose()?.unwrap_or(TimeZone::UTC);
        let period = |name, value| {
            let parse = |text| {
                dates::parse(text, &zone, Timestamp::now())
                    .map_err(|error| Refusal::bad_date(name, text, &error.to_string()))
            };
            given(name, value)?.map(parse).transpose()
        };
        let from = period("from", &params.from)?.map_or(i64::MIN, |period| period.start);
        let to = period("to", &params.to)?.map_or(i64::MAX, |period| period.end);
        if from >= to {
            return Err(Refusal::backward_period());
        }
        let ids: Vec<_> = games.iter().map(|game| (game.as_str(), game)).collect();
        let reasons = Reason::ALL.map(|reason| (reason.as_str(), reason));
        let answers = [("true", true), ("false", false), ("1", true), ("0", false)];
        Ok(Filter {
            game: one_of("game", &params.game, &ids)?.cloned(),
            games,
            player: given("player", &params.player)?.map(String::from),
            room: given("room", &params.room)?.map(str::to_ascii_uppercase),
            event: given("event", &params.event)?.map(event_id),
            reason: one_of("reason", &params.reason, &reasons)?,
            bots: one_of("bots", &params.bots, &answers)?,
            ended: from..to,
            zone,
        })
    }

    pub(super) fn of_event(id: &str) -> Filter {
        Filter { event: Some(id.into()), ..Filter::default() }
    }

    pub fn room(&self) -> Option<&str> {
        self.room.as_deref()
    }

    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// For figures that bots would distort. `bots=true` then adds their matches to the others.
    pub fn with_bots_only_if_asked(self) -> Filter {
        Filter { bots: if self.bots == Some(true) { None } else { Some(false) }, ..self }
    }

    /// Binds `$1` and `$2` to the period, `$3` to the room, `$4` and `$5` to the player as an id
    /// and as a name, and `$6` to the event. The text need not use them all.
    pub(super) fn statement(&self, text: String) -> Statement {
        let player = self.player.as_deref().unwrap_or_default();
        sql(text)
            .bind(self.ended.start)
            .bind(self.ended.end)
            .bind(self.room.as_deref().unwrap_or_default())
            .bind(player.to_ascii_lowercase())
            .bind(searchable(player))
            .bind(self.event.as_deref().unwrap_or_default())
    }

    /// The whole filter as a condition on `matches`, for queries that read all that it finds.
    pub(super) fn condition(&self) -> String {
        // IS TRUE keeps a planner from reading all of a game's matches when a period has fewer.
        let barrier = if self.ended.start == i64::MIN { "" } else { "IS TRUE" };
        let mut condition = format!(
            "matches.ended_at >= $1 AND matches.ended_at < $2 AND ({}) {barrier}",
            self.kind()
        );
        if let Some(place) = self.place() {
            condition += &format!(" AND {place}");
        }
        if self.player.is_some() {
            condition += " AND id IN (SELECT match_id FROM match_players
                                      WHERE player_id = $4 OR name_folded = $5
                                      UNION ALL SELECT match_id FROM match_holders
                                      WHERE player_id = $4 OR name_folded = $5)";
        }
        condition
    }

    /// The condition on the room and the event, either of which leaves few matches.
    pub(super) fn place(&self) -> Option<String> {
        let room = self.room.as_ref().map(|_| "room = $3");
        let in_event = "id IN (SELECT match_id FROM match_events WHERE event_id = $6)";
        let terms: Vec<_> = room.into_iter().chain(self.event.as_ref().map(|_| in_event)).collect();
        (!terms.is_empty()).then(|| terms.join(" AND "))
    }

    /// Whether `player_sums` has the answer.
    pub(super) fn is_summed(&self) -> bool {
        let is_whole = self.player.is_none() && self.place().is_none() && self.reason.is_none();
        is_whole && self.ended == Filter::default().ended && self.bots != Some(true)
    }

    pub(super) fn has_kind(&self) -> bool {
        self.game.is_some() || self.reason.is_some() || self.bots.is_some()
    }

    /// The condition on the game, the reason and bots.
    pub(super) fn kind(&self) -> String {
        kind(self.game.as_deref(), self.reason, self.bots)
    }

    /// The same, as one condition for each combination of the three that it allows.
    pub(super) fn each_kind(&self) -> Vec<String> {
        fn allowed<T: Copy>(chosen: Option<T>, all: &[T]) -> Vec<T> {
            chosen.map_or_else(|| all.to_vec(), |chosen| vec![chosen])
        }
        let mut kinds = Vec::new();
        for game in self.games.iter().filter(|&it| self.game.as_ref().is_none_or(|game| game == it))
        {
            for reason in allowed(self.reason, &Reason::ALL) {
                for bots in allowed(self.bots, &[false, true]) {
                    kinds.push(kind(Some(game), Some(reason), Some(bots)));
                }
            }
        }
        kinds
    }
}

/// A name as it is indexed. Folding can make it longer than PostgreSQL's indexes allow.
pub(super) fn searchable(name: &str) -> String {
    let mut folded = text::fold(name);
    folded.truncate(folded.floor_char_boundary(MAX_VALUE_BYTES));
    folded
}

/// These values are the program's own, or have passed `is_game_id`, so they can go into the SQL.
fn kind(game: Option<&str>, reason: Option<Reason>, bots: Option<bool>) -> String {
    let terms = [
        game.map(|game| format!("game = '{game}'")),
        reason.map(|reason| format!("reason = '{}'", reason.as_str())),
        bots.map(|bots| format!("has_bots = {bots}")),
    ];
    let terms: Vec<_> = terms.into_iter().flatten().collect();
    if terms.is_empty() { "TRUE".into() } else { terms.join(" AND ") }
}

fn given<'a>(name: &str, value: &'a Option<String>) -> Result<Option<&'a str>, Refusal> {
    match value.as_deref().map(str::trim) {
        None | Some("") => Ok(None),
        Some(text) if text.contains('\0') => Err(Refusal::nul_in_filter(name)),
        Some(text) if text.len() > MAX_VALUE_BYTES => Err(Refusal::filter_too_long(name)),
        text => Ok(text),
    }
}

fn one_of<T: Copy>(
    name: &str,
    value: &Option<String>,
    choices: &[(&str, T)],
) -> Result<Option<T>, Refusal> {
    let Some(text) = given(name, value)? else { return Ok(None) };
    match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)) {
        Some(&(_, choice)) => Ok(Some(choice)),
        None => {
            let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
            Err(Refusal::unknown_choice(name, text, &words.join(", ")))
        }
    }
}

/// From a link too, whatever was pasted after it.
fn event_id(typed: &str) -> String {
    let typed = typed.to_ascii_lowercase();
    let rest = typed.split_once("/event/").map_or(&*typed, |(_, rest)| rest);
    let mut words = rest.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.find(|word| !word.is_empty()).unwrap_or_default().into()
}

fn zone(name: &str) -> Result<TimeZone, Refusal> {
    // The + of Etc/GMT+5 may arrive as a space.
    TimeZone::get(&name.replace(' ', "+")).map_err(|_| Refusal::bad_zone(name))
}
