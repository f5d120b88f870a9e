//! A room's chat: one order for all, and the recent lines for those who come later.

use std::collections::VecDeque;
use std::sync::Arc;

use kickabout_protocol::ChatLine;

use crate::Person;
use crate::records::RECENT_CHAT_LINES;

/// Only lines of stacked marks come near it. Everyone who joins is sent all of it at once.
const RECENT_CHAT_BYTES: usize = 128 * 1024;

#[derive(Default)]
pub struct Chat {
    recent: VecDeque<KeptLine>,
    bytes: usize,
    last_id: u64,
}

/// Chat is most of an idle room's memory, so an author's lines share one copy of them.
struct KeptLine {
    id: u64,
    author: Arc<Person>,
    text: Box<str>,
    at: i64,
}

impl KeptLine {
    fn size(&self) -> usize {
        self.author.name.len() + self.text.len()
    }
}

impl Chat {
    pub fn restore(lines: Vec<ChatLine>, last_id: u64) -> Chat {
        let mut chat = Chat { last_id, ..Chat::default() };
        lines.iter().for_each(|line| chat.remember(line));
        chat
    }

    pub fn add(&mut self, from: &Person, text: String, at: i64) -> ChatLine {
        self.last_id += 1;
        let line =
            ChatLine { id: self.last_id, from: from.id.clone(), name: from.name.clone(), text, at };
        self.remember(&line);
        line
    }

    fn remember(&mut self, ChatLine { id, from, name, text, at }: &ChatLine) {
        let mut authors = self.recent.iter().rev().map(|line| &line.author);
        let known = authors.find(|author| author.id == *from && author.name == *name).cloned();
        let author = known.unwrap_or_else(|| Arc::new(Person::new(from.clone(), name.clone())));
        let line = KeptLine { id: *id, author, text: text.as_str().into(), at: *at };
        self.bytes += line.size();
        while (self.recent.len() >= RECENT_CHAT_LINES || self.bytes > RECENT_CHAT_BYTES)
            && let Some(oldest) = self.recent.pop_front()
        {
            self.bytes -= oldest.size();
        }
        self.recent.push_back(line);
    }

    /// Gives whether the player had any lines.
    pub fn erase(&mut self, player: &str) -> bool {
        let before = self.recent.len();
        self.recent.retain(|line| line.author.id != player);
        self.bytes = self.recent.iter().map(KeptLine::size).sum();
        self.recent.len() < before
    }

    pub fn recent(&self) -> impl Iterator<Item = ChatLine> {
        self.recent.iter().map(|KeptLine { id, author, text, at }| ChatLine {
            id: *id,
            from: author.id.clone(),
            name: author.name.clone(),
            text: text.to_string(),
            at: *at,
        })
    }

    pub fn last_id(&self) -> u64 {
        self.last_id
    }
}
