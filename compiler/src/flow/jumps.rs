//! Paths that have left by a jump and not yet arrived.

use minics_syntax::Span;
use rustc_hash::FxHashMap;

use super::{Flow, State};
use crate::bound::{Body, LabelId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Label(LabelId),
    Return(Span),
}

pub(super) struct Jump {
    pub destination: Destination,
    pub state: State,
}

pub(super) struct Jumps {
    pub pending: Vec<Jump>,
    /// For each label, whether anything jumps to it.
    is_used: Vec<bool>,
    /// The state at each named or case label, which later jumps back to it can only weaken.
    arrivals: FxHashMap<LabelId, State>,
}

impl Jumps {
    pub fn new(body: &Body) -> Jumps {
        Jumps {
            pending: Vec::new(),
            is_used: vec![false; body.labels.len()],
            arrivals: FxHashMap::default(),
        }
    }

    pub fn is_used(&self, label: LabelId) -> bool {
        self.is_used[label.0 as usize]
    }

    pub fn placed_labels(&self) -> impl Iterator<Item = LabelId> {
        self.arrivals.keys().copied()
    }
}

pub(super) fn jump(flow: &mut Flow, destination: Destination) {
    let state = flow.leave();
    if let Destination::Label(label) = destination {
        flow.jumps.is_used[label.0 as usize] = true;
    }
    flow.jumps.pending.push(Jump { destination, state });
}

/// Joins the jumps to `label` that were made since `pending` had `since` entries.
pub(super) fn arrive(flow: &mut Flow, label: LabelId, since: usize) {
    if flow.jumps.is_used(label) {
        for jump in flow
            .jumps
            .pending
            .extract_if(since.., |jump| jump.destination == Destination::Label(label))
        {
            flow.state.join(&jump.state);
        }
    }
}

/// The same for a label that later code can jump back to.
pub(super) fn place_label(flow: &mut Flow, label: LabelId, since: usize) {
    arrive(flow, label, since);
    if let Some(earlier) = flow.jumps.arrivals.get(&label).filter(|earlier| earlier.is_reachable) {
        flow.state.join(earlier);
    }
    flow.jumps.arrivals.insert(label, flow.state.clone());
}

/// Takes note of a jump that is still pending at the end of its function, and so goes backward.
pub(super) fn arrive_backward(flow: &mut Flow, label: LabelId, state: &State) {
    if let Some(arrival) = flow.jumps.arrivals.get_mut(&label).filter(|_| state.is_reachable) {
        let before = arrival.clone();
        arrival.join(state);
        flow.is_stale |= *arrival != before;
    }
}
