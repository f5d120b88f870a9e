//! What counts as a change, and what as an addition.

use serde_json::Value;

/// Lists under these names may gain items, in any place. Every other list is fixed.
const GROWING_LISTS: [&str; 12] = [
    "acts",
    "allow",
    "content-security-policy",
    "games",
    "options",
    "parameters",
    "permissions-policy",
    "possible values",
    "presets",
    "series",
    "vary",
    "words",
];
/// After these words a refusal lists games, options or flags, which grow too.
const LIST_OPENINGS: [&str; 2] = [" are: ", " use one of "];

/// Each part of `then` that `now` has lost or changed.
pub fn changes(then: &Value, now: &Value) -> Vec<String> {
    changes_at("", then, now)
}

fn changes_at(path: &str, then: &Value, now: &Value) -> Vec<String> {
    let grows = GROWING_LISTS.iter().any(|name| path.ends_with(&format!("/{name}")));
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            let field = |(name, then)| match now.get(name) {
                Some(now) => changes_at(&format!("{path}/{name}"), then, now),
                None => vec![format!("{path}/{name} is gone")],
            };
            then.iter().flat_map(field).collect()
        }
        (Value::Array(then), Value::Array(now)) if grows => {
            let lost = |then: &&Value| now.iter().all(|now| !changes(then, now).is_empty());
            then.iter().filter(lost).map(|item| format!("{path} has nothing like {item}")).collect()
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            let item = |(index, (then, now))| changes_at(&format!("{path}/{index}"), then, now);
            then.iter().zip(now).enumerate().flat_map(item).collect()
        }
        _ if then == now || is_rounding(then, now) || lists_more(then, now) == Some(true) => vec![],
        _ => vec![format!("{path} was {then}, and is {now}")],
    }
}

/// A mean's last digits depend on the order in which the database adds.
fn is_rounding(then: &Value, now: &Value) -> bool {
    let float = |value: &Value| value.as_f64().filter(|_| value.is_f64());
    float(then).zip(float(now)).is_some_and(|(then, now)| (then - now).abs() < 1e-9)
}

fn lists_more(then: &Value, now: &Value) -> Option<bool> {
    fn split(sentence: &Value) -> Option<(&str, Vec<&str>)> {
        let sentence = sentence.as_str()?.strip_suffix('.')?;
        let end =
            LIST_OPENINGS.iter().find_map(|words| Some(sentence.find(words)? + words.len()))?;
        Some((&sentence[..end], sentence[end..].split(", ").collect()))
    }
    let (then, now) = (split(then)?, split(now)?);
    Some(then.0 == now.0 && then.1.iter().all(|name| now.1.contains(name)))
}

#[test]
fn additions_pass_and_all_else_fails() {
    let check = |then: &str, now: &str, expected: &[&str]| {
        assert_eq!(changes(&then.parse().unwrap(), &now.parse().unwrap()), expected);
    };
    check(r#"{"a": [{"b": 1}]}"#, r#"{"a": [{"b": 1, "c": 2}], "d": 3}"#, &[]);
    check(r#"{"games": [{"a": 1}]}"#, r#"{"games": [{"a": 2}, {"a": 1, "b": 3}]}"#, &[]);
    check(r#""They are: a, b.""#, r#""They are: a, c, b.""#, &[]);

    check(r#"{"a": null}"#, r#"{"b": null}"#, &["/a is gone"]);
    check(r#"{"a": [{"b": 1}]}"#, r#"{"a": [{"b": 2}]}"#, &["/a/0/b was 1, and is 2"]);
    check(
        "[1, 1, 0.5]",
        r#"[1.0, "1", 0.5]"#,
        &["/0 was 1, and is 1.0", r#"/1 was 1, and is "1""#],
    );
    check("[0.5]", "[0.51]", &["/0 was 0.5, and is 0.51"]);
    check(r#"{"winners": [0]}"#, r#"{"winners": [0, 1]}"#, &["/winners was [0], and is [0,1]"]);
    check(r#"{"words": [1, 2]}"#, r#"{"words": [1, 3]}"#, &["/words has nothing like 2"]);
    check(
        r#""We are: a, b.""#,
        r#""We are: a.""#,
        &[r#" was "We are: a, b.", and is "We are: a.""#],
    );
    check(r#""We are: a.""#, r#""You are: a.""#, &[r#" was "We are: a.", and is "You are: a.""#]);
}
