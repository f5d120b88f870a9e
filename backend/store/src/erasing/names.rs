//! Finding a player's name in a saved room, and in free text.

use std::collections::BTreeSet;

use kickabout_core::identity::ERASED_NAME;
use serde_json::Value;

/// Tells whether it found the player, and adds to `old` what they were called. The JSON parser
/// bounds the depth.
pub fn rename(value: &mut Value, id: &str, old: &mut BTreeSet<String>) -> bool {
    let is_theirs = value.get("name").is_some() && (value["id"] == id || value["player"] == id);
    if is_theirs {
        old.extend(value["name"].as_str().map(String::from));
        value["name"] = ERASED_NAME.into();
    }
    let visit = |found, child: &mut Value| rename(child, id, old) | found;
    match value {
        Value::Array(items) => items.iter_mut().fold(is_theirs, visit),
        Value::Object(fields) => fields.values_mut().fold(is_theirs, visit),
        _ => false,
    }
}

/// Replaces each of the names, in any letter case, unless it is part of a longer word. `None` if
/// there is none.
pub fn redact(text: &str, names: &BTreeSet<String>) -> Option<String> {
    let (mut redacted, mut rest) = (String::new(), text);
    while let Some(next) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let lengths = names.iter().filter_map(|name| length_at_start(rest, name));
        let whole =
            |&length: &usize| !joins(before, rest) && !joins(&rest[..length], &rest[length..]);
        match lengths.filter(whole).max() {
            Some(length) => (redacted, rest) = (redacted + ERASED_NAME, &rest[length..]),
            None => {
                redacted.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    (redacted != text).then_some(redacted)
}

/// In bytes, if the text starts with the name.
fn length_at_start(text: &str, name: &str) -> Option<usize> {
    let mut letters = text.chars();
    let mut is_next = |wanted: char| {
        letters.next().is_some_and(|found| {
            found.to_lowercase().eq(wanted.to_lowercase())
                || found.to_uppercase().eq(wanted.to_uppercase())
        })
    };
    let matches = !name.is_empty() && name.chars().all(&mut is_next);
    matches.then(|| text.len() - letters.as_str().len())
}

/// Scripts without letter case may put no spaces between words, so they never join.
fn joins(left: &str, right: &str) -> bool {
    let in_word = |c: char| c.is_lowercase() || c.is_uppercase() || c.is_numeric();
    left.ends_with(in_word) && right.starts_with(in_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_goes_in_any_case_but_not_from_inside_a_word() {
        let names = ["Al", "Al Zoë", "語"].map(String::from).into();
        for (text, expected) in [
            ("AL's friend, al zoË.", Some("Erased player's friend, Erased player.")),
            ("also a pal", None),
            ("と語が", Some("とErased playerが")),
        ] {
            assert_eq!(redact(text, &names).as_deref(), expected);
        }
    }
}
