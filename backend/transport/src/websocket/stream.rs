//! A TCP stream that makes no system call which it knows would block.

use std::io::{self, ErrorKind, Read, Write};

use mio::event::Event;
use mio::net::TcpStream;

pub(super) struct Stream {
    pub tcp: TcpStream,
    readable: bool,
    /// The client has hung up. No further event will come, so it must be read to its end.
    ending: bool,
    /// Bytes read that no whole message has explained.
    unaccounted: usize,
    max_unaccounted: usize,
}

impl Stream {
    /// tungstenite bounds a message's content but not its frames, and does not return between them,
    /// so empty fragments would hold the thread for as long as they came.
    pub fn new(tcp: TcpStream, max_message_bytes: usize) -> Stream {
        let max_unaccounted = 2 * max_message_bytes;
        Stream { tcp, readable: true, ending: false, unaccounted: 0, max_unaccounted }
    }

    /// Allows for headers, and for a message sent in many fragments.
    pub fn account_for(&mut self, message_bytes: usize) {
        self.unaccounted = self.unaccounted.saturating_sub(2 * message_bytes + 64);
    }

    pub fn is_overdrawn(&self) -> bool {
        self.unaccounted > self.max_unaccounted
    }

    /// Gives whether there is something to read.
    pub fn notice(&mut self, event: &Event) -> bool {
        self.ending |= event.is_read_closed() || event.is_error();
        self.readable |= event.is_readable() || self.ending;
        self.readable
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.readable {
            return Err(ErrorKind::WouldBlock.into());
        }
        if self.is_overdrawn() {
            return Err(ErrorKind::InvalidData.into());
        }
        let result = self.tcp.read(buffer).inspect(|length| self.unaccounted += length);
        self.readable = match &result {
            // With epoll and kqueue, a short read means that all was taken. Not so on Windows.
            Ok(length) => *length == buffer.len() || self.ending || !cfg!(unix),
            Err(error) => error.kind() != ErrorKind::WouldBlock,
        };
        result
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.tcp.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
