//! `kickabout serve`: start-up, the wiring between the parts, and shutdown.

mod banner;
mod runners;

use std::net::{SocketAddr, UdpSocket};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use axum::Extension;
use tokio::net::TcpListener;

use self::banner::Banner;
use self::runners::Runners;
use crate::Product;
use crate::cluster::{Membership, PeerAddress};
use crate::http;
use crate::runner::Handle;
use crate::settings::ServeArgs;
use crate::telemetry::{self, METRICS};
use kickabout_core::limits::{Limiter, Limits};
use kickabout_core::shard::Event;
use kickabout_store::{DataDir, Purpose, Store};
use kickabout_transport::udp;

/// How long shutdown waits for the store.
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(4);
/// A query that waits for a database which is away must not hold up the exit.
const CLOSING_PATIENCE: Duration = Duration::from_millis(400);

pub async fn run(args: ServeArgs, product: Product) -> Result<ExitCode> {
    telemetry::start_log(args.log_format)?;
    METRICS.start(&product);
    tokio::spawn(METRICS.keep_bounded());
    // Each WebSocket is a file, and the usual soft limit is 1,024.
    let open_files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    if !args.rate_limits {
        tracing::warn!("--rate-limits is off, so connections, rooms and messages have no cap");
    }
    let limits = if args.rate_limits { Limits::default() } else { Limits::OFF };
    let limits = limits.with(&args.limit).within_open_files(open_files);
    let listener = listen(args.listen, "--listen").await?;
    let metrics = match args.metrics_listen {
        Some(address) => Some(listen(address, "--metrics-listen").await?),
        None => None,
    };
    let bind_udp = |address| {
        udp::bind(address).map_err(|error| {
            anyhow!(
                "cannot use UDP on {address}: {error}; choose another, such as --udp 0.0.0.0:10001"
            )
        })
    };
    let socket = args.udp.0.map(bind_udp).transpose()?;
    let bound = socket.as_ref().map(UdpSocket::local_addr).transpose()?;
    let advertised = match bound {
        Some(bound) => Some(udp::advertise(args.advertise.clone(), bound).await?),
        None => None,
    };
    let (admin_token, token_source) = match args.admin_token.as_deref().map(str::trim) {
        Some("") => bail!("the admin token is blank; give --admin-token a value, or leave it out"),
        Some(token) => (token.into(), "as set by --admin-token or KICKABOUT_ADMIN_TOKEN".into()),
        None => {
            let (token, path) = DataDir::locate(args.storage.data_dir.as_deref())?.admin_token()?;
            (token, format!("in the file {}", path.display()))
        }
    };
    let store = Store::open(&args.storage.location(), Purpose::Serve).await?;
    let stop_signal = stop_signal()?;
    let (limiter, epoch) = (Arc::new(Limiter::new(limits)), Instant::now());
    let Runners { handle, writing, fence, lookups } =
        runners::start(&args, &product.games, socket, store.clone(), &limits, epoch)?;
    let unreadable = |error| anyhow!("cannot read the open rooms from the database: {error}");
    let membership = if let Some(pods) = store.pods() {
        let address = PeerAddress::choose(args.peer_addr, listener.local_addr()?, &pods).await;
        let (store, runners) = ((store.clone(), pods), (handle.clone(), fence));
        let joined =
            Membership::join(store, runners, address, args.lease_seconds, product.games.clone())
                .await;
        let membership = joined.map_err(unreadable)?;
        tokio::spawn(membership.cluster.clone().run_lookups(lookups));
        Some(membership)
    } else {
        restore_all(&store, &handle, &product.games).await.map_err(unreadable)?;
        None
    };

    let udp = bound.zip(advertised.as_ref());
    Banner {
        build: (product.version, product.commit),
        listening: listener.local_addr()?,
        udp: udp.map(|(bound, advertised)| (bound, advertised.borrow().clone())),
        metrics: metrics.as_ref().map(TcpListener::local_addr).transpose()?,
        token_source,
        behind_proxy: !args.trusted_proxy.is_empty(),
        in_container: banner::in_container(),
    }
    .print(args.log_format);

    if let Some(days) = args.retention_days {
        tokio::spawn(kickabout_store::prune_hourly(store.clone(), days));
    }
    let app = http::App::new(
        (handle.clone(), membership.as_ref().map(|membership| membership.cluster.clone())),
        (store.clone(), product.games),
        admin_token,
        advertised,
        args.trusted_proxy,
        limiter.clone(),
        epoch,
    );
    if let Some(listener) = metrics {
        // Counted apart, so that a full server can still be watched.
        let limiter = Arc::new(Limiter::new(limits));
        tokio::spawn(http::serve(
            listener,
            http::metrics_router(app.clone()),
            app.clone(),
            limiter,
        ));
    }

    let routes =
        http::router(app.clone()).layer(Extension(http::Listening(listener.local_addr()?)));
    // It listens to the last, since other pods take a closed port for a process that has gone.
    let serving = tokio::spawn(http::serve(listener, routes, app, limiter));
    let broke = tokio::select! {
        _ = serving => true,
        () = handle.stopped() => true,
        () = stop_signal => false,
    };
    let saved = async {
        handle.shut_down().await;
        let _ = writing.await;
    };
    let saved = tokio::time::timeout(SHUTDOWN_PATIENCE, saved).await;
    saved.map_err(|_| anyhow!("stopped before the database had taken every write"))?;
    if let Some(membership) = membership {
        membership.leave().await;
    }
    let _ = tokio::time::timeout(CLOSING_PATIENCE, store.close()).await;
    ensure!(!broke, "a game loop or the listener stopped");
    Ok(ExitCode::SUCCESS)
}

async fn restore_all(
    store: &Store,
    runners: &Handle,
    games: &kickabout_game::Registry,
) -> Result<()> {
    let (rooms, bans) = tokio::try_join!(store.stored_rooms(None), store.bans())?;
    for (code, stored) in rooms {
        if let Ok(code) = code.parse()
            && let Ok(room) = kickabout_core::shard::PreparedRoom::new(code, stored, games)
        {
            runners.send(code, Event::Restore(Box::new(room))).await;
        }
    }
    Ok(runners
        .tell_all(|| Event::Bans(bans.iter().map(|ban| ban.player.clone()).collect()))
        .await?)
}

async fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        let port = address.port().max(9000).wrapping_add(1);
        anyhow!(
            "cannot listen on {address}: {error}; choose another, such as {flag} 0.0.0.0:{port}"
        )
    })
}

/// Listens from the call on, so that no signal is missed between start-up and the first poll.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
