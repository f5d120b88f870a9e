//! WebSockets, once HTTP has upgraded them. The runner reads and writes them itself, so that a
//! message wakes no task.

mod socket;
mod sockets;
mod stream;

pub use socket::Socket;
pub use sockets::Sockets;
