//! One order of a room's chat, of which every reader gets an unbroken run.

use kickabout_core::records::RECENT_CHAT_LINES;
use kickabout_protocol::ChatLine;

use super::Ending;

#[derive(Default)]
pub struct ChatOrder {
    lines: Vec<ChatLine>,
    /// Also of lines that a crash has lost, since clients may have seen them.
    highest_id: u64,
}

#[derive(Default)]
pub struct Reader {
    /// A place in `ChatOrder::lines`.
    next: usize,
    /// One who joins again is sent the recent lines again, after `ROOM`.
    may_start_over: bool,
}

impl Reader {
    pub fn see_room(&mut self, is_another: bool) {
        *self = Reader { next: if is_another { 0 } else { self.next }, may_start_over: true };
    }
}

impl ChatOrder {
    pub fn add(&mut self, line: &ChatLine) {
        assert!(line.id > self.highest_id, "the id of {line:?} has been used");
        self.highest_id = line.id;
        self.lines.push(line.clone());
    }

    pub fn check(&self, line: &ChatLine, reader: &mut Reader) {
        let oldest = self.lines.len().saturating_sub(RECENT_CHAT_LINES);
        if std::mem::take(&mut reader.may_start_over) && self.lines.get(oldest) == Some(line) {
            reader.next = oldest;
        }
        assert_eq!(self.lines.get(reader.next), Some(line), "chat is out of order");
        reader.next += 1;
    }

    pub fn go_back_to(&mut self, stored: &[ChatLine], ending: Ending) {
        let recent = &self.lines[self.lines.len().saturating_sub(RECENT_CHAT_LINES)..];
        assert!(ending == Ending::Crash || recent == stored, "a clean stop lost chat");
        self.lines = stored.to_vec();
    }
}
