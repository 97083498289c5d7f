//! One self-contained page: each source line beside its remarks, its IL and its machine code.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Write};

use minics_il::MethodDefId;
use minics_jit::{Listing, Remark, Subject};

use super::heat::Heat;
use super::wording;
use crate::program::Program;

/// A file's path and a line in it. Code with no source is gathered at line 0 of no file.
type Place = (String, u32);

#[derive(Default)]
struct Row<'a> {
    remarks: Vec<&'a Remark>,
    il: Column,
    code: Column,
}

/// Instructions, with a heading wherever they come from another method than the ones before.
#[derive(Default)]
struct Column {
    html: String,
    heading: String,
}

impl Column {
    fn push(&mut self, heading: &str, instruction: &str) {
        if self.heading != heading {
            _ = write!(self.html, "<b>{}</b>", Text(heading));
            heading.clone_into(&mut self.heading);
        }
        _ = writeln!(self.html, "{}", Text(instruction));
    }
}

/// Users' text, escaped for an element or a quoted attribute.
struct Text<'a>(&'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", c as u32),
            _ => f.write_char(c),
        })
    }
}

pub fn render(
    remarks: &[&Remark],
    heat: &Heat,
    listings: &[&Listing],
    program: &Program,
) -> String {
    let rows = gather(remarks, listings, program);
    let hottest = remarks.iter().map(|remark| remark.count).max().unwrap_or_default();
    let busiest = heat.lines().next().map_or(0, |(_, percent)| percent);
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>minics explain</title>\n<style>\n{}</style>\n<h1>What the JIT did</h1>\n<p>{}</p>\n",
        include_str!("page.css"),
        wording::PERIOD
    );
    write_index(&mut page, &rows, heat);
    let mut current_file = None;
    for (index, ((file, line), row)) in rows.iter().enumerate() {
        if current_file.replace(file) != Some(file) {
            let title = if file.is_empty() { "Code with no source line" } else { file };
            _ = writeln!(
                page,
                "{}<h2>{}</h2>",
                if index > 0 { "</table>" } else { "" },
                Text(title)
            );
            page += "<table>\n<tr><th class=n>Line<th class=source>Source and remarks<th>IL<th>x86-64\n";
        }
        let text = program
            .source(file)
            .map(|(_, source)| &source.text[source.line_range(*line)])
            .unwrap_or_default();
        let count = row.remarks.iter().map(|remark| remark.count).max().unwrap_or_default();
        let heat = if heat.is_known() {
            share(heat.of_line(file, *line).into(), busiest.into())
        } else {
            share(count, hottest)
        };
        _ = write!(
            page,
            "<tr id=r{index}><td class=n><a href=\"#r{index}\">{line}</a><i class=heat style=\"width:{heat}%\"></i>"
        );
        _ = write!(page, "<td><pre>{}</pre>", Text(text));
        row.remarks.iter().for_each(|remark| write_remark(&mut page, remark));
        _ = writeln!(
            page,
            "<td><pre class=listing>{}</pre><td><pre class=listing>{}</pre>",
            row.il.html, row.code.html
        );
    }
    page + "</table>\n</html>\n"
}

fn gather<'a>(
    remarks: &[&'a Remark],
    listings: &[&Listing],
    program: &Program,
) -> BTreeMap<Place, Row<'a>> {
    let mut rows: BTreeMap<Place, Row> = BTreeMap::new();
    let place = |source: &Option<minics_jit::SourceRange>| {
        source.as_ref().map(|source| (source.file.clone(), source.line))
    };
    for (_, file) in program.sources.iter() {
        rows.extend(
            (1..=file.line_starts().len() as u32)
                .map(|line| ((file.path.clone(), line), Row::default())),
        );
    }
    for &remark in remarks {
        rows.entry(place(&remark.source).unwrap_or_default()).or_default().remarks.push(remark);
    }
    let (optimised, quick): (Vec<&Listing>, Vec<&Listing>) =
        listings.iter().partition(|listing| listing.is_optimised);
    // Tier 1 is shown only for the lines that have nothing better.
    let superseded: BTreeSet<Place> = optimised
        .iter()
        .flat_map(|listing| &listing.lines)
        .filter_map(|line| place(&line.source))
        .collect();
    for listing in optimised.into_iter().chain(quick) {
        // An instruction with no line of its own, such as those of the prologue, stays with its
        // neighbours.
        let mut at = listing.lines.iter().find_map(|line| place(&line.source)).unwrap_or_default();
        let heading = format!("{}: {}", listing.method, listing.description);
        for line in &listing.lines {
            at = place(&line.source).unwrap_or(at);
            if !listing.is_optimised && superseded.contains(&at) {
                continue;
            }
            let label = line.label.as_ref().map(|label| format!("{label}:\n")).unwrap_or_default();
            let note = line.note.as_ref().map(|note| format!("  ; {note}")).unwrap_or_default();
            rows.entry(at.clone())
                .or_default()
                .code
                .push(&heading, &format!("{label}  {}{note}", line.text));
        }
    }
    if let Ok(assembly) = program.assembly() {
        let pdb = program.debug_information();
        for method in assembly.ids::<MethodDefId>() {
            for (offset, text) in
                minics_il::print_instructions(&assembly, method).unwrap_or_default()
            {
                let at = pdb.as_ref().and_then(|pdb| {
                    pdb.location(method, offset).map(|span| (pdb.path(span.document), span.line))
                });
                rows.entry(at.unwrap_or_default())
                    .or_default()
                    .il
                    .push(assembly.method_def(method).name, &text);
            }
        }
    }
    // Beside real source, what the compiler made up (accessors, default constructors) is only
    // noise.
    if program.sources.iter().next().is_some() {
        rows.remove(&Place::default());
    }
    rows
}

fn write_index(page: &mut String, rows: &BTreeMap<Place, Row>, heat: &Heat) {
    let numbered = rows.iter().enumerate().flat_map(|(index, (place, row))| {
        row.remarks.iter().map(move |&remark| (index, place.1, remark))
    });
    let mut costs: Vec<(usize, u32, &Remark)> =
        numbered.filter(|(.., remark)| wording::is_cost(remark) && remark.count > 1).collect();
    costs.sort_by_key(|(.., remark)| {
        std::cmp::Reverse((heat.of_site(remark), wording::weight(remark)))
    });
    if !costs.is_empty() {
        *page += "<h2>What cost the most</h2>\n<ol>\n";
        for (index, line, remark) in costs.into_iter().take(5) {
            _ = writeln!(
                page,
                "<li><a href=\"#r{index}\">line {line}</a>: {}× {}",
                remark.count,
                Text(&wording::describe(remark))
            );
        }
        *page += "</ol>\n";
    }
}

fn write_remark(page: &mut String, remark: &Remark) {
    let (class, lead) = match remark.subject {
        Subject::Method { .. } => ("method", format!("{}:", remark.caller)),
        _ => (if wording::is_cost(remark) { "cost" } else { "gain" }, format!("{}×", remark.count)),
    };
    let why = wording::why_instruction(remark).unwrap_or_default();
    _ = write!(
        page,
        "<div class=\"remark {class}\" title=\"{}\"><b>{}</b> {}",
        Text(&why),
        Text(&lead),
        Text(&wording::describe(remark))
    );
    if let Subject::Call { receivers, .. } = &remark.subject {
        let total = receivers.iter().map(|(_, count)| count).sum();
        for (name, count) in receivers {
            _ = write!(
                page,
                "<div><span class=bar><i style=\"width:{}%\"></i></span> {} {count}</div>",
                share(*count, total),
                Text(name)
            );
        }
    }
    for line in wording::history(remark).into_iter().chain(wording::advice(remark)) {
        _ = write!(page, "<div>{}</div>", Text(&line));
    }
    *page += "</div>";
}

fn share(part: u64, whole: u64) -> u64 {
    part.saturating_mul(100).div_ceil(whole.max(1)).min(100)
}
