//! What the server tells its operator: the log and the metrics.

mod log;
mod metrics;
mod process;

pub use self::log::{LogFormat, Seldom, start_log};
pub use self::metrics::{ByTransport, Census, METRICS};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
pub const COMMIT: &str = env!("BUILT_FROM");
