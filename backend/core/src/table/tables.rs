//! A room's tables: the lobby's, and those of an event.

use std::collections::BTreeMap;

use kickabout_protocol::{TableId, TableInPlay};

use super::Table;
use crate::play::Match;
use crate::records::MatchKey;
use crate::roster::Roster;

pub const LOBBY: TableId = 0;

#[derive(Default)]
pub struct Tables {
    /// In an event it has no seats, and its queue is all who want to play.
    pub lobby: Table,
    others: BTreeMap<TableId, Table>,
    pub last_id: TableId,
}

impl Tables {
    /// The lobby's, if there is no such table.
    pub fn get(&self, id: TableId) -> &Table {
        self.others.get(&id).unwrap_or(&self.lobby)
    }

    pub fn get_mut(&mut self, id: TableId) -> &mut Table {
        self.others.get_mut(&id).unwrap_or(&mut self.lobby)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Table> {
        [&self.lobby].into_iter().chain(self.others.values())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Table> {
        [&mut self.lobby].into_iter().chain(self.others.values_mut())
    }

    pub fn matches(&self) -> impl Iterator<Item = &Match> {
        self.iter().filter_map(|table| table.running.as_ref())
    }

    pub fn matches_mut(&mut self) -> impl Iterator<Item = &mut Match> {
        self.iter_mut().filter_map(|table| table.running.as_mut())
    }

    /// For an answer from outside, which may come after its match is over.
    pub fn match_of(&mut self, key: &MatchKey) -> Option<&mut Match> {
        self.matches_mut().find(|running| running.key == *key)
    }

    pub fn add(&mut self, id: TableId) -> &mut Table {
        self.last_id = self.last_id.max(id);
        self.others.entry(id).or_insert(Table { id, ..Table::default() })
    }

    /// A table outlasts its match while anyone is at it, who may have missed the result.
    pub fn clear_away(&mut self, roster: &Roster) {
        self.others.retain(|&id, table| table.running.is_some() || roster.at(id).next().is_some());
    }

    pub fn in_play(&self) -> Vec<TableInPlay> {
        self.iter().filter_map(|table| Some(table.running.as_ref()?.summary(table.id))).collect()
    }
}
