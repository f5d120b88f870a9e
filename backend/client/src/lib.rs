//! A headless Kickabout client, with every transport.
//!
//! ```no_run
//! # async fn play() -> kickabout_client::Result<()> {
//! use kickabout_client::Client;
//! use kickabout_protocol::ClientMessage;
//!
//! let mut client = Client::connect("http://127.0.0.1:9001", "Ada").await?;
//! let room = client.create_room(&client.identity.games[0].clone()).await?;
//! client.open_channel(&room.room).await?;
//! client.send(&ClientMessage::AddBot { level: None }).await?;
//! client.send(&ClientMessage::Start).await?;
//! println!("{:?}", client.snapshot().await?.transport);
//! # Ok(())
//! # }
//! ```

mod channel;
mod client;
mod endpoint;
mod error;
mod inbox;
mod link;

pub use client::{Client, Identity};
pub use endpoint::{Endpoint, Route, Socket, Stream};
pub use error::{Error, Result};
pub use inbox::{Snapshot, TransportKind};
pub use link::{Link, Offered};
