//! The commands that measure and examine a server, rather than run one.

pub mod bench;
pub mod doctor;
pub mod netsim;

/// For the arguments that name none.
const DEFAULT_GAME: &str = "volleyball";
