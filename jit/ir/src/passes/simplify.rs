//! One walk down the function that folds constants, numbers values, reuses loads, and removes the
//! checks and branches whose outcome an earlier test has settled.
//!
//! The walk is in the preorder of the dominator tree, so it has seen all of a block's predecessors
//! but those on a cycle. At a loop's header it forgets what the loop may overwrite, and at the head
//! of any other cycle it forgets all of memory. It never returns under a block that it has left, so
//! one entry for each computation is enough.

use rustc_hash::FxHashMap;

use super::context::Context;
use super::facts::{Facts, Point, completed_before, decide};
use super::memory::{Memory, Snapshot};
use super::tidy;
use crate::decision::{BoundsCheck, Decision};
use crate::fold::{Folded, fold_in, instance_test};
use crate::graph::{ControlFlow, Dominators, Graph, Incoming, loops_containing};
use crate::{
    Binding, Block, Call, Check, ClauseKind, Condition, Exit, Function, Op, Target, Ty, Value,
};

/// A loop that holds more levels of loops than this is taken to overwrite everything, so that no
/// instruction is scanned for more headers than this.
const TALLEST_SCANNED: u32 = 8;

/// Gives whether another run might find more.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let mut walk = Walk::new(function, &flow);
    for &block in flow.dominators().preorder() {
        walk.visit(block);
    }
    // Aliases are left only in blocks that can no longer be reached.
    tidy::run(function, context)
}

/// An instruction that gives the same outcome each time, without its name.
#[derive(PartialEq, Eq, Hash)]
struct Computation {
    op: Op,
    ty: Ty,
    arguments: [u32; 3],
}

impl Computation {
    fn of(function: &Function, value: Value) -> Computation {
        let instruction = &function[value];
        let mut arguments = [u32::MAX; 3];
        for (index, argument) in instruction.arguments.iter().enumerate() {
            arguments[index] = argument.0;
        }
        Computation { op: instruction.op, ty: instruction.ty, arguments }
    }
}

/// How control leaves a block that has been reached.
#[derive(Clone, Copy)]
struct Departure {
    memory: Snapshot,
    /// The one edge that it can take, when that is settled.
    taken: Option<usize>,
}

struct Walk<'a> {
    function: &'a mut Function,
    flow: &'a ControlFlow,
    graph: &'a Graph,
    dominators: &'a Dominators,
    facts: Facts<'a>,
    memory: Memory,
    /// The latest value of each computation, and the block from which it is available.
    numbered: FxHashMap<Computation, (Block, Value)>,
    departures: Vec<Option<Departure>>,
    /// For each loop, whether an exception filter may run in it. Empty if none may.
    runs_filters: Vec<bool>,
}

impl<'a> Walk<'a> {
    fn new(function: &'a mut Function, flow: &'a ControlFlow) -> Walk<'a> {
        let mut runs_filters = Vec::new();
        if function.clauses.iter().any(|clause| matches!(clause.kind, ClauseKind::Filter(..))) {
            runs_filters =
                loops_containing(flow.loops(), |block| function[block].terminator.unwinds());
        }
        let mut numbered = FxHashMap::default();
        numbered.reserve(function.blocks.iter().map(|block| block.instructions.len()).sum());
        Walk {
            flow,
            graph: &flow.graph,
            dominators: flow.dominators(),
            facts: Facts::new(flow.dominators()),
            memory: Memory::default(),
            numbered,
            departures: vec![None; function.blocks.len()],
            runs_filters,
            function,
        }
    }

    fn visit(&mut self, block: Block) {
        if block != self.function.entry && !self.arrive(block) {
            return;
        }
        self.facts.enter(self.function, self.graph, block);
        if let Some(value) = completed_before(self.function, self.graph, block)
            && matches!(self.function[value].op, Op::Check(_) | Op::Initialize(_))
        {
            self.complete(block, value);
        }
        let mut instructions = std::mem::take(&mut self.function[block].instructions);
        let mut previous = None;
        instructions.retain(|&value| {
            self.function.resolve_arguments(value);
            if previous.is_some_and(|previous| clears_again(self.function, previous, value)) {
                return false;
            }
            previous = Some(value);
            match self.simplify(block, value) {
                Folded::Kept => return true,
                Folded::Into(simpler) => self.function.replace(value, simpler),
                Folded::Gone => {}
            }
            false
        });
        self.function[block].instructions = instructions;
        self.function.resolve_terminator(block);
        let taken = self.settle_exit(block);
        self.departures[block.index()] = Some(Departure { memory: self.memory.save(), taken });
    }

    /// What memory holds on an edge, unless the edge is dead or has not been reached.
    fn memory_on(&self, (from, edge): Incoming) -> Option<Snapshot> {
        let departure = self.departures[from.index()]?;
        if departure.taken.is_none_or(|taken| taken == edge) {
            Some(departure.memory)
        } else {
            None
        }
    }

    /// Merges what arrives on a block's live edges, and gives whether it may have any.
    fn arrive(&mut self, block: Block) -> bool {
        let mut live_count = 0;
        let mut last_live = None;
        let mut heads_loop = false;
        for &(from, edge) in self.graph.incoming(block) {
            if self.graph.retreats(from, block) {
                if !self.dominators.dominates(block, from) {
                    self.memory.forget();
                    return true;
                }
                heads_loop = true;
                continue;
            }
            let Some(memory) = self.memory_on((from, edge)) else { continue };
            // Filters and the callee's finally blocks run on the way to a landing pad.
            if edge == 1 && self.function[from].terminator.unwinds() {
                self.memory.forget();
                return true;
            }
            if live_count == 0 {
                self.memory.restore(memory);
            } else {
                self.memory.intersect(memory);
            }
            live_count += 1;
            last_live = Some((from, edge));
        }
        let Some(last_live) = last_live else { return false };
        if heads_loop {
            self.forget_what_loop_writes(block);
        } else if live_count == 1 {
            self.take_arguments(block, last_live);
        }
        true
    }

    fn forget_what_loop_writes(&mut self, header: Block) {
        if self.memory.is_empty() {
            return;
        }
        let index = self.flow.loop_headed_by(header).expect("a back edge leads to a header");
        let body = &self.flow.loops()[index];
        if body.height > TALLEST_SCANNED || self.runs_filters.get(index) == Some(&true) {
            return self.memory.forget();
        }
        for (_, value) in body.instructions(self.function) {
            if self.function[value].op.writes_memory() {
                self.memory.apply(self.function, value);
                if self.memory.is_empty() {
                    break;
                }
            }
        }
    }

    /// Replaces the parameters of a block that has one live edge.
    fn take_arguments(&mut self, block: Block, edge: Incoming) {
        let is_only_edge = self.graph.incoming(block).len() == 1;
        for position in 0..self.function[block].parameters.len() {
            let argument = self.function.passed(edge, position);
            // The dominators do not yet know that any other edges are dead.
            if is_only_edge || self.function[argument].op.is_floating() {
                self.function.replace(self.function[block].parameters[position], argument);
            }
        }
    }

    fn simplify(&mut self, block: Block, value: Value) -> Folded {
        match fold_in(self.function, block, value) {
            Folded::Kept => {}
            folded => return folded,
        }
        match self.function[value].op {
            op if op.is_pure() => match self.settled_value(block, value) {
                Some(settled) => Folded::Into(settled),
                None if is_integer_comparison(self.function, value) => Folded::Kept,
                None => self.number(block, value),
            },
            Op::Check(_) | Op::Initialize(_) => self.simplify_check(block, value),
            _ => self.track_memory(block, value),
        }
    }

    /// Finds the same computation in a dominating block, or else offers this one.
    fn number(&mut self, block: Block, value: Value) -> Folded {
        let latest =
            self.numbered.entry(Computation::of(self.function, value)).or_insert((block, value));
        let (home, same) = *latest;
        if same != value && self.dominators.dominates(home, block) {
            return Folded::Into(same);
        }
        *latest = (block, value);
        Folded::Kept
    }

    /// What the facts make of a pure instruction.
    fn settled_value(&mut self, block: Block, value: Value) -> Option<Value> {
        let function = &*self.function;
        let point = self.facts.at(function, block);
        let arguments = &function[value].arguments;
        let answer = match function[value].op {
            Op::Compare(condition) if !function[arguments[0]].ty.is_float() => {
                decide(point, condition, arguments[0], arguments[1])?
            }
            Op::Select => {
                return Some(if point.is_set(arguments[0])? { arguments[1] } else { arguments[2] });
            }
            Op::VTable => {
                let ty = point.exact_type(arguments[0])?;
                return Some(self.function.vtable(ty));
            }
            Op::IsInstance { ty, exactly: false } if point.is_instance(arguments[0], ty) => true,
            Op::IsInstance { ty, exactly } if point.is_set(arguments[0])? => {
                let exact = point.exact_type(arguments[0])?;
                if exactly { exact == ty } else { function.program.is_assignable(exact, ty) }
            }
            _ => return None,
        };
        Some(self.function.constant(Ty::I32, answer.into()))
    }

    /// A check, or the trigger of a static constructor: neither is needed twice.
    fn simplify_check(&mut self, block: Block, value: Value) -> Folded {
        let earlier = self.numbered.get(&Computation::of(self.function, value));
        let is_repeated = earlier.is_some_and(|&(home, _)| self.dominators.dominates(home, block));
        if is_repeated || must_pass(self.facts.at(self.function, block), value) {
            if let Op::Check(Check::Bounds) = self.function[value].op {
                let why =
                    if is_repeated { BoundsCheck::AlreadyChecked } else { BoundsCheck::InRange };
                self.function.record(block, value, Decision::BoundsCheck(why));
            }
            return Folded::Gone;
        }
        if self.function[value].op.writes_memory() {
            self.memory.apply(self.function, value);
        }
        if !self.function[block].terminator.unwinds() {
            self.complete(block, value);
        }
        Folded::Kept
    }

    /// Learns that a check has passed, or that a static constructor has started.
    fn complete(&mut self, scope: Block, value: Value) {
        self.numbered.insert(Computation::of(self.function, value), (scope, value));
        self.facts.pass(self.function, scope, value);
    }

    fn track_memory(&mut self, block: Block, value: Value) -> Folded {
        let instruction = &self.function[value];
        if instruction.op.writes_memory() {
            self.memory.apply(self.function, value);
        }
        match instruction.op {
            Op::Load(access) => match self.memory.find(instruction.arguments[0], access) {
                Some(held) => return Folded::Into(held),
                None => self.memory.remember(instruction.arguments[0], access, value),
            },
            // A narrow store keeps only part of its value.
            Op::Store(access) if access.width.narrow_range().is_none() => {
                self.memory.remember(instruction.arguments[0], access, instruction.arguments[1]);
            }
            Op::Call(call) => self.bind_by_exact_type(block, value, call),
            _ => {}
        }
        Folded::Kept
    }

    fn bind_by_exact_type(&mut self, block: Block, value: Value, call: Call) {
        let function = &mut *self.function;
        if let Target::Virtual(method) = call.target
            && let Some(ty) =
                self.facts.at(function, block).exact_type(function[value].arguments[0])
            && let Some(unit) = function.program.implementation(ty, method)
        {
            function[value].op = Call { target: Target::Direct(unit), ..call }.bound(Binding::Open);
        }
    }

    /// Gives the one edge that a block can take, if that is settled.
    fn settle_exit(&mut self, block: Block) -> Option<usize> {
        let function = &mut *self.function;
        let mut selector = *function[block].terminator.arguments.first()?;
        match function[block].terminator.exit {
            Exit::Branch => {
                selector = instance_test(function, selector).unwrap_or(selector);
                let is_set = match function.as_constant(selector) {
                    Some(constant) => Some(constant != 0),
                    None if function.is_non_null(selector) => Some(true),
                    None => self.facts.at(function, block).is_set(selector),
                };
                if let Some(is_set) = is_set {
                    selector = function.constant(Ty::I32, is_set.into());
                }
                function[block].terminator.arguments[0] = selector;
            }
            Exit::Switch => {}
            _ => return None,
        }
        Some(function[block].terminator.edge_for(function.as_constant(selector)?))
    }
}

/// Comparing again is cheaper than keeping a flag, and the facts know the outcome of a branch.
fn is_integer_comparison(function: &Function, value: Value) -> bool {
    matches!(function[value].op, Op::Compare(_))
        && !function[function.argument(value, 0)].ty.is_float()
}

/// A `stackalloc` is cleared as a variable, and then again as it is evaluated.
fn clears_again(function: &Function, first: Value, second: Value) -> bool {
    matches!(function[first].op, Op::Zero(_))
        && function[first].op == function[second].op
        && function[first].arguments == function[second].arguments
}

/// Whether the facts show that a check passes.
fn must_pass(point: Point, value: Value) -> bool {
    let function = point.function;
    let Op::Check(check) = function[value].op else { return false };
    let first = function[value].arguments[0];
    match check {
        Check::Null => point.is_set(instance_test(function, first).unwrap_or(first)) == Some(true),
        Check::Bounds => {
            decide(point, Condition::Below, first, function[value].arguments[1]) == Some(true)
        }
        Check::Cast(ty) => point.is_instance(first, ty),
        Check::Unbox(ty) | Check::ExactArray(ty) => point.exact_type(first) == Some(ty),
        _ => false,
    }
}
