//! A room's chat: one order for all, and the recent lines for those who come later.

use std::collections::VecDeque;

use kickabout_protocol::ChatLine;

use super::Person;

pub const RECENT_CHAT_LINES: usize = 100;

#[derive(Default)]
pub struct Chat {
    recent: VecDeque<ChatLine>,
    last_id: u64,
}

impl Chat {
    pub fn restore(mut lines: Vec<ChatLine>, last_id: u64) -> Chat {
        Chat {
            recent: lines.split_off(lines.len().saturating_sub(RECENT_CHAT_LINES)).into(),
            last_id,
        }
    }

    pub fn add(&mut self, from: &Person, text: String, at: i64) -> ChatLine {
        self.last_id += 1;
        let line =
            ChatLine { id: self.last_id, from: from.id.clone(), name: from.name.clone(), text, at };
        if self.recent.len() == RECENT_CHAT_LINES {
            self.recent.pop_front();
        }
        self.recent.push_back(line.clone());
        line
    }

    /// Gives whether the player had any lines.
    pub fn erase(&mut self, player: &str) -> bool {
        let before = self.recent.len();
        self.recent.retain(|line| line.from != player);
        self.recent.len() < before
    }

    pub fn recent(&self) -> impl Iterator<Item = &ChatLine> {
        self.recent.iter()
    }

    pub fn last_id(&self) -> u64 {
        self.last_id
    }
}
