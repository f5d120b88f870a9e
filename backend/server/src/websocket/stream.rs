//! A TCP stream that makes no system call which it knows would block.

use std::io::{self, ErrorKind, Read, Write};

use mio::event::Event;
use mio::net::TcpStream;

pub(super) struct Stream {
    pub tcp: TcpStream,
    readable: bool,
    /// The client has hung up. No further event will come, so it must be read to its end.
    ending: bool,
}

impl Stream {
    pub fn new(tcp: TcpStream) -> Stream {
        Stream { tcp, readable: true, ending: false }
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
        let result = self.tcp.read(buffer);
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
