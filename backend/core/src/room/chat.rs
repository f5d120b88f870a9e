//! A room's chat: one order for all, and the recent lines for those who come later.

use std::collections::VecDeque;

use kickabout_protocol::ChatLine;

use crate::Person;
use crate::records::RECENT_CHAT_LINES;

/// Only lines of stacked marks come near it. Everyone who joins is sent all of it at once.
const RECENT_CHAT_BYTES: usize = 128 * 1024;

#[derive(Default)]
pub struct Chat {
    recent: VecDeque<ChatLine>,
    bytes: usize,
    last_id: u64,
}

fn size(line: &ChatLine) -> usize {
    line.name.len() + line.text.len()
}

impl Chat {
    pub fn restore(lines: Vec<ChatLine>, last_id: u64) -> Chat {
        let mut chat = Chat { last_id, ..Chat::default() };
        lines.into_iter().for_each(|line| chat.remember(line));
        chat
    }

    pub fn add(&mut self, from: &Person, text: String, at: i64) -> ChatLine {
        self.last_id += 1;
        let line =
            ChatLine { id: self.last_id, from: from.id.clone(), name: from.name.clone(), text, at };
        self.remember(line.clone());
        line
    }

    fn remember(&mut self, line: ChatLine) {
        self.bytes += size(&line);
        while (self.recent.len() >= RECENT_CHAT_LINES || self.bytes > RECENT_CHAT_BYTES)
            && let Some(oldest) = self.recent.pop_front()
        {
            self.bytes -= size(&oldest);
        }
        self.recent.push_back(line);
    }

    /// Gives whether the player had any lines.
    pub fn erase(&mut self, player: &str) -> bool {
        let before = self.recent.len();
        self.recent.retain(|line| line.from != player);
        self.bytes = self.recent.iter().map(size).sum();
        self.recent.len() < before
    }

    pub fn recent(&self) -> impl Iterator<Item = &ChatLine> {
        self.recent.iter()
    }

    pub fn last_id(&self) -> u64 {
        self.last_id
    }
}
