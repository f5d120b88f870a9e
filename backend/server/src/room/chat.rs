//! A room's chat: one order for all, and the recent lines for those who come later.

use std::collections::VecDeque;

use kickabout_protocol::ChatLine;

use super::Person;

const RECENT_LINES: usize = 100;

#[derive(Default)]
pub struct Chat {
    recent: VecDeque<ChatLine>,
}

impl Chat {
    pub fn add(&mut self, from: &Person, text: String, at: i64) -> ChatLine {
        let id = self.recent.back().map_or(1, |line| line.id + 1);
        let line = ChatLine { id, from: from.id.clone(), name: from.name.clone(), text, at };
        if self.recent.len() == RECENT_LINES {
            self.recent.pop_front();
        }
        self.recent.push_back(line.clone());
        line
    }

    pub fn recent(&self) -> impl Iterator<Item = &ChatLine> {
        self.recent.iter()
    }
}
