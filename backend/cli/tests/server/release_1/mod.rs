//! Holds this build to what release 1 (commit 4ba0ed5) answered and stored. Additions pass; a
//! removal, a new name, or another value or type fails.
//!
//! The tests know only bytes, MessagePack and JSON, so that no change to our own types moves them.
//! The same scripts make the recordings, when they are given release 1's binary:
//!
//! ```sh
//! KICKABOUT_TEST_RELEASE_1=/path/to/kickabout cargo test --test server release_1
//! ```
//!
//! That keeps a database that is there. Delete one to have its matches played again, which takes
//! three minutes, and for PostgreSQL needs `pg_dump`.

mod answer;
mod commands;
mod compare;
mod databases;
mod player;
mod realtime;
mod recording;
mod visit;
