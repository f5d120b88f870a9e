//! Checks on names and chat. Lengths are in characters as people see them, and text that is too
//! long is refused rather than cut.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use kickabout_protocol::{MAX_CHAT_CHARACTERS, Refusal};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::limits::Fixed;

pub const MAX_NAME_CHARACTERS: usize = 32;
const MAX_TITLE_CHARACTERS: usize = 60;
/// Above the longest emoji, of 35 bytes; marks can otherwise be stacked without end.
const MAX_BYTES_PER_CHARACTER: usize = 40;
const BRAILLE_BLANK: char = '\u{2800}';

/// `None` for a name with nothing to see in it.
pub fn name(raw: &str) -> Result<Option<String>, Refusal> {
    let name = tidy(&raw.replace(disguises, ""));
    if !fits(&name, MAX_NAME_CHARACTERS) {
        return Err(Fixed::Name.count(Refusal::name_too_long(MAX_NAME_CHARACTERS)));
    }
    Ok(Some(name).filter(|name| !is_blank(name)))
}

/// For a name that its bearer did not type here, and so could not mend.
pub fn name_cut_to_fit(raw: &str) -> Option<String> {
    let whole = tidy(&raw.replace(disguises, ""));
    name(&whole.graphemes(true).take(MAX_NAME_CHARACTERS).collect::<String>()).ok()?
}

pub fn title(raw: &str) -> Result<String, Refusal> {
    let title = line(&raw.replace(disguises, ""), MAX_TITLE_CHARACTERS);
    title.ok_or_else(|| Refusal::bad_title(MAX_TITLE_CHARACTERS))
}

/// A player's text in a game. `None` if it is blank or too long.
pub fn line(raw: &str, characters: usize) -> Option<String> {
    Some(tidy(raw)).filter(|line| fits(line, characters) && !is_blank(line))
}

pub fn chat(raw: &str) -> Result<String, Refusal> {
    let line = tidy(raw);
    if !fits(&line, MAX_CHAT_CHARACTERS) {
        return Err(Fixed::Chat.count(Refusal::bad_chat(MAX_CHAT_CHARACTERS)));
    }
    if is_blank(&line) {
        return Err(Refusal::bad_chat(MAX_CHAT_CHARACTERS));
    }
    Ok(line)
}

/// The form in which names are searched: the same for any letter case or way of typing an accent.
pub fn fold(name: &str) -> String {
    caseless::default_case_fold_str(&tidy(name).nfkd().collect::<String>()).nfkc().collect()
}

/// A folded name as it is typed in a hurry: with no accents, and spaces for punctuation.
pub fn plain(folded: &str) -> String {
    let mut plain = String::with_capacity(folded.len());
    for letter in folded.nfd().filter(|&c| !is_combining_mark(c)) {
        // Unicode does not take these letters apart.
        match letter {
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'þ' => plain += "th",
            'ð' | 'đ' => plain.push('d'),
            'ħ' => plain.push('h'),
            'ı' => plain.push('i'),
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            '‘' | '’' | '–' => plain.push(' '),
            _ if letter.is_ascii_punctuation() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain
}

/// One line, without the characters that reorder the text around them.
fn tidy(raw: &str) -> String {
    let reorders = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let line = raw.chars().filter(|c| !reorders(c)).map(|c| if breaks(c) { ' ' } else { c });
    line.collect::<String>().trim().into()
}

/// Direction marks, and what is drawn as nothing and spells nothing.
fn disguises(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
        || matches!(c, '\u{3164}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}' | '\u{1d173}'..='\u{1d17a}')
}

/// Joiners, selectors and tags are unseen too, but emoji and some scripts need them.
fn is_blank(text: &str) -> bool {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    text.chars()
        .all(|c| c.is_whitespace() || ignorable.contains(c) || disguises(c) || c == BRAILLE_BLANK)
}

fn fits(text: &str, characters: usize) -> bool {
    text.len() <= characters * MAX_BYTES_PER_CHARACTER && text.graphemes(true).count() <= characters
}

#[cfg(test)]
mod tests {
    use kickabout_protocol::ErrorCode;

    use super::*;

    #[test]
    fn any_script_and_emoji_is_kept_whole_up_to_the_limit() {
        for character in ["a", "e\u{301}", "語", "🇳🇴", "👩🏽‍❤️‍💋‍👨🏿", "நி", "ש"]
        {
            let longest = character.repeat(MAX_NAME_CHARACTERS);
            assert_eq!(name(&longest), Ok(Some(longest.clone())));
            assert_eq!(name(&(longest + character)).unwrap_err().code, ErrorCode::BadName);
            let longest = character.repeat(MAX_CHAT_CHARACTERS);
            assert_eq!(chat(&longest), Ok(longest.clone()));
            assert_eq!(chat(&(longest + character)).unwrap_err().code, ErrorCode::BadChat);
        }
    }

    #[test]
    fn nothing_unseen_reorders_a_name_or_passes_for_one() {
        for unseen in
            "\u{61c}\u{200e}\u{200f}\u{202d}\u{2067}\u{ad}\u{200b}\u{2063}\u{3164}".chars()
        {
            assert_eq!(name(&format!("{unseen} A{unseen}da")), Ok(Some("Ada".into())));
        }
        assert_eq!(name("\u{200d}\u{fe0f}\u{2800}\u{115f}\u{e0041}"), Ok(None));
        assert_eq!(name("\u{17b4}\u{17b4}\u{17b5}\u{1bca0}"), Ok(None));
        for kept in ["می\u{200c}نا", "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}"]
        {
            assert_eq!(name(kept), Ok(Some(kept.into())));
        }
    }

    #[test]
    fn controls_and_overrides_are_taken_out() {
        assert_eq!(name(" A\u{202e}da\r\n"), Ok(Some("Ada".into())));
        assert_eq!(chat("one\ntwo\0"), Ok("one two".into()));
        assert_eq!(name("\u{200b} \t"), Ok(None));
        assert!(name(&format!("a{}", "\u{301}".repeat(5000))).is_err());
    }
}
