//! Leases, the owners of rooms, and the fence around a pod's writes. PostgreSQL only.

use std::collections::BTreeSet;

use sqlx::{Connection, PgConnection, PgPool};

use super::Store;
use super::sql::Pool;
use kickabout_core::RoomCode;
use kickabout_core::abilities::Abilities;

macro_rules! now_ms {
    () => {
        "(EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::BIGINT"
    };
}

#[derive(Clone, Debug)]
pub struct Pod {
    pub id: String,
    pub address: String,
    pub expires_at: i64,
    pub takes_rooms: bool,
    pub abilities: Abilities,
    /// Whether the connection that renews its lease is open.
    pub connected: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Owner {
    NoSuchRoom,
    Nobody,
    Pod { lease: String, address: String },
}

#[derive(Clone)]
pub struct Pods(PgPool);

impl Store {
    /// `None` on SQLite.
    pub fn pods(&self) -> Option<Pods> {
        match &self.pool {
            Pool::Postgres(pool) => Some(Pods(pool.clone())),
            Pool::Sqlite(_) => None,
        }
    }
}

impl Pods {
    /// `None` for a Unix socket.
    pub fn database_address(&self) -> Option<(String, u16)> {
        let options = self.0.connect_options();
        let is_tcp = options.get_socket().is_none() && !options.get_host().starts_with('/');
        is_tcp.then(|| (options.get_host().trim_matches(['[', ']']).into(), options.get_port()))
    }

    /// The first pod's proposal stands.
    pub async fn agree_on_secret(&self, proposal: &str) -> sqlx::Result<String> {
        let insert = "INSERT INTO pod_secret (secret) VALUES ($1) ON CONFLICT DO NOTHING";
        sqlx::query(insert).bind(proposal).execute(&self.0).await?;
        sqlx::query_scalar("SELECT secret FROM pod_secret").fetch_one(&self.0).await
    }

    /// A connection outside the pool, so that no query can hold up a renewal. The lock that it takes
    /// ends with it, which shows others that the process may be gone.
    pub async fn lease_line(&self, id: &str) -> sqlx::Result<LeaseLine> {
        let mut connection = PgConnection::connect_with(&self.0.connect_options()).await?;
        let lock = "SELECT pg_advisory_lock_shared(hashtextextended($1, 0))";
        sqlx::query(lock).bind(id).execute(&mut connection).await?;
        Ok(LeaseLine { connection, id: id.into() })
    }

    /// Frees the pod's rooms.
    pub async fn end_lease(&self, id: &str) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM pods WHERE id = $1").bind(id).execute(&self.0).await.map(drop)
    }

    /// Waits for a renewal in flight, and then finds the lease renewed.
    pub async fn end_leases_expired_by(&self, time: i64) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM pods WHERE expires_at < $1").bind(time);
        delete.execute(&self.0).await.map(drop)
    }

    pub async fn owner_of(&self, room: RoomCode) -> sqlx::Result<Owner> {
        let select = "SELECT id, address FROM rooms LEFT JOIN pods ON id = owner WHERE code = $1";
        let row = sqlx::query_as(select).bind(room.to_string()).fetch_optional(&self.0).await?;
        Ok(match row {
            Some((Some(lease), Some(address))) => Owner::Pod { lease, address },
            Some(_) => Owner::Nobody,
            None => Owner::NoSuchRoom,
        })
    }

    pub async fn game_of(&self, room: RoomCode) -> sqlx::Result<Option<String>> {
        let select = "SELECT state::JSON ->> 'game' FROM rooms WHERE code = $1";
        sqlx::query_scalar(select).bind(room.to_string()).fetch_optional(&self.0).await
    }

    /// Of those that the pod can run.
    pub async fn rooms_without_owner(&self, id: &str, limit: i64) -> sqlx::Result<Vec<String>> {
        let select =
            "SELECT code FROM rooms WHERE owner IS NULL AND pod_can_run($1, code) LIMIT $2";
        sqlx::query_scalar(select).bind(id).bind(limit).fetch_all(&self.0).await
    }

    /// Gives those of the rooms that are now the pod's. Safe to repeat.
    pub async fn claim(&self, id: &str, rooms: &[String]) -> sqlx::Result<Vec<String>> {
        let mut transaction = self.0.begin().await?;
        // In order, and after the lease, or two pods could each wait for the other.
        let free = "SELECT code FROM rooms WHERE code = ANY($1) AND owner IS NULL ORDER BY code
                    FOR UPDATE";
        if !hold_lease(&mut transaction, id).await? {
            return Ok(Vec::new());
        }
        let free: Vec<String> =
            sqlx::query_scalar(free).bind(rooms).fetch_all(&mut *transaction).await?;
        let take = "UPDATE rooms SET owner = $1, epoch = epoch + 1 WHERE code = ANY($2)";
        sqlx::query(take).bind(id).bind(free).execute(&mut *transaction).await?;
        let mine = "SELECT code FROM rooms WHERE owner = $1 AND code = ANY($2)";
        let mine =
            sqlx::query_scalar(mine).bind(id).bind(rooms).fetch_all(&mut *transaction).await?;
        transaction.commit().await.map(|()| mine)
    }
}

/// Those of the rooms that are stored, and are not this lease's.
pub(super) async fn foreign_rooms(
    transaction: &mut PgConnection,
    id: &str,
    rooms: Vec<String>,
) -> sqlx::Result<BTreeSet<RoomCode>> {
    let select = "SELECT code FROM rooms WHERE code = ANY($2) AND owner IS DISTINCT FROM $1";
    let codes: Vec<String> =
        sqlx::query_scalar(select).bind(id).bind(rooms).fetch_all(transaction).await?;
    Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
}

/// Keeps the lease from being deleted until the transaction ends, and gives whether it is there.
/// A pod that freezes meanwhile loses its connection, or it could never be deposed.
pub(super) async fn hold_lease(transaction: &mut PgConnection, id: &str) -> sqlx::Result<bool> {
    let hold = "SELECT set_config('idle_in_transaction_session_timeout', '10s', TRUE)
                FROM pods WHERE id = $1 FOR KEY SHARE";
    Ok(sqlx::query(hold).bind(id).fetch_optional(transaction).await?.is_some())
}

pub struct LeaseLine {
    connection: PgConnection,
    id: String,
}

impl LeaseLine {
    /// Safe to repeat.
    pub async fn begin(
        &mut self,
        address: &str,
        period_ms: i64,
        abilities: &Abilities,
    ) -> sqlx::Result<()> {
        let insert = concat!(
            "INSERT INTO pods (id, address, expires_at, takes_rooms, abilities) VALUES ($1, $2, ",
            now_ms!(),
            " + $3, TRUE, $4) ON CONFLICT DO NOTHING"
        );
        let insert = sqlx::query(insert).bind(&self.id).bind(address).bind(period_ms);
        insert.bind(abilities.to_string()).execute(&mut self.connection).await.map(drop)
    }

    /// A lease that has run out but has not been deleted is still the pod's.
    pub async fn renew(&mut self, period_ms: i64, takes_rooms: bool) -> sqlx::Result<()> {
        let update = concat!(
            "UPDATE pods SET expires_at = ",
            now_ms!(),
            " + $2, takes_rooms = $3 WHERE id = $1"
        );
        let update = sqlx::query(update).bind(&self.id).bind(period_ms).bind(takes_rooms);
        update.execute(&mut self.connection).await.map(drop)
    }

    /// Every pod, and the database's time.
    pub async fn look(&mut self) -> sqlx::Result<(Vec<Pod>, i64)> {
        let now = concat!("SELECT ", now_ms!());
        let now = sqlx::query_scalar(now).fetch_one(&mut self.connection).await?;
        let select = "SELECT id, address, expires_at, takes_rooms, abilities,
                             NOT pg_try_advisory_xact_lock(hashtextextended(id, 0)) FROM pods";
        let rows: Vec<_> = sqlx::query_as(select).fetch_all(&mut self.connection).await?;
        let pod = |(id, address, expires_at, takes_rooms, abilities, connected): (
            _,
            _,
            _,
            _,
            String,
            _,
        )| Pod {
            id,
            address,
            expires_at,
            takes_rooms,
            abilities: Abilities::parse(&abilities),
            connected,
        };
        Ok((rows.into_iter().map(pod).collect(), now))
    }
}
