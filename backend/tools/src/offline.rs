//! A server in virtual time, for the commands that play with no real one.

use anyhow::Result;
use kickabout_core::ConnectionId;
use kickabout_core::effect::Now;
use kickabout_core::limits::{ConnectionQuota, Limiter, Limits};
use kickabout_core::shard::{Settings, Trigger};
use kickabout_core::virtual_time::VirtualServer;
use kickabout_game::{Game, Registry, Rng};

/// With one room's worth of one game.
pub fn server(game: Game, rng: Rng, start_ms: f64) -> VirtualServer {
    let settings = Settings {
        games: Registry::default().with(game),
        room_idle_ms: f64::MAX,
        max_rooms: 1,
        udp: true,
        webtransport: false,
        quick_play: false,
        guests_create: true,
        webhook_urls: Default::default(),
        token_key: Default::default(),
        shards: 1,
    };
    VirtualServer::new(&settings, rng, Now { ms: start_ms, utc_ms: 0 })
}

pub fn connect(server: &mut VirtualServer, id: ConnectionId) -> Result<()> {
    let quota = ConnectionQuota::new(Limiter::new(Limits::OFF).unlisted().connect()?);
    server.accept(0, id, Trigger::Connected(id, quota, None));
    Ok(())
}
