//! The parts of an operand that two patterns reach by different routes.
//!
//! In a list of length 3, `[_, x, ..]` and `[.., y, _]` name one element. So do `[_, x]` and
//! `[_, .. [y]]` in any list, and the length of that slice is the list's less one. As the language
//! allows, lists are taken to behave so.
//!
//! Each part has a path from the operand, in which a step into a slice is restated as a step into
//! the list. Two parts are the same when their paths are, given the lengths at which an index from
//! the end meets one from the start.

use rustc_hash::FxHashMap;

use crate::bound::{Body, Part, PatternId, PatternKind, PlaceholderId, Read};

/// Another name for the value of a placeholder.
pub(super) struct Alias {
    pub other: PlaceholderId,
    /// What to add to the value to get that of `other`. Only lengths differ so.
    pub shift: i128,
    /// It holds only where each of these lengths has this value.
    pub lengths: Vec<(PlaceholderId, i32)>,
}

#[derive(Default)]
pub(super) struct Aliases(FxHashMap<PlaceholderId, Vec<Alias>>);

/// What each placeholder is a part of.
type Origins = FxHashMap<PlaceholderId, (PlaceholderId, Part)>;

#[derive(Default)]
struct Path {
    steps: Vec<Part>,
    /// How much less the value is than the one at the end of the steps.
    deficit: i128,
}

impl Aliases {
    pub fn find(body: &Body, steps: &[PatternId]) -> Aliases {
        let is_indirect = |&step: &PatternId| {
            let PatternKind::Read(Read::Value { part, .. }) = &body[step].kind else {
                return false;
            };
            matches!(part, Part::Slice { .. } | Part::Element { from_end: true, .. })
        };
        let mut aliases = Aliases::default();
        if !steps.iter().any(is_indirect) {
            return aliases;
        }
        let origins = origins(body, steps);
        let is_test = |step: &&PatternId| matches!(body[**step].kind, PatternKind::Test(_));
        let mut tested: Vec<PlaceholderId> =
            steps.iter().filter(is_test).map(|&step| body[step].input).collect();
        tested.sort_unstable();
        tested.dedup();
        let paths: Vec<(PlaceholderId, Path)> =
            tested.into_iter().map(|part| (part, path(&origins, part))).collect();
        for (part, own) in &paths {
            for (other, theirs) in
                paths.iter().filter(|(other, _)| other != part && body[*other] == body[*part])
            {
                if let Some(lengths) = meeting(own, theirs) {
                    let alias =
                        Alias { other: *other, shift: own.deficit - theirs.deficit, lengths };
                    aliases.0.entry(*part).or_default().push(alias);
                }
            }
        }
        aliases
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, part: PlaceholderId) -> &[Alias] {
        self.0.get(&part).map_or(&[], Vec::as_slice)
    }
}

fn origins(body: &Body, steps: &[PatternId]) -> Origins {
    let mut origins = Origins::default();
    for &step in steps {
        let input = body[step].input;
        match &body[step].kind {
            PatternKind::Read(Read::Value { result, part, .. }) => {
                _ = origins.insert(*result, (input, part.clone()))
            }
            PatternKind::Read(Read::Call { results, method, .. }) => {
                for (index, &result) in results.iter().enumerate() {
                    origins.insert(result, (input, Part::Deconstructed(*method, index)));
                }
            }
            _ => {}
        }
    }
    origins
}

fn path(origins: &Origins, placeholder: PlaceholderId) -> Path {
    let Some((input, part)) = origins.get(&placeholder) else { return Path::default() };
    let mut steps = path(origins, *input).steps;
    let Some(&Part::Slice { before, after, length }) = steps.last() else {
        steps.push(part.clone());
        return Path { steps, deficit: 0 };
    };
    let last = steps.len() - 1;
    match *part {
        Part::Length(_) => {
            return Path { deficit: (before + after) as i128, ..path(origins, length) };
        }
        Part::Element { index, from_end, .. } => {
            steps[last] = Part::Element {
                index: index + if from_end { after } else { before },
                from_end,
                length,
            };
        }
        Part::Slice { before: inner_before, after: inner_after, .. } => {
            steps[last] =
                Part::Slice { before: before + inner_before, after: after + inner_after, length };
        }
        _ => steps.push(part.clone()),
    }
    Path { steps, deficit: 0 }
}

/// The lengths, of the lists along `own`, at which the two paths lead to one place.
fn meeting(own: &Path, theirs: &Path) -> Option<Vec<(PlaceholderId, i32)>> {
    if own.steps.len() != theirs.steps.len() {
        return None;
    }
    let mut lengths = Vec::new();
    for pair in own.steps.iter().zip(&theirs.steps) {
        match pair {
            (
                &Part::Element { index, from_end, length },
                &Part::Element { index: other, from_end: other_end, .. },
            ) => {
                if from_end != other_end {
                    lengths.push((length, (index + other) as i32));
                } else if index != other {
                    return None;
                }
            }
            (step, other) if step == other => {}
            _ => return None,
        }
    }
    Some(lengths)
}
