//! Clubs' ratings. Storing a result and rebuilding both mark matches as not yet counted, and then
//! count them in the same way.

mod model;
mod read;

use std::collections::{BTreeMap, BTreeSet};

use self::model::{Rating, Seat};
pub use self::read::{RatedPlayer, RatingHistory, Season};
use crate::Store;
use crate::bulk::{bulk, row};
use crate::connection::Connection;
use crate::sql::{Row, sql};

const SEATS: &str =
    "SELECT club, season, game, place, matches.id, matches.ended_at, player_id, name,
           COALESCE(team, players.seat) AS side, won, score, left_by IS NULL AS stayed
    FROM club_matches counted CROSS JOIN matches CROSS JOIN match_players players
    LEFT JOIN match_teams teams ON teams.match_id = players.match_id AND teams.seat = players.seat
    LEFT JOIN match_seats seats ON seats.match_id = players.match_id AND seats.seat = players.seat
    WHERE NOT is_counted AND matches.id = counted.match_id AND players.match_id = counted.match_id
      AND reason <> 'abandoned' AND NOT has_bots
    ORDER BY place, matches.id, players.seat";
const RATINGS: &str = "SELECT * FROM ratings WHERE (club, season, game) IN
    (SELECT club, season, game FROM club_matches CROSS JOIN matches WHERE NOT is_counted AND id = match_id)";
const SAVE: &str = "INSERT INTO ratings SELECT * FROM {rows} WHERE TRUE
    ON CONFLICT (club, season, game, player_id) DO UPDATE SET name = excluded.name, won = excluded.won,
      drawn = excluded.drawn, lost = excluded.lost, mu = excluded.mu, sigma = excluded.sigma,
      form = excluded.form";
const ADD_STEPS: &str = "INSERT INTO rating_steps SELECT * FROM {rows}";
/// Retention has deleted some of its matches, so it stays as it was.
const IS_FINAL: &str = "SELECT 1 FROM rating_steps WHERE club = $1 AND season = $2
    AND NOT EXISTS (SELECT 1 FROM matches WHERE id = match_id) LIMIT 1";
const SEASONS_A_PAGE: u32 = 100;

type Key = (String, i64, String);

fn key(row: &Row) -> sqlx::Result<Key> {
    Ok((row.get("club")?, row.get("season")?, row.get("game")?))
}

fn rating(row: &Row) -> sqlx::Result<Rating> {
    Ok(Rating {
        name: row.get("name")?,
        won: row.get("won")?,
        drawn: row.get("drawn")?,
        lost: row.get("lost")?,
        mu: row.get("mu")?,
        sigma: row.get("sigma")?,
        form: row.get("form")?,
    })
}

fn seat(row: &Row) -> sqlx::Result<Seat> {
    Ok(Seat {
        player: row.get("player_id")?,
        name: row.get("name")?,
        side: row.get("side")?,
        won: row.get("won")?,
        stayed: row.get("stayed")?,
        score: row.get("score")?,
    })
}

impl Connection {
    /// Other transactions' matches are either counted or out of sight.
    pub async fn count_ratings(&mut self) -> sqlx::Result<()> {
        let mut tables = BTreeMap::<Key, BTreeMap<String, Rating>>::new();
        for row in self.fetch(sql(RATINGS)).await? {
            tables.entry(key(&row)?).or_default().insert(row.get("player_id")?, rating(&row)?);
        }
        let (rows, mut steps, mut changed) =
            (self.fetch(sql(SEATS)).await?, vec![], BTreeSet::new());
        for rows in rows.chunk_by(|a, b| a.get::<String>("id").ok() == b.get("id").ok()) {
            let (first, seats) =
                (&rows[0], rows.iter().map(seat).collect::<sqlx::Result<Vec<_>>>()?);
            let (key, id) = (key(first)?, first.get::<String>("id")?);
            let (place, ended_at): (i64, i64) = (first.get("place")?, first.get("ended_at")?);
            let ratings = tables.entry(key.clone()).or_default();
            for (Seat { player, side, .. }, step) in seats.iter().zip(model::rate(&seats, ratings))
            {
                let (club, season, game) = &key;
                let (beaten_by, value) = (step.beaten_by as i64, ratings[player].value());
                steps.push(row![
                    club,
                    *season,
                    game,
                    player,
                    place,
                    &id,
                    ended_at,
                    *side,
                    beaten_by,
                    value,
                    step.change
                ]);
                changed.insert((key.clone(), player.clone()));
            }
        }
        let saved = changed.iter().map(|(key @ (club, season, game), player)| {
            let Rating { name, won, drawn, lost, mu, sigma, form } = &tables[key][player];
            row![club, *season, game, player, name, *won, *drawn, *lost, *mu, *sigma, form]
        });
        self.run(vec![bulk(SAVE, saved), bulk(ADD_STEPS, steps)]).await?;
        self.say("UPDATE club_matches SET is_counted = TRUE WHERE NOT is_counted").await
    }

    /// Gives false for a season that is final.
    pub async fn recount_season(&mut self, club: &str, season: i64) -> sqlx::Result<bool> {
        // It waits for a result in flight, and holds the next back.
        let lock = format!("SELECT 1 FROM clubs WHERE id = $1 {}", self.locking("FOR UPDATE"));
        self.fetch(sql(lock).bind(club)).await?;
        if !self.fetch(sql(IS_FINAL).bind(club).bind(season)).await?.is_empty() {
            return Ok(false);
        }
        for start in [
            "DELETE FROM ratings",
            "DELETE FROM rating_steps",
            "UPDATE club_matches SET is_counted = FALSE",
        ] {
            let statement = sql(format!("{start} WHERE club = $1 AND season = $2"));
            self.fetch(statement.bind(club).bind(season)).await?;
        }
        self.count_ratings().await.map(|()| true)
    }

    /// Of one player, or of all.
    pub async fn recount_sums(&mut self, player: Option<&str>) -> sqlx::Result<()> {
        if !self.is_sqlite() {
            self.say("LOCK TABLE player_sums IN EXCLUSIVE MODE").await?;
        }
        let whose = if player.is_some() { "player_id = $1" } else { "$1 = ''" };
        let sum = format!(
            "INSERT INTO player_sums SELECT player_id, erased, game, with_bots, COUNT(DISTINCT match_id),
               COUNT(DISTINCT CASE WHEN won THEN match_id END) FROM seat_counts WHERE {whose} GROUP BY 1, 2, 3, 4"
        );
        for text in [format!("DELETE FROM player_sums WHERE {whose}"), sum] {
            self.fetch(sql(text).bind(player.unwrap_or(""))).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Makes the sums and the ratings anew from the matches. Gives how many seasons were rated, and
    /// how many were final.
    pub async fn rebuild(&self) -> sqlx::Result<(u64, u64)> {
        let (mut connection, mut counts) = (self.connect().await?, (0, 0));
        connection.begin().await?;
        connection.recount_sums(None).await?;
        connection.say("COMMIT").await?;
        let page = "SELECT club, season FROM club_matches WHERE (club, season) > ($1, $2)
                    GROUP BY 1, 2 ORDER BY 1, 2 LIMIT $3";
        let mut last = (String::new(), 0_i64);
        loop {
            let rows =
                connection.fetch(sql(page).bind(&last.0).bind(last.1).bind(SEASONS_A_PAGE)).await?;
            for row in &rows {
                last = (row.get("club")?, row.get("season")?);
                connection.begin().await?;
                let is_rated = connection.recount_season(&last.0, last.1).await?;
                connection.say("COMMIT").await?;
                *if is_rated { &mut counts.0 } else { &mut counts.1 } += 1;
            }
            if rows.is_empty() {
                connection.close().await;
                return Ok(counts);
            }
        }
    }
}
