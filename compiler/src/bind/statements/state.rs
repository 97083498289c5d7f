//! What surrounds the statement being bound, within one function.

use minics_syntax::Span;
use rustc_hash::FxHashMap;

use crate::bind::Binder;
use crate::bound::{Label, LabelId, LocalId};
use crate::symbols::{Constant, Type};

#[derive(Default)]
pub(in crate::bind) struct State {
    /// Innermost last, as the other stacks are.
    pub(super) regions: Vec<Region>,
    pub(super) breaks: Vec<Target>,
    pub(super) continues: Vec<Target>,
    pub(super) labels: Vec<Target>,
    /// For each name, its places in `labels`.
    pub(super) label_places: FxHashMap<String, Vec<usize>>,
    /// The operand of each enclosing `lock` and `using`, if it is a local.
    pub(super) held: Vec<Option<LocalId>>,
    pub(super) switches: Vec<SwitchTargets>,
    /// Each `using` declaration of the open blocks, with the index of its block's first label.
    pub(super) using_declarations: Vec<(Span, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Region {
    TryWithCatch,
    Filter,
    Catch,
    Finally,
    Lock,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub label: LabelId,
    /// How many regions are around the label.
    pub depth: usize,
}

pub(super) struct SwitchTargets {
    pub ty: Type,
    pub cases: Vec<(Constant, Target)>,
    pub default: Option<Target>,
}

impl State {
    pub(super) fn label_named(&self, name: &str) -> Option<usize> {
        self.label_places.get(name)?.last().copied()
    }

    pub fn is_in_lock(&self) -> bool {
        self.regions.contains(&Region::Lock)
    }

    pub fn is_in_handler(&self) -> bool {
        self.regions.iter().any(|region| matches!(region, Region::Catch | Region::Finally))
    }

    /// Whether an enclosing `lock` or `using` has taken the local's value.
    pub fn holds(&self, local: LocalId) -> bool {
        self.held.contains(&Some(local))
    }

    pub fn is_in_filter(&self) -> bool {
        self.regions.contains(&Region::Filter)
    }
}

pub(super) fn in_region<T>(
    b: &mut Binder,
    region: Region,
    bind: impl FnOnce(&mut Binder) -> T,
) -> T {
    b.statements.regions.push(region);
    let result = bind(b);
    b.statements.regions.pop();
    result
}

pub(super) fn new_target(b: &mut Binder, name: Option<&str>, span: Span) -> Target {
    let label = b.body.add_label(Label { name: name.map(str::to_owned), span });
    Target { label, depth: b.statements.regions.len() }
}
