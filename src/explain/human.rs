//! Remarks as annotations on the source: one report for each method, the costliest first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use ariadne::{Color, Fmt, ReportKind};
use minics_compiler::Span;
use minics_jit::{Remark, Subject};

use super::heat::Heat;
use super::{View, wording};
use crate::program::Program;
use crate::report::excerpt::{Annotated, Mark};
use crate::report::printable;

/// These keep the default view within two screens.
const METHODS_SHOWN: usize = 3;
const SITES_SHOWN: usize = 3;
const LINES_SHOWN: usize = 5;
/// The default view leaves out what ran this many times less often than the busiest site.
const RARITY: u64 = 1000;
/// A longer label is split in two.
const LABEL_WIDTH: usize = 88;

#[derive(Default)]
struct Method<'a> {
    summary: Option<&'a Remark>,
    sites: Vec<&'a Remark>,
}

impl Method<'_> {
    fn weight(&self) -> u64 {
        self.summary
            .iter()
            .chain(&self.sites)
            .map(|remark| wording::weight(remark))
            .fold(0, u64::saturating_add)
    }
}

pub fn render(remarks: &[&Remark], heat: &Heat, program: &Program, view: &View) -> String {
    let (all, color) = (view.all, view.color);
    let mut by_name: BTreeMap<&str, Method> = BTreeMap::new();
    for &remark in remarks {
        let method = by_name.entry(&remark.caller).or_default();
        match remark.subject {
            Subject::Method { .. } => method.summary = Some(remark),
            _ => method.sites.push(remark),
        }
    }
    let mut methods: Vec<(&str, Method)> = by_name.into_iter().collect();
    let total: usize = methods.iter().map(|(_, method)| method.sites.len()).sum();
    let busiest = remarks.iter().map(|remark| remark.count).max().unwrap_or_default();
    for (_, method) in methods.iter_mut().filter(|_| !all) {
        method.sites.retain(|site| {
            (site.count > busiest / RARITY || heat.of_site(site) > 1) && !wording::is_routine(site)
        });
    }
    methods.sort_by_cached_key(|(name, method)| {
        (Reverse(heat.of_method(name)), method.sites.is_empty(), Reverse(method.weight()))
    });
    if methods.is_empty() {
        return "\nNothing to report: that code never ran.\n".to_owned();
    }
    if !all {
        let telling = methods
            .iter()
            .take_while(|(name, method)| !method.sites.is_empty() || heat.of_method(name) > 0)
            .count();
        methods.truncate(telling.clamp(1, METHODS_SHOWN));
    }

    let (mut text, mut shown) = (format!("\n{}", busiest_lines(heat, program, view)), 0);
    for (name, method) in &mut methods {
        method
            .sites
            .sort_by_cached_key(|site| Reverse((heat.of_site(site), wording::weight(site))));
        if !all {
            method.sites.truncate(SITES_SHOWN);
        }
        shown += method.sites.len();
        text += &(render_method(name, method, heat, program, color) + "\n");
    }
    let reasons = methods
        .iter()
        .flat_map(|(_, method)| &method.sites)
        .filter_map(|site| wording::why_instruction(site));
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

fn busiest_lines(heat: &Heat, program: &Program, view: &View) -> String {
    let mut text = String::new();
    for (line, percent) in heat
        .lines()
        .filter(|(line, percent)| *percent > 1 && view.filter.keeps(&line.method))
        .take(LINES_SHOWN)
    {
        let place = line.source.as_ref().map(|at| {
            let code = program
                .source(&at.file)
                .map(|(_, file)| file.text[file.line_range(at.line)].trim());
            format!(
                ", line {}: {}",
                at.line,
                code.unwrap_or(&at.file).chars().take(LABEL_WIDTH).collect::<String>()
            )
        });
        _ = writeln!(
            text,
            "{percent:4}%  {}",
            printable(&format!("{}{}", line.method, place.unwrap_or_default()))
        );
    }
    if text.is_empty() { text } else { format!("Where the time went:\n{text}\n") }
}

fn render_method(
    name: &str,
    method: &Method,
    heat: &Heat,
    program: &Program,
    color: bool,
) -> String {
    let mut state =
        method.summary.map_or_else(|| "only ever inlined".to_owned(), wording::describe);
    if heat.is_known() {
        _ = write!(state, ", {}% of the time", heat.of_method(name));
    }
    let mut labels: Vec<(Span, String, Color)> = Vec::new();
    let mut notes = method.summary.map(wording::history).unwrap_or_default();
    for site in &method.sites {
        let said = format!("{}× {}", site.count, wording::describe(site));
        let (first, second) = match said.split_once("; ").filter(|_| said.len() > LABEL_WIDTH) {
            Some((first, second)) => (first.to_owned(), Some(second.to_owned())),
            None => (said, None),
        };
        let lines = [Some(first), second, wording::receivers(site)].into_iter().flatten();
        let tone = if wording::is_cost(site) { Color::Yellow } else { Color::Green };
        match site.source.as_ref().and_then(|range| program.span_of(range)) {
            Some(span) => labels.extend(lines.map(|line| (span, line, tone))),
            None => notes.extend(lines.map(|line| format!("{}: {line}", place(site)))),
        }
    }
    let mut given = HashSet::new();
    let advised =
        method.sites.iter().filter_map(|site| Some((place(site), wording::advice(site)?)));
    let advice: Vec<String> = advised
        .filter(|(_, advice)| given.insert(advice.clone()))
        .map(|(place, advice)| format!("{place}: {advice}"))
        .collect();
    let annotated = Annotated {
        kind: ReportKind::Advice,
        code: None,
        message: "",
        marks: labels
            .iter()
            .map(|(span, message, color)| Mark { span: *span, message, color: *color })
            .collect(),
        notes: notes.iter().map(String::as_str).collect(),
        help: advice.iter().map(String::as_str).collect(),
    }
    .render(&program.sources, color);
    // A heading of ariadne's own would be coloured even in a pipe.
    let body = annotated.split_once('\n').unwrap_or_default().1;
    format!("{}: {state}\n{body}", printable(name).fg(color.then_some(Color::Cyan)))
}

fn place(site: &Remark) -> String {
    site.source.as_ref().map_or_else(
        || format!("IL_{:04x}", site.il_offset),
        |range| format!("line {}", range.line),
    )
}

fn unique(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::new();
    lines.filter(|line| seen.insert(line.clone())).collect()
}
