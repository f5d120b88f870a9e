//! WebSockets, once HTTP has upgraded them. The runner reads and writes them itself, so that a
//! message wakes no task.

mod connection;
mod sockets;
mod stream;

pub use connection::Socket;
pub use sockets::Sockets;
