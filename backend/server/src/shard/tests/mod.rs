//! Stories about rooms, told through the wire messages in virtual time.

mod lobby;
mod table;
mod volleyball;
