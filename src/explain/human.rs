//! Remarks as annotations on the source: one report for each method, the costliest first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use ariadne::{Color, ReportKind};
use minics_compiler::Span;
use minics_jit::{Remark, Subject};

use super::wording;
use crate::program::Program;
use crate::report::excerpt::{Annotated, Mark};
use crate::report::printable;

/// These two keep the default view within two screens.
const METHODS_SHOWN: usize = 3;
const SITES_SHOWN: usize = 4;

#[derive(Default)]
struct Method<'a> {
    summary: Option<&'a Remark>,
    sites: Vec<&'a Remark>,
}

impl Method<'_> {
    fn weight(&self) -> u64 {
        self.summary.iter().chain(&self.sites).map(|remark| wording::weight(remark)).fold(0, u64::saturating_add)
    }
}

pub fn render(remarks: &[&Remark], program: &Program, all: bool, color: bool) -> String {
    let mut by_name: BTreeMap<&str, Method> = BTreeMap::new();
    for &remark in remarks {
        let method = by_name.entry(&remark.caller).or_default();
        match remark.subject {
            Subject::Method { .. } => method.summary = Some(remark),
            _ => method.sites.push(remark),
        }
    }
    let mut methods: Vec<(&str, Method)> = by_name.into_iter().collect();
    methods.sort_by_key(|(_, method)| (method.sites.is_empty(), Reverse(method.weight())));
    let total: usize = methods.iter().map(|(_, method)| method.sites.len()).sum();
    if methods.is_empty() {
        return "\nNothing to report: that code never ran.\n".to_owned();
    }
    if !all {
        methods.truncate(METHODS_SHOWN);
    }

    let (mut text, mut shown) = ("\n".to_owned(), 0);
    for (name, method) in &mut methods {
        method.sites.sort_by_key(|site| Reverse(wording::weight(site)));
        if !all {
            method.sites.truncate(SITES_SHOWN);
        }
        shown += method.sites.len();
        text += &(render_method(name, method, program, color) + "\n");
    }
    let reasons =
        methods.iter().flat_map(|(_, method)| &method.sites).filter_map(|site| wording::why_instruction(site));
    text.extend(unique(reasons).iter().map(|reason| format!("{reason}.\n")));
    _ = writeln!(text, "{}", wording::PERIOD);
    if shown < total {
        _ = writeln!(
            text,
            "{shown} of {total} sites are shown: --all shows every one, and --method Type.Name those of one method."
        );
    }
    text
}

fn render_method(name: &str, method: &Method, program: &Program, color: bool) -> String {
    let state = method.summary.map_or_else(|| "only ever inlined".to_owned(), wording::describe);
    let mut labels: Vec<(Span, String, Color)> = Vec::new();
    let mut notes = method.summary.map(wording::history).unwrap_or_default();
    for site in &method.sites {
        let said = format!("{}× {}", site.count, wording::describe(site));
        let lines = [Some(said), wording::receivers(site)].into_iter().flatten();
        let tone = if wording::is_cost(site) { Color::Yellow } else { Color::Green };
        match site.source.as_ref().and_then(|range| program.span_of(range)) {
            Some(span) => labels.extend(lines.map(|line| (span, line, tone))),
            None => notes.extend(lines.map(|line| format!("{}: {line}", place(site)))),
        }
    }
    let advice =
        unique(method.sites.iter().filter_map(|site| Some(format!("{}: {}", place(site), wording::advice(site)?))));
    let title = printable(name);
    Annotated {
        kind: ReportKind::Custom(&title, Color::Cyan),
        code: None,
        message: &state,
        marks: labels.iter().map(|(span, message, color)| Mark { span: *span, message, color: *color }).collect(),
        notes: notes.iter().map(String::as_str).collect(),
        help: advice.iter().map(String::as_str).collect(),
    }
    .render(&program.sources, color)
}

fn place(site: &Remark) -> String {
    site.source.as_ref().map_or_else(|| format!("IL_{:04x}", site.il_offset), |range| format!("line {}", range.line))
}

fn unique(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    lines.filter(|line| seen.insert(line.clone())).collect()
}
