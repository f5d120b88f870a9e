//! `kickabout serve`: start-up, the wiring between the parts, and shutdown.

mod banner;

use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use self::banner::Banner;
use crate::cli::ServeArgs;
use crate::data_dir::DataDir;
use crate::http;
use crate::runner::{Command, Handle, Runner};
use crate::searches::Searches;
use crate::shard::{Settings, Shard};
use crate::store::{Purpose, Store, Writer};
use crate::telemetry::{self, METRICS};
use crate::udp::{self, Peers};

const MAX_ROOMS: usize = 20_000;
/// How long shutdown waits for the store, and for sockets to be told.
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(4);

pub async fn run(args: ServeArgs) -> Result<ExitCode> {
    telemetry::start_log(args.log_format)?;
    tokio::spawn(METRICS.keep_bounded());
    let listener = listen(args.listen, "--listen").await?;
    let metrics = match args.metrics_listen {
        Some(address) => Some(listen(address, "--metrics-listen").await?),
        None => None,
    };
    let bind_udp = |address| {
        Peers::bind(address).map_err(|error| {
            anyhow!(
                "cannot use UDP on {address}: {error}; choose another, such as --udp 0.0.0.0:10001"
            )
        })
    };
    let peers = args.udp.0.map(bind_udp).transpose()?;
    let advertised = match &peers {
        Some(peers) => Some(udp::advertise(args.advertise, peers.local_addr()).await?),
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
    let store = Store::open(&args.storage, Purpose::Serve).await?;
    let unreadable = |error| anyhow!("cannot read the open rooms from the database: {error}");
    let (rooms, bans) = tokio::try_join!(store.open_rooms(), store.bans()).map_err(unreadable)?;
    let stop_signal = stop_signal()?;

    let udp = peers.as_ref().zip(advertised.as_ref());
    Banner {
        listening: listener.local_addr()?,
        udp: udp.map(|(peers, advertised)| (peers.local_addr(), advertised.borrow().clone())),
        metrics: metrics.as_ref().map(TcpListener::local_addr).transpose()?,
        token_source,
        behind_proxy: !args.trusted_proxy.is_empty(),
        in_container: banner::in_container(),
    }
    .print(args.log_format);

    if let Some(days) = args.retention_days {
        tokio::spawn(crate::history::prune_hourly(store.clone(), days));
    }
    let (handle, inbox) = Handle::new();
    let (writer, writing) = Writer::spawn(store.clone(), handle.clone());
    let room_idle_ms = f64::from(args.room_idle_minutes) * 60_000.0;
    if !args.rate_limits {
        tracing::warn!("--rate-limits is off, so the number of rooms has no cap");
    }
    let max_rooms = if args.rate_limits { MAX_ROOMS } else { usize::MAX };
    let shard = Shard::new(Settings { room_idle_ms, max_rooms, udp: peers.is_some() });
    let runner = Runner::new(shard, peers, writer, Searches::new(handle.clone()));
    let mut running = tokio::spawn(runner.run(inbox));
    let banned = bans.into_iter().map(|ban| ban.player).collect();
    handle.ask(move |shard, cx| shard.restore(rooms, banned, cx)).await?;
    let app =
        http::App::new(handle.clone(), store.clone(), admin_token, advertised, args.trusted_proxy);
    if let Some(listener) = metrics {
        tokio::spawn(axum::serve(listener, http::metrics_router(app.clone())).into_future());
    }
    let routes = http::router(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
    // Without this, small frames wait for one another, and 60 Hz arrives in clumps.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));

    tokio::select! {
        result = axum::serve(listener, routes) => result?,
        _ = &mut running => bail!("the game loop stopped"),
        () = stop_signal => {}
    }
    let saved = async {
        handle.send(Command::Shutdown).await;
        let _ = writing.await;
        store.close().await;
    };
    let (saved, _) = tokio::join!(
        tokio::time::timeout(SHUTDOWN_PATIENCE, saved),
        tokio::time::timeout(SHUTDOWN_PATIENCE / 4, app.sockets_closed()),
    );
    saved.map_err(|_| anyhow!("stopped before the database had taken every write"))?;
    Ok(ExitCode::SUCCESS)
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
