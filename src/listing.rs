//! Chooses methods by name, and lists machine code.

use std::fmt::Write;

use minics_il::MethodDefId;
use minics_jit::{Listing, SourceRange};

use crate::failure::{Failure, Result};
use crate::program::Program;
use crate::report::printable;

/// What `--method` asks for.
pub struct MethodFilter {
    wanted: Option<String>,
}

impl MethodFilter {
    /// Fails if the program has no such method.
    pub fn new(wanted: Option<&str>, program: &Program) -> Result<MethodFilter> {
        let assembly = program.assembly()?;
        if let Some(wanted) = wanted
            && !assembly.ids::<MethodDefId>().any(|method| minics_il::selects(&assembly, method, wanted))
        {
            return Err(no_such_method(wanted, &minics_il::method_names(&assembly)));
        }
        Ok(MethodFilter { wanted: wanted.map(str::to_owned) })
    }

    /// `name` is as the JIT gives it, with type arguments but no namespace. A method's lambdas, local functions and
    /// state machines go with it.
    pub fn keeps(&self, name: &str) -> bool {
        let Some(wanted) = &self.wanted else { return true };
        let mut parts = wanted.rsplit('.').filter(|part| !part.is_empty());
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let has = |part: &str, prefixes: &[&str]| {
            words.iter().any(|word| prefixes.iter().any(|prefix| word.strip_prefix(prefix) == Some(part)))
        };
        let method = parts.next().map(|method| method.trim_matches(['<', '>', '$']));
        method.is_some_and(|method| has(method, &["", "get_", "set_", "g__"]))
            && parts.next().is_none_or(|owner| has(owner, &[""]))
    }
}

pub fn no_such_method(wanted: &str, known: &[String]) -> Failure {
    let lower = wanted.to_lowercase();
    let distance = |name: &&String| {
        let name = name.to_lowercase();
        let member = name.rsplit('.').next().unwrap_or_default();
        strsim::osa_distance(&lower, &name).min(strsim::osa_distance(&lower, member))
    };
    let mut near: Vec<&String> = known.iter().collect();
    near.sort();
    near.dedup();
    near.sort_by_cached_key(distance);
    let near: Vec<&str> = near.into_iter().take(5).map(String::as_str).collect();
    let hint = if near.is_empty() { String::new() } else { format!("; the nearest are: {}", near.join(", ")) };
    Failure::WrongCall(printable(&format!("no method is named `{wanted}`{hint}")))
}

pub fn machine_code(listing: &Listing, program: &Program) -> String {
    let mut text = format!("; {}: {}\n", printable(&listing.method), listing.description);
    let mut quoted: Option<(&str, u32)> = None;
    for line in &listing.lines {
        if let Some(label) = &line.label {
            _ = writeln!(text, "{label}:");
        }
        if let Some(source) = line.source.as_ref().filter(|source| quoted != Some((&source.file, source.line))) {
            quoted = Some((&source.file, source.line));
            _ = writeln!(text, "    ; {}", quote(source, program));
        }
        _ = match &line.note {
            Some(note) => writeln!(text, "    {:<44} ; {}", line.text, printable(note)),
            None => writeln!(text, "    {}", line.text),
        };
    }
    text
}

/// The first line of a range, cut short if it is long.
fn quote(range: &SourceRange, program: &Program) -> String {
    const LONGEST: usize = 120;
    let name = range.file.rsplit('/').next().unwrap_or_default();
    let line =
        program.source(&range.file).map(|(_, file)| file.text[file.line_range(range.line)].trim()).unwrap_or_default();
    let shown = &line[..line.floor_char_boundary(LONGEST)];
    printable(&format!("{name}:{}: {shown}{}", range.line, if shown.len() < line.len() { "…" } else { "" }))
}
