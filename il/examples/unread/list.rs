//! The findings that may stay: paragraphs of a `#` reason and then patterns, in which `*` stands
//! for any text.

use std::collections::BTreeSet;

pub struct List {
    patterns: Vec<String>,
}

impl List {
    pub fn parse(text: &str) -> Result<List, String> {
        let mut patterns = Vec::new();
        let mut has_reason = false;
        for line in text.lines().map(str::trim) {
            if line.is_empty() || line.starts_with('#') {
                has_reason = !line.is_empty();
            } else if has_reason {
                patterns.push(line.to_owned());
            } else {
                return Err(format!("no reason is given for {line}"));
            }
        }
        Ok(List { patterns })
    }

    pub fn faults(&self, findings: &BTreeSet<String>) -> Vec<String> {
        let unlisted = findings
            .iter()
            .filter(|finding| !self.patterns.iter().any(|pattern| matches(pattern, finding)));
        let stale = self
            .patterns
            .iter()
            .filter(|pattern| !findings.iter().any(|finding| matches(pattern, finding)));
        let unlisted = unlisted.map(|finding| format!("never read: {finding}"));
        unlisted.chain(stale.map(|pattern| format!("stale: {pattern}"))).collect()
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else { return pattern == text };
    let Some(rest) = text.strip_prefix(head) else { return false };
    (0..=rest.len()).filter_map(|start| rest.get(start..)).any(|rest| matches(tail, rest))
}
