//! `kickabout serve`: start-up, the wiring between the parts, and shutdown.

mod banner;
mod runners;
mod stopping;

use std::net::{SocketAddr, UdpSocket};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use tokio::net::TcpListener;

use self::banner::Banner;
use self::runners::Runners;
use crate::Product;
use crate::cluster::{Membership, PeerAddress};
use crate::history::daily::DailyBackups;
use crate::http;
use crate::restoring::Restorer;
use crate::settings::ServeArgs;
use crate::telemetry::{self, METRICS};
use crate::webhooks::Webhooks;
use kickabout_core::club::AllowedUrls;
use kickabout_core::identity::TokenKey;
use kickabout_core::limits::{Limiter, Limits};
use kickabout_store::{DataDir, Expiring, Purpose, Store};
use kickabout_transport::udp;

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
    for game in product.games.iter() {
        game.page()
            .and_then(|page| page.lack)
            .inspect(|lack| tracing::warn!(game = game.id(), "{lack}"));
    }
    let limits = if args.rate_limits { Limits::default() } else { Limits::OFF };
    let limits = limits.with(&args.limit).within_open_files(open_files);
    let listener = listen(args.listen, "--listen").await?;
    let listening = listener.local_addr()?;
    let metrics = match args.metrics_listen {
        Some(address) => Some(listen(address, "--metrics-listen").await?),
        None => None,
    };
    let socket = bind_udp(&args)?;
    let bound = socket.as_ref().map(UdpSocket::local_addr).transpose()?;
    let advertised = match bound {
        Some(bound) => Some(udp::advertise(args.advertise.clone(), bound).await?),
        None => None,
    };
    let (admin_token, token_source) = admin_token(&args)?;
    let mut store = Store::open(&args.storage.location(), Purpose::Serve).await?;
    store.posts_results = args.webhook.is_some();
    // Before any room is restored, since a failure here saves nothing.
    start_webhooks_and_backups(&args, &store, listening)?;
    let token_key = TokenKey(store.token_secret().await?);
    let stop_signal = stopping::signal()?;
    let (limiter, epoch) = (Arc::new(Limiter::new(limits)), Instant::now());
    let Runners { handle, writing, writer, lookups, webtransport } =
        runners::start(&args, (&product.games, token_key), socket, store.clone(), &limiter, epoch)?;
    let unreadable = |error| anyhow!("cannot read the open rooms from the database: {error}");
    let restorer = Restorer {
        store: store.clone(),
        runners: handle.clone(),
        writer: writer.clone(),
        games: product.games.clone(),
    };
    let membership = if let Some(pods) = store.pods() {
        let address = PeerAddress::choose(args.peer_addr, listening, &pods).await;
        let joined = Membership::join(pods, restorer, address, args.lease_seconds).await;
        let membership = joined.map_err(unreadable)?;
        tokio::spawn(membership.cluster.clone().run_lookups(lookups));
        Some(membership)
    } else {
        restorer.restore_all().await.map_err(unreadable)?;
        tokio::spawn(restorer.run_lookups(lookups));
        None
    };

    let udp = bound.zip(advertised.as_ref());
    Banner {
        build: (product.version, product.commit),
        listening,
        base_path: args.site.base_path.clone(),
        udp: udp.map(|(bound, advertised)| (bound, advertised.borrow().clone())),
        metrics: metrics.as_ref().map(TcpListener::local_addr).transpose()?,
        token_source,
        behind_proxy: !args.trusted_proxy.is_empty(),
        in_container: banner::in_container(),
    }
    .print(args.log_format);
    for mistake in args.sign_in.mistakes(!args.trusted_proxy.is_empty()) {
        tracing::warn!("{mistake}");
    }

    for (what, days) in
        [(Expiring::Matches, args.retention_days), (Expiring::Clubs, args.club_idle_days)]
    {
        days.map(|days| tokio::spawn(kickabout_store::prune_hourly(store.clone(), what, days)));
    }
    let app = Arc::new(http::App {
        runner: handle.clone(),
        cluster: membership.as_ref().map(|membership| membership.cluster.clone()),
        store: store.clone(),
        writer: writer.clone(),
        languages: http::Languages::of(&product.games),
        games: product.games,
        is_watched: product.is_watched,
        admin_token,
        token_key,
        listening,
        advertised,
        webtransport,
        proxies: args.trusted_proxy,
        site: args.site,
        sign_in: args.sign_in,
        queues: http::Queues::default(),
        limiter: limiter.clone(),
        epoch,
    });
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

    // It listens to the last, since other pods take a closed port for a process that has gone.
    let serving = tokio::spawn(http::serve(listener, http::router(app.clone()), app, limiter));
    let broke = tokio::select! {
        _ = serving => true,
        () = handle.stopped() => true,
        () = stop_signal => false,
    };
    stopping::save_all(&handle, writing, &writer).await?;
    if let Some(membership) = membership {
        membership.leave().await;
    }
    let _ = tokio::time::timeout(CLOSING_PATIENCE, store.close()).await;
    ensure!(!broke, "a game loop or the listener stopped");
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

fn bind_udp(args: &ServeArgs) -> Result<Option<UdpSocket>> {
    let Some(address) = args.udp.0 else {
        ensure!(
            !args.webtransport,
            "WebTransport needs UDP; leave out --udp off or --webtransport on"
        );
        return Ok(None);
    };
    udp::bind(address).map(Some).map_err(|error| {
        anyhow!("cannot use UDP on {address}: {error}; choose another, such as --udp 0.0.0.0:10001")
    })
}

/// With where the operator finds it.
fn admin_token(args: &ServeArgs) -> Result<(String, String)> {
    match args.admin_token.as_deref().map(str::trim) {
        Some("") => bail!("the admin token is blank; give --admin-token a value, or leave it out"),
        Some(token) => {
            Ok((token.into(), "as set by --admin-token or KICKABOUT_ADMIN_TOKEN".into()))
        }
        None => {
            let (token, path) = DataDir::locate(args.storage.data_dir.as_deref())?.admin_token()?;
            Ok((token, format!("in the file {}", path.display())))
        }
    }
}

fn start_webhooks_and_backups(
    args: &ServeArgs,
    store: &Store,
    listening: SocketAddr,
) -> Result<()> {
    let own_url = format!("http://localhost:{}", listening.port()).parse()?;
    Webhooks {
        store: store.clone(),
        operator: args.webhook.clone(),
        secret: args.webhook_secret.clone(),
        allowed: AllowedUrls(args.webhook_allow.clone()),
        public_url: args.site.base_path.after(args.public_url.as_ref().unwrap_or(&own_url)),
    }
    .start()?;
    if let Some(folder) = args.backup_dir.clone() {
        let (location, kept) = (args.storage.location(), args.backups_kept.into());
        DailyBackups { store: store.clone(), location, folder, kept }.start()?;
    }
    Ok(())
}
