//! Methods, lambdas and local functions.
//!
//! A lambda is checked in the state where it is written. A local function is checked on its own,
//! and summed up by the captured variables that it reads and assigns; each call then reads and
//! assigns those.

use minics_syntax::Span;
use rustc_hash::{FxHashMap, FxHashSet};

use super::jumps::{self, Destination, Jump};
use super::state::Bits;
use super::{Flow, State, expressions, statements};
use crate::bound::{Body, Function, FunctionId, FunctionKind, LocalId};
use crate::diagnostics::codes::flow as codes;
use crate::symbols::{MethodKind, MethodRef, RefKind, Symbols, Type};

#[derive(Clone, PartialEq)]
struct Summary {
    reads: Bits,
    writes: State,
}

#[derive(Default)]
pub(super) struct Functions {
    summaries: FxHashMap<FunctionId, Summary>,
    /// The local functions whose summaries this walk has used.
    pub used: FxHashSet<FunctionId>,
    /// The local functions whose bodies this walk has entered.
    pub declared: Vec<FunctionId>,
    /// The innermost local function being walked, and the captured slots that it reads before
    /// assigning them.
    current: Option<(FunctionId, Bits)>,
    /// The local functions that each has mentioned in this walk.
    callees: FxHashMap<FunctionId, Vec<FunctionId>>,
    /// How many jumps were pending when the innermost function began.
    pub first_jump: usize,
}

impl Functions {
    pub fn start_walk(&mut self) {
        self.used.clear();
        self.declared.clear();
        self.callees.clear();
    }

    /// The local functions of the last walk, each after those that it mentions, circles apart.
    fn callees_first(&self) -> Vec<FunctionId> {
        let mut unseen: FxHashSet<FunctionId> = self.declared.iter().copied().collect();
        let mut stack: Vec<(FunctionId, bool)> =
            self.declared.iter().map(|&id| (id, false)).collect();
        let mut order = Vec::new();
        while let Some((id, is_done)) = stack.pop() {
            if is_done {
                order.push(id);
            } else if unseen.remove(&id) {
                stack.push((id, true));
                stack.extend(self.callees.get(&id).into_iter().flatten().map(|&it| (it, false)));
            }
        }
        order
    }

    /// Leaves the read of `slot` for the callers to answer for, if `local` is captured by the
    /// current local function.
    pub fn defer_read(&mut self, body: &Body, local: LocalId, slot: u32) -> bool {
        let captor = self
            .current
            .as_mut()
            .filter(|(function, _)| !is_within(body, body[local].function, *function));
        captor.map(|(_, reads)| reads.insert(slot)).is_some()
    }
}

fn is_within(body: &Body, inner: FunctionId, outer: FunctionId) -> bool {
    std::iter::successors(Some(inner), |&function| body[function].parent)
        .any(|function| function == outer)
}

/// Walks a function from the current state, and returns the state in which control goes back to its
/// caller.
pub(super) fn walk_function(flow: &mut Flow, id: FunctionId) -> State {
    let function = &flow.body[id];
    let Some(block) = function.body else { return State::nowhere() };
    let outer_first_jump =
        std::mem::replace(&mut flow.functions.first_jump, flow.jumps.pending.len());
    (flow.state.is_reachable, flow.state.is_reported) = (true, false);
    statements::statement(flow, block);
    if flow.state.is_reachable && needs_value(flow.symbols, function) {
        let end = flow.body[block].span;
        let fault = match function.method.filter(|_| function.kind != FunctionKind::Lambda) {
            Some(method) => codes::missing_return(function.span, &flow.symbols[method].name),
            None => codes::lambda_missing_return(function.span),
        };
        flow.diagnostics.push(fault.with_related(
            Span { start: end.end.saturating_sub(1).max(end.start), ..end },
            "control can get here",
        ));
    }
    jumps::jump(
        flow,
        Destination::Return(if function.kind == FunctionKind::Lambda {
            flow.body[block].span
        } else {
            function.span
        }),
    );
    let first_jump = std::mem::replace(&mut flow.functions.first_jump, outer_first_jump);
    let mut exit = State::nowhere();
    for Jump { destination, state } in flow.jumps.pending.split_off(first_jump) {
        match destination {
            Destination::Label(label) => jumps::arrive_backward(flow, label, &state),

            Destination::Return(span) => {
                check_outputs(flow, function, &state, span);
                exit.join(&state);
            }
        }
    }
    exit
}

fn needs_value(symbols: &Symbols, function: &Function) -> bool {
    let returns_nothing = function.return_type == Type::VOID
        || (function.is_async && symbols.type_arguments(function.return_type).is_empty());
    !returns_nothing && function.iterator_element.is_none() && !function.return_type.is_error()
}

fn check_outputs(flow: &mut Flow, function: &Function, state: &State, span: Span) {
    for &parameter in function
        .parameters
        .iter()
        .filter(|&&parameter| flow.body[parameter].ref_kind == RefKind::Out)
    {
        if !flow.slots.of(parameter).all(|slot| state.is_assigned(slot)) {
            let parameter = &flow.body[parameter];
            flow.diagnostics.push(
                codes::output_not_assigned(span, &parameter.name)
                    .with_related(parameter.span, "declared here"),
            );
        }
    }
}

pub(super) fn lambda(flow: &mut Flow, id: FunctionId) {
    let outside = flow.state.clone();
    walk_function(flow, id);
    flow.state = outside;
}

pub(super) fn local_function(flow: &mut Flow, id: FunctionId) {
    flow.functions.declared.push(id);
    let outside = std::mem::replace(&mut flow.state, State::entry());
    let outer = flow.functions.current.replace((id, Bits::default()));
    let mut writes = walk_function(flow, id);
    let reads = std::mem::replace(&mut flow.functions.current, outer)
        .map(|(_, reads)| reads)
        .unwrap_or_default();
    flow.state = outside;
    // Such a function can return to its caller before it has run.
    if flow.body[id].iterator_element.is_some() || flow.body[id].is_async {
        writes = State::entry();
    }
    writes.retain(|slot| !is_within(flow.body, flow.body[flow.slots.owner(slot)].function, id));
    let summary = Summary { reads, writes };
    flow.is_stale |=
        flow.functions.used.contains(&id) && flow.functions.summaries.get(&id) != Some(&summary);
    flow.functions.summaries.insert(id, summary);
}

/// Brings every summary up to date. A walk in the order of the source carries news only one call
/// backwards, and so a long chain of calls would need a walk for each.
pub(super) fn settle_summaries(flow: &mut Flow) {
    let order = flow.functions.callees_first();
    while std::mem::take(&mut flow.is_stale) {
        flow.functions.start_walk();
        order.iter().for_each(|&id| local_function(flow, id));
    }
    flow.is_stale = true;
}

/// Applies the summary of `method`, if it is a local function. Making a delegate of it assigns
/// nothing.
pub(super) fn mention(flow: &mut Flow, method: MethodRef, is_call: bool, span: Span) {
    let is_local = flow.symbols[method.def].kind == MethodKind::LocalFunction;
    let Some(id) = is_local.then(|| flow.body.local_function(method.def)).flatten() else { return };
    flow.functions.used.insert(id);
    if let Some((caller, _)) = flow.functions.current {
        flow.functions.callees.entry(caller).or_default().push(id);
    }
    let unknown = Summary { reads: Bits::default(), writes: State::nowhere() };
    let Summary { reads, writes } = flow.functions.summaries.get(&id).cloned().unwrap_or(unknown);
    for slot in reads.iter() {
        expressions::read_slots(flow, flow.slots.owner(slot), slot..slot + 1, None, span);
    }
    if is_call && flow.body[id].body.is_some() {
        flow.state.include(&writes);
    }
}
