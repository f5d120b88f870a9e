//! Stories about rooms, told through the wire messages in virtual time.

mod bomber;
mod containment;
mod evening;
mod hidden_cards;
mod limits;
mod lobby;
mod moving;
mod recovery;
mod reports;
mod table;
mod turns;
mod volleyball;
