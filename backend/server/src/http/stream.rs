//! An HTTP connection's TCP stream, with the time-outs that hyper lacks. hyper has one for both a
//! head and the idle time before it, and none for a response that is not being read.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use kickabout_core::limits::{Limit, Reservation};

const WRITE_PATIENCE: Duration = Duration::from_secs(30);

pub struct Stream {
    pub tcp: TcpStream,
    pub reservation: Reservation,
    /// The service sets it when hyper has read a whole head.
    has_head: Arc<AtomicBool>,
    /// The next byte begins a request.
    idle: bool,
    head_due: Option<Pin<Box<Sleep>>>,
    write_due: Option<Pin<Box<Sleep>>>,
}

impl Stream {
    /// A proxy may open a connection and keep it for later. Anyone else's time runs from now.
    pub fn new(
        tcp: TcpStream,
        reservation: Reservation,
        from_proxy: bool,
    ) -> (Stream, Arc<AtomicBool>) {
        let has_head = Arc::new(AtomicBool::new(false));
        let mut stream = Stream {
            tcp,
            reservation,
            has_head: has_head.clone(),
            idle: true,
            head_due: None,
            write_due: None,
        };
        if !from_proxy {
            stream.expect_head();
        }
        (stream, has_head)
    }

    fn expect_head(&mut self) {
        let patience = self.reservation.address().limits().duration(Limit::RequestSeconds);
        self.has_head.store(false, Relaxed);
        self.head_due = self.head_due.take().or_else(|| patience.map(|time| Box::pin(sleep(time))));
    }

    /// A browser opens connections that it may never use, and those are closed without a word.
    fn refuse(&self) {
        if !self.idle {
            let refusal = self.reservation.address().limits().refuse(Limit::RequestSeconds);
            kickabout_transport::meters::refusals(Limit::RequestSeconds.name()).increment(1);
            let body = serde_json::json!(refusal).to_string();
            let response = format!(
                "HTTP/1.1 408 Request Timeout\r\nconnection: close\r\n\
                 content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
                body.len()
            );
            let _ = self.tcp.try_write(response.as_bytes());
        }
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Poll::Ready(result) = Pin::new(&mut self.tcp).poll_read(cx, buffer) {
            if std::mem::take(&mut self.idle) {
                self.expect_head();
            }
            return Poll::Ready(result);
        }
        let waiting = !self.has_head.load(Relaxed);
        let Some(due) = self.head_due.as_mut().filter(|_| waiting) else { return Poll::Pending };
        ready!(due.as_mut().poll(cx));
        self.refuse();
        Poll::Ready(Err(ErrorKind::TimedOut.into()))
    }
}

impl AsyncWrite for Stream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        (self.idle, self.head_due) = (true, None);
        if let Poll::Ready(result) = Pin::new(&mut self.tcp).poll_write(cx, bytes) {
            self.write_due = None;
            return Poll::Ready(result);
        }
        let due = self.write_due.get_or_insert_with(|| Box::pin(sleep(WRITE_PATIENCE)));
        due.as_mut().poll(cx).map(|()| Err(ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_shutdown(cx)
    }
}
