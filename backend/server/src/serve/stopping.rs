//! The signals that stop the server, and the last save.

use std::pin::pin;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use kickabout_store::{Lag, WriterHandle};
use tokio::task::JoinHandle;
use tokio::time::timeout_at;

use crate::runner::Handle;

/// How long the last save waits for a database that takes nothing.
const SILENCE_PATIENCE: Duration = Duration::from_secs(4);
/// How long it goes on while the database does take writes. Kubernetes is told to wait 15 s.
const SAVING_PATIENCE: Duration = Duration::from_secs(12);

/// Stops the runners, and waits until all that they had is stored.
pub async fn save_all(
    runners: &Handle,
    writing: JoinHandle<()>,
    writer: &WriterHandle,
) -> Result<()> {
    let started = Instant::now();
    let deadline = || {
        let heard = writer.last_commit().map_or(started, |commit| commit.max(started));
        (heard + SILENCE_PATIENCE).min(started + SAVING_PATIENCE)
    };
    let mut saved = pin!(async {
        runners.shut_down().await;
        let _ = writing.await;
    });
    while timeout_at(deadline().into(), &mut saved).await.is_err() {
        let Lag { rooms, results, .. } = writer.lag();
        ensure!(
            Instant::now() < deadline(),
            "stopped before the database had taken every write (results: {results}, rooms: {rooms})"
        );
    }
    Ok(())
}

/// Listens from the call on, so that no signal is missed between start-up and the first poll.
#[cfg(unix)]
pub fn signal() -> Result<impl Future<Output = ()>> {
    use futures_util::future::select_all;
    use tokio::signal::unix::{SignalKind, signal};
    let hangup = (!is_under_nohup()).then(SignalKind::hangup);
    let kinds = [SignalKind::terminate(), SignalKind::interrupt()].into_iter().chain(hangup);
    let mut signals = kinds.map(signal).collect::<Result<Vec<_>, _>>()?;
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// Listening for SIGHUP would undo `nohup`. Only Linux tells that it is ignored without unsafe
/// code; elsewhere the sign is that `nohup` takes the output off the terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.map_or_else(|| !std::io::stdout().is_terminal(), |mask| mask & 1 == 1)
}

#[cfg(not(unix))]
pub fn signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
