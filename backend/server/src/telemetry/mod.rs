//! What the server tells its operator: the log and the metrics.

mod help;
mod log;
mod metrics;
mod process;

pub use self::log::{LogFormat, start_log};
pub use self::metrics::{Gauges, METRICS};
