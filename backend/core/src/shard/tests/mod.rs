//! Stories about rooms, told through the wire messages in virtual time.

mod bomber;
mod clubs;
mod containment;
mod credit;
mod evening;
mod events;
mod hidden_cards;
mod limits;
mod lobby;
mod moving;
mod party;
mod pausing;
mod presence;
mod programs;
mod quick_play;
mod recovery;
mod references;
mod reports;
mod screens;
mod steps;
mod team_events;
mod teams;
mod toy;
mod turns;
mod versions;
mod volleyball;
