//! Linking a device to a player: the one-time codes, and joining what two ids have done.

use std::collections::BTreeSet;

use kickabout_core::Person;
use kickabout_core::records::ClubChange;
use kickabout_core::shard::merge_in_saved_club;
use kickabout_game::Seed;

use crate::connection::Connection;
use crate::sql::{Row, sql};
use crate::{Store, system_entropy, writer};

/// `$1` is the id that goes, and `$2` the one that stays. Where both are there, the rows stay apart.
const MOVES: [&str; 9] = [
    "INSERT INTO earlier_ids SELECT $2, $1 UNION SELECT $2, earlier_id FROM earlier_ids WHERE player_id = $1
     ON CONFLICT DO NOTHING",
    "UPDATE match_players SET player_id = $2 WHERE player_id = $1",
    "UPDATE match_holders SET player_id = $2 WHERE player_id = $1",
    "UPDATE match_texts SET player_id = $2 WHERE player_id = $1",
    "UPDATE events SET state = REPLACE(state, $1, $2) WHERE id IN
       (SELECT event_id FROM event_entrants WHERE player_id = $1
        EXCEPT SELECT event_id FROM event_entrants WHERE player_id = $2)",
    "UPDATE event_entrants SET player_id = $2 WHERE player_id = $1
       AND event_id NOT IN (SELECT event_id FROM event_entrants WHERE player_id = $2)",
    "INSERT INTO bans SELECT $2, name, reason, banned_at FROM bans WHERE player_id = $1
     ON CONFLICT DO NOTHING",
    // These two are for seasons that are final. The others are rated anew.
    "UPDATE rating_steps SET player_id = $2 WHERE player_id = $1 AND (club, season, game) IN
       (SELECT club, season, game FROM ratings WHERE player_id = $1
        EXCEPT SELECT club, season, game FROM ratings WHERE player_id = $2)",
    "UPDATE ratings SET player_id = $2 WHERE player_id = $1
       AND (club, season, game) NOT IN (SELECT club, season, game FROM ratings WHERE player_id = $2)",
];

fn person(row: &Row) -> sqlx::Result<Person> {
    Ok(Person::new(row.get("player_id")?, row.get("name")?))
}

impl Store {
    /// What signs linked devices' tokens. The first pod's proposal stands.
    pub async fn token_secret(&self) -> sqlx::Result<Seed> {
        let propose = sql("INSERT INTO secrets VALUES ('tokens', $1) ON CONFLICT DO NOTHING");
        self.transact(&[propose.bind(hex::encode(system_entropy()))]).await?;
        let rows = self.fetch(sql("SELECT secret FROM secrets WHERE name = 'tokens'")).await?;
        let (text, mut secret) = (rows.first().ok_or(sqlx::Error::RowNotFound)?, Seed::default());
        hex::decode_to_slice(text.get::<String>("secret")?, &mut secret)
            .map_err(|error| sqlx::Error::Decode(error.into()))?;
        Ok(secret)
    }

    pub async fn add_link_code(
        &self,
        hash: &str,
        who: &Person,
        (now_ms, until_ms): (i64, i64),
    ) -> sqlx::Result<()> {
        let add = sql("INSERT INTO link_codes VALUES ($1, $2, $3, $4)").bind(hash).bind(&who.id);
        let expire = sql("DELETE FROM link_codes WHERE expires_at <= $1").bind(now_ms);
        self.transact(&[expire, add.bind(&who.name).bind(until_ms)]).await.map(drop)
    }

    /// The player's own id, and those that have joined it.
    pub async fn ids_of(&self, player: &str) -> sqlx::Result<Vec<String>> {
        let select = "SELECT earlier_id FROM earlier_ids WHERE player_id = $1 AND earlier_id <> $1";
        let rows = self.fetch(sql(select).bind(player)).await?;
        [Ok(player.into())]
            .into_iter()
            .chain(rows.iter().map(|row| row.get("earlier_id")))
            .collect()
    }

    /// Whose it is, without using it up.
    pub async fn link_code(&self, hash: &str, now_ms: i64) -> sqlx::Result<Option<Person>> {
        let select = sql("SELECT * FROM link_codes WHERE code_hash = $1 AND expires_at > $2");
        self.fetch(select.bind(hash).bind(now_ms)).await?.first().map(person).transpose()
    }

    /// Uses the code up, and gives its player all that `device` has done, in one transaction.
    pub async fn link(
        &self,
        hash: &str,
        device: Option<&str>,
        now_ms: i64,
    ) -> sqlx::Result<Option<Person>> {
        let mut connection = self.connect().await?;
        connection.begin().await?;
        let take =
            sql("DELETE FROM link_codes WHERE code_hash = $1 AND expires_at > $2 RETURNING *");
        let rows = connection.fetch(take.bind(hash).bind(now_ms)).await?;
        let player = rows.first().map(person).transpose()?;
        if let Some((old, new)) = device.zip(player.as_ref()).filter(|(old, new)| *old != new.id) {
            connection.merge(old, &new.id).await?;
        }
        connection.say("COMMIT").await?;
        connection.close().await;
        Ok(player)
    }
}

impl Connection {
    async fn merge(&mut self, old: &str, new: &str) -> sqlx::Result<()> {
        let select = "SELECT club, season FROM ratings WHERE player_id = $1";
        let rows = self.fetch(sql(select).bind(old)).await?;
        let season = |row: &Row| Ok((row.get::<String>("club")?, row.get::<i64>("season")?));
        let seasons = rows.iter().map(season).collect::<sqlx::Result<BTreeSet<_>>>()?;
        self.merge_in_clubs(old, new).await?;
        for text in MOVES {
            self.fetch(sql(text).bind(old).bind(new)).await?;
        }
        for (club, season) in seasons {
            self.recount_season(&club, season).await?;
        }
        self.recount_sums(Some(old)).await?;
        self.recount_sums(Some(new)).await
    }

    /// One that is awake is told too, and then saves the same.
    async fn merge_in_clubs(&mut self, old: &str, new: &str) -> sqlx::Result<()> {
        let select = format!(
            "SELECT code, used_at, state, (SELECT state FROM rooms WHERE rooms.code = clubs.code) AS awake
             FROM clubs WHERE id IN
               (SELECT club FROM club_members WHERE player_id = $1) ORDER BY id {}",
            self.locking("FOR UPDATE")
        );
        let mut changes = Vec::new();
        for row in self.fetch(sql(select).bind(old)).await? {
            let state: String = row.get("state")?;
            let merged = merge_in_saved_club(&state, old, new, row.get("used_at")?);
            let change = merged.map(|record| ClubChange::Saved(Box::new(record)));
            // Its room may be between two pods, and so hear nothing.
            if let Some(before) = row.get::<Option<String>>("awake")?
                && let Some(after) = merge_in_saved_club(&before, old, new, 0)
            {
                let update = sql("UPDATE rooms SET state = $3 WHERE code = $1 AND state = $2");
                self.fetch(update.bind(row.get::<String>("code")?).bind(before).bind(after.state))
                    .await?;
            }
            changes.extend(row.get::<String>("code")?.parse().ok().zip(change));
        }
        let stages = writer::club::stages(changes.iter().map(|(code, change)| (*code, change)));
        for stage in stages {
            self.run(stage).await?;
        }
        Ok(())
    }
}
