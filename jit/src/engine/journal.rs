//! The record of what the JIT has done, from which `report` tells it.

use std::time::Duration;

use indexmap::IndexMap;
use minics_runtime::{Location, Method};

use rustc_hash::FxHashSet;

use super::{Compilation, Tier, Unit};
use crate::decisions::{Decision, Route};
use crate::ir::Function;
use crate::ir::graph::Graph;

/// An IL instruction: its method and its offset.
pub type Position = (Method, u32);

#[derive(Default)]
pub struct Journal {
    /// Whether decisions are kept, and not only counted.
    pub is_detailed: bool,
    pub compilations: Vec<&'static Compilation>,
    pub calls_inlined: u64,
    /// In importing, optimising and generating code.
    pub times: [Duration; 3],
    /// Every decision on inlining a direct call, in order.
    pub inlinings: IndexMap<Position, Vec<(Tier, Unit, Decision)>>,
    /// Every binding of a call that was not direct, in order.
    pub routes: IndexMap<Position, Vec<(Tier, Route)>>,
    /// The calls that became instructions.
    pub expansions: FxHashSet<Position>,
    /// What optimised code was made from: whole methods that were inlined, and the parts of others
    /// that it can reach.
    inlined: FxHashSet<Method>,
    reached: FxHashSet<Position>,
    /// The final IR of each optimised compilation.
    pub functions: Vec<(&'static Compilation, Function)>,
}

impl Journal {
    pub fn new(is_detailed: bool) -> Journal {
        Journal { is_detailed, ..Journal::default() }
    }

    pub fn note_inlining(&mut self, site: Location, callee: Unit, tier: Tier, decision: Decision) {
        self.calls_inlined += u64::from(matches!(decision, Decision::Inlined { .. }));
        if self.is_detailed {
            self.inlined
                .extend(matches!(decision, Decision::Inlined { .. }).then_some(callee.method));
            self.inlinings
                .entry((site.method, site.il_offset))
                .or_default()
                .push((tier, callee, decision));
        }
    }

    pub fn note_route(&mut self, site: Location, tier: Tier, route: Route) {
        if self.is_detailed {
            self.routes.entry((site.method, site.il_offset)).or_default().push((tier, route));
        }
    }

    pub fn note_expansion(&mut self, position: Position) {
        if self.is_detailed {
            self.expansions.insert(position);
        }
    }

    /// A variant that takes over at a loop cannot reach what comes before it.
    pub fn note_reach(&mut self, imported: &Function) {
        if self.is_detailed {
            let values = Graph::new(imported)
                .order
                .into_iter()
                .flat_map(|block| &imported[block].instructions);
            let locations =
                values.map(|&value| imported.locations[imported[value].location as usize]);
            self.reached.extend(locations.map(|location| (location.method, location.il_offset)));
        }
    }

    pub fn was_optimised(&self, position: Position) -> bool {
        self.inlined.contains(&position.0) || self.reached.contains(&position)
    }

    pub fn note_code(&mut self, compilation: &'static Compilation, function: &Function) {
        self.compilations.push(compilation);
        if self.is_detailed && compilation.tier == Tier::Optimised {
            self.functions.push((compilation, function.clone()));
        }
    }

    pub fn note_times(&mut self, times: [Duration; 3]) {
        self.times.iter_mut().zip(times).for_each(|(total, time)| *total += time);
    }
}
