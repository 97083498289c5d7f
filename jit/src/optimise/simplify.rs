//! One walk down the function that folds constants, numbers values, reuses loads, and removes the
//! checks and branches whose outcome an earlier test has settled.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::facts::{Facts, scope_after};
use super::memory::{Memory, is_write};
use super::tidy;
use crate::engine::Unit;
use crate::ir::fold::{Folded, fold, instance_test};
use crate::ir::graph::{Dominators, Graph, Loop, loops};
use crate::ir::{
    Binding, Block, Check, ClauseKind, Condition, Exit, Function, Op, Target, Ty, Value, Values,
};

pub fn run(function: &mut Function) {
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    let mut walk = Walk {
        graph: &graph,
        loops: loops(&graph, &dominators),
        facts: Facts::new(&dominators),
        numbered: FxHashMap::default(),
        memories: vec![None; function.blocks.len()],
        taken: vec![None; function.blocks.len()],
        function,
    };
    for &block in &graph.order {
        walk.visit(block);
    }
    tidy::run(function);
}

type Definitions = SmallVec<[(Block, Value); 1]>;

struct Walk<'a> {
    function: &'a mut Function,
    graph: &'a Graph,
    loops: Vec<Loop>,
    facts: Facts<'a>,
    numbered: FxHashMap<(Op, Ty, Values), Definitions>,
    /// Memory where each block ends; none for a block that is not reached, or not yet.
    memories: Vec<Option<Memory>>,
    /// The one edge that a block can leave by, when that is settled.
    taken: Vec<Option<usize>>,
}

impl Walk<'_> {
    fn visit(&mut self, block: Block) {
        let Some(mut memory) = self.arrive(block) else { return };
        self.facts.enter(self.function, self.graph, block);
        let mut instructions = std::mem::take(&mut self.function[block].instructions);
        instructions.retain(|&value| {
            self.function.resolve_arguments(value);
            match self.simplify(block, value, &mut memory) {
                Folded::Kept => return true,
                Folded::Into(simpler) => self.function.replace(value, simpler),
                Folded::Gone => {}
            }
            false
        });
        self.function[block].instructions = instructions;
        self.memories[block.index()] = Some(memory);
        self.function.resolve_terminator(block);
        self.settle_exit(block);
    }

    /// Merges what arrives on a block's live edges; nothing if it has none.
    fn arrive(&mut self, block: Block) -> Option<Memory> {
        if block == self.function.entry {
            return Some(Memory::default());
        }
        let is_live = |&&(from, edge): &&(Block, usize)| {
            self.memories[from.index()].is_some()
                && self.taken[from.index()].is_none_or(|taken| taken == edge)
        };
        let live: SmallVec<[_; 4]> =
            self.graph.incoming(block).iter().filter(is_live).copied().collect();
        let natural = self.loops.iter().find(|candidate| candidate.header == block);
        let enters_from_behind = |&(from, _): &(Block, usize)| {
            self.graph.retreats(from, block) && !self.facts.dominators.dominates(block, from)
        };
        let unwinds = |&(from, edge): &(Block, usize)| {
            edge == 1 && matches!(self.function[from].terminator.exit, Exit::Unwind(_))
        };
        // Filters and the callee's finally blocks run on the way to a landing pad.
        if self.graph.incoming(block).iter().any(enters_from_behind) || live.iter().any(unwinds) {
            return Some(Memory::default());
        }
        let mut memories = live.iter().filter_map(|(from, _)| self.memories[from.index()].as_ref());
        let mut memory = memories.next()?.clone();
        memories.for_each(|other| memory.intersect(other));
        if let Some(natural) = natural {
            for (_, value) in natural.instructions(self.function) {
                if !memory.is_empty() && is_write(self.function[value].op) {
                    memory.apply(self.function, value);
                }
            }
            if natural
                .blocks
                .iter()
                .any(|&member| matches!(self.function[member].terminator.exit, Exit::Unwind(_)))
                && self
                    .function
                    .clauses
                    .iter()
                    .any(|clause| matches!(clause.kind, ClauseKind::Filter(..)))
            {
                memory = Memory::default();
            }
        } else if let [(from, edge)] = live[..] {
            let passed = self.function[from].terminator.edges[edge].arguments.clone();
            for (parameter, argument) in
                self.function[block].parameters.clone().into_iter().zip(passed)
            {
                // Only floating values, as the dominators do not yet know that the other edges are
                // dead.
                let op = self.function[argument].op;
                if op.is_floating() || self.graph.incoming(block).len() == 1 {
                    self.function.replace(parameter, argument);
                }
            }
        }
        Some(memory)
    }

    fn simplify(&mut self, block: Block, value: Value, memory: &mut Memory) -> Folded {
        match fold(self.function, value) {
            Folded::Kept => {}
            folded => return folded,
        }
        match self.apply_facts(block, value) {
            Folded::Kept => {}
            folded => return folded,
        }
        let instruction = &self.function[value];
        match instruction.op {
            op if op.is_pure() => {
                return self.number(block, Some(block), value).map_or(Folded::Kept, Folded::Into);
            }
            Op::Check(_) | Op::Initialize(_) => {
                let scope = scope_after(self.function, self.graph, block);
                if self.number(block, scope, value).is_some() {
                    return Folded::Gone;
                }
                match (self.function[value].op, scope) {
                    (Op::Initialize(_), _) => memory.apply(self.function, value),
                    (_, Some(scope)) => self.facts.pass(self.function, scope, value),
                    _ => {}
                }
            }
            Op::Load(access) => match memory.find(instruction.arguments[0], access) {
                Some(held) => return Folded::Into(held),
                None => memory.remember(instruction.arguments[0], access, value),
            },
            Op::Store(access) => {
                memory.apply(self.function, value);
                if access.width.narrow_range().is_none() {
                    memory.remember(instruction.arguments[0], access, instruction.arguments[1]);
                }
            }
            op if is_write(op) => memory.apply(self.function, value),
            _ => {}
        }
        Folded::Kept
    }

    /// Finds the same computation in a dominating block, or else offers this one from `scope` on.
    fn number(&mut self, block: Block, scope: Option<Block>, value: Value) -> Option<Value> {
        let instruction = &self.function[value];
        let earlier = self
            .numbered
            .entry((instruction.op, instruction.ty, instruction.arguments.clone()))
            .or_default();
        let found = earlier
            .iter()
            .rev()
            .take(32)
            .find(|(home, _)| self.facts.dominators.dominates(*home, block));
        if let Some(&(_, same)) = found {
            return Some(same);
        }
        earlier.extend(scope.map(|scope| (scope, value)));
        None
    }

    fn apply_facts(&mut self, block: Block, value: Value) -> Folded {
        let (function, facts) = (&mut *self.function, &self.facts);
        let Some(&first) = function[value].arguments.first() else { return Folded::Kept };
        let second = function[value].arguments.get(1).copied().unwrap_or(first);
        let exact = |function: &Function| facts.exact_type(function, first, block);
        let passes = match function[value].op {
            Op::Compare(condition) if !function[first].ty.is_float() => {
                let answer = facts.decide(function, condition, first, second, block);
                return answer.map_or(Folded::Kept, |answer| {
                    Folded::Into(function.constant(Ty::I32, answer.into()))
                });
            }
            Op::Select => {
                let chosen = facts
                    .is_set(function, first, block)
                    .map(|set| function[value].arguments[2 - usize::from(set)]);
                return chosen.map_or(Folded::Kept, Folded::Into);
            }
            Op::VTable => {
                let vtable =
                    exact(function).map(|ty| function.constant(Ty::I32, ty.vtable().into()));
                return vtable.map_or(Folded::Kept, Folded::Into);
            }
            Op::IsInstance { ty, exactly }
                if facts.is_set(function, first, block) == Some(true) =>
            {
                let answer = exact(function)
                    .map(|exact| if exactly { exact == ty } else { exact.is_assignable_to(ty) });
                return answer.map_or(Folded::Kept, |answer| {
                    Folded::Into(function.constant(Ty::I32, answer.into()))
                });
            }
            Op::Call(mut call) => {
                if let Target::Virtual(method) = call.target
                    && let Some(unit) =
                        exact(function).and_then(|ty| Unit::implementing(ty, method))
                {
                    (call.target, call.binding) = (Target::Direct(unit), Binding::Open);
                    function[value].op = Op::Call(call);
                }
                false
            }
            Op::Check(Check::Null) => {
                facts.is_set(function, instance_test(function, first).unwrap_or(first), block)
                    == Some(true)
            }
            Op::Check(Check::Bounds) => {
                facts.decide(function, Condition::Below, first, second, block) == Some(true)
            }
            Op::Check(Check::Cast(ty)) => {
                exact(function).is_some_and(|exact| exact.is_assignable_to(ty))
            }
            Op::Check(Check::Unbox(ty) | Check::ExactArray(ty)) => exact(function) == Some(ty),
            _ => false,
        };
        if passes { Folded::Gone } else { Folded::Kept }
    }

    fn settle_exit(&mut self, block: Block) {
        let function = &mut *self.function;
        let count = function[block].terminator.edges.len();
        let Some(&selector) = function[block].terminator.arguments.first() else { return };
        self.taken[block.index()] = match function[block].terminator.exit {
            Exit::Branch => {
                let selector = instance_test(function, selector).unwrap_or(selector);
                let known = match function.as_constant(selector) {
                    Some(constant) => Some(constant != 0),
                    None if function.is_non_null(selector) => Some(true),
                    None => self.facts.is_set(function, selector, block),
                };
                let settled = known.map(|set| function.constant(Ty::I32, set.into()));
                function[block].terminator.arguments[0] = settled.unwrap_or(selector);
                known.map(|set| usize::from(!set))
            }
            Exit::Switch => {
                function.as_constant(selector).map(|index| (index as u32 as usize).min(count - 1))
            }
            _ => None,
        };
    }
}
