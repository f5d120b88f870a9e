//! A file with a JSON line `[question, answer]` for each step of a script.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::compare::changes;
use crate::harness::release_1_binary;

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-1").join(name)
}

pub fn is_recording() -> bool {
    release_1_binary().is_some()
}

pub struct Recording {
    path: PathBuf,
    /// The steps that were made, when recording; otherwise those that are still to come.
    steps: VecDeque<(String, Value)>,
    /// Fields whose values differ from run to run, so that only their types are kept.
    varying: &'static [&'static str],
    /// Random ids, and what stands for each in the file.
    aliases: Vec<(String, String)>,
}

impl Recording {
    pub fn open(name: &str, varying: &'static [&'static str]) -> Recording {
        let path = fixture(&format!("{name}.jsonl"));
        let text = if is_recording() { String::new() } else { fs::read_to_string(&path).unwrap() };
        let steps = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        Recording { path, steps, varying, aliases: Vec::new() }
    }

    pub fn alias(&mut self, id: &Value, kind: &str) {
        let is_new = |id: &&str| self.aliases.iter().all(|(known, _)| known != id);
        if let Some(id) = id.as_str().filter(is_new) {
            self.aliases.push((id.into(), format!("<{kind} {}>", self.aliases.len())));
        }
    }

    /// Records the answer, or holds it to the recorded one.
    pub fn note(&mut self, question: &str, answer: &Value) {
        let question = self.without_ids(question);
        let mut answer = self.without_ids(&answer.to_string()).parse().unwrap();
        self.blur(&mut answer);
        if is_recording() {
            return self.steps.push_back((question, answer));
        }
        let (asked, recorded) = self.steps.pop_front().expect("the script outruns its recording");
        assert_eq!(question, asked, "the script has left its recording");
        let changes = changes(&recorded, &answer).join("\n");
        assert!(changes.is_empty(), "not as in release 1: {question}\n{changes}\nin {answer}");
    }

    pub fn finish(self) {
        if is_recording() {
            let lines: Vec<_> = self.steps.iter().map(|step| json!(step).to_string()).collect();
            fs::write(self.path, lines.join("\n") + "\n").unwrap();
        } else {
            assert_eq!(self.steps.front(), None, "the script left out a step");
        }
    }

    fn without_ids(&self, text: &str) -> String {
        self.aliases.iter().fold(text.into(), |text, (id, alias)| text.replace(id, alias))
    }

    fn blur(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.blur(item)),
            Value::Object(fields) => {
                for (name, field) in fields {
                    if self.varying.contains(&name.as_str()) {
                        keep_only_types(field);
                    } else {
                        self.blur(field);
                    }
                }
            }
            _ => {}
        }
    }
}

pub fn keep_only_types(value: &mut Value) {
    match value {
        Value::Null => {}
        Value::Bool(_) => *value = json!("<boolean>"),
        Value::Number(number) if number.is_f64() => *value = json!("<float>"),
        Value::Number(_) => *value = json!("<integer>"),
        Value::String(_) => *value = json!("<string>"),
        Value::Array(items) => items.iter_mut().for_each(keep_only_types),
        Value::Object(fields) => fields.values_mut().for_each(keep_only_types),
    }
}
