//! Stories about rooms, told through the wire messages in virtual time.

mod bomber;
mod evening;
mod hidden_cards;
mod lobby;
mod moving;
mod recovery;
mod reports;
mod table;
mod turns;
mod volleyball;
