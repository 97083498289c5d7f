//! Parsing on several threads, each with about as much text as the others.

use std::ops::Range;

use minics_syntax::{Fault, FileId, SyntaxTree, next_cut};

use crate::SourceSet;
use crate::threads::{self, Threads};

/// A file, or a part of one.
struct Piece {
    file: FileId,
    range: Range<usize>,
}

/// `None` if a file was cut where it should not have been, or has a fault that may be due to that.
pub(super) fn parse<'a>(
    sources: &'a SourceSet,
    defines: &[&'a str],
    threads: Threads,
) -> Option<(SyntaxTree<'a>, Vec<Fault>)> {
    let shares = divide(sources, threads.count);
    let parse_share = |segment: usize| {
        let mut tree = SyntaxTree::for_segment(segment, defines.to_vec());
        let mut faults = Vec::new();
        for Piece { file, range } in &shares[segment] {
            let text = &sources.file(*file).text;
            let found = tree.parse_part(*file, text, range.clone());
            if range.len() < text.len() && !found.is_empty() {
                return None;
            }
            faults.extend(found);
        }
        Some((tree, faults))
    };
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..shares.len())
            .map(|segment| (segment, threads.spawn(scope, move || parse_share(segment))))
            .collect();
        let (mut tree, mut faults) = parse_share(0)?;
        for (segment, thread) in others {
            let (other, found) = match thread {
                Ok(thread) => threads::join(thread)?,
                Err(_) => parse_share(segment)?,
            };
            faults.extend(found);
            for unit in tree.take_nodes(other) {
                match tree.units.last_mut() {
                    Some(start) if start.file == unit.file => start.append_part(unit)?,
                    _ => tree.units.push(unit),
                }
            }
        }
        Some((tree, faults))
    })
}

/// At most `count` shares, which together are the text in its order.
fn divide(sources: &SourceSet, count: usize) -> Vec<Vec<Piece>> {
    let share_length = sources.total_length() / count + 1;
    let mut shares = Vec::new();
    let mut share = Vec::new();
    let mut room = share_length;
    for (file, source) in sources.iter() {
        let length = source.text.len();
        let mut start = 0;
        loop {
            // A short file is not worth the risk of parsing everything twice.
            let is_worth_cutting = length > start + room + share_length / 8;
            let cut = if is_worth_cutting { next_cut(&source.text, start + room) } else { None };
            let end = cut.unwrap_or(length);
            share.push(Piece { file, range: start..end });
            room = room.saturating_sub(end - start);
            if room == 0 {
                shares.push(std::mem::take(&mut share));
                room = share_length;
            }
            if end == length {
                break;
            }
            start = end;
        }
    }
    if !share.is_empty() || shares.is_empty() {
        shares.push(share);
    }
    shares
}
