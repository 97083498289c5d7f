//! Which variables may be read, from the start of each block, before they are overwritten.
//!
//! Each variable is followed backwards from its reads until a block overwrites it, so the work is
//! the sum of the lengths of the live ranges. A block that overwrites a variable may still throw
//! first, so the walk always passes from a handler into the blocks that it protects.
//!
//! Many variables that are each live across many blocks would make that sum quadratic. So it has a
//! budget. The most used variables go first, and once it is spent the long ranges are given up.

use std::cmp::Reverse;

use minics_il::{Instruction, OpCode};
use minics_ir::Block;
use minics_ir::graph::Graph;
use smallvec::SmallVec;

use super::body::Body;
use super::variables::Storage;

const BUDGET_PER_BLOCK: usize = 32;
const LEAST_BUDGET: usize = 1 << 14;
/// A range of up to this many blocks is followed whatever is left of the budget.
const SHORT_RANGE: usize = 64;

pub struct Liveness {
    /// For each block, the indices of the variables that are live where it starts.
    pub live: Vec<SmallVec<[u32; 4]>>,
    /// The variables that were given up, which are in none of those lists.
    pub unknown: Vec<usize>,
}

/// The blocks in which a variable's first access is a read, and those in which it is a write.
#[derive(Clone, Default)]
struct Accesses {
    reads: SmallVec<[Block; 2]>,
    writes: SmallVec<[Block; 2]>,
}

/// In `graph`, the nodes after the body's blocks stand for the exceptions of its regions.
pub fn analyse(body: &Body, graph: &Graph, is_wanted: impl Fn(usize) -> bool) -> Liveness {
    let accesses = first_accesses(body);
    let mut variables: Vec<usize> = (0..accesses.len()).filter(|&it| is_wanted(it)).collect();
    variables.sort_by_key(|&variable| Reverse(accesses[variable].reads.len()));

    let nodes = body.blocks.len() + body.regions.len();
    let mut walk = Walk {
        graph,
        block_count: body.blocks.len(),
        reached_by: vec![None; nodes],
        overwrites: vec![None; nodes],
        range: Vec::new(),
    };
    let mut liveness = Liveness { live: vec![SmallVec::new(); nodes], unknown: Vec::new() };
    let mut budget = LEAST_BUDGET + BUDGET_PER_BLOCK * nodes;
    for variable in variables {
        if walk.find_range(variable, &accesses[variable], budget.max(SHORT_RANGE)) {
            for block in &walk.range {
                liveness.live[block.index()].push(variable as u32);
            }
        } else {
            liveness.unknown.push(variable);
        }
        budget = budget.saturating_sub(walk.range.len());
    }
    liveness
}

struct Walk<'a> {
    graph: &'a Graph,
    block_count: usize,
    /// For each node, the latest variable that was found to be live there.
    reached_by: Vec<Option<usize>>,
    /// For each node, the latest variable that it was found to overwrite.
    overwrites: Vec<Option<usize>>,
    range: Vec<Block>,
}

impl Walk<'_> {
    /// Leaves the variable's live range in `range`, and gives whether that is whole.
    fn find_range(&mut self, variable: usize, accesses: &Accesses, limit: usize) -> bool {
        for block in &accesses.writes {
            self.overwrites[block.index()] = Some(variable);
        }
        self.range.clear();
        for &block in &accesses.reads {
            self.reach(block, variable);
        }
        let mut next = 0;
        while let Some(&node) = self.range.get(next) {
            if self.range.len() > limit + accesses.reads.len() {
                return false;
            }
            next += 1;
            let is_exception = node.index() >= self.block_count;
            for &(source, _) in self.graph.incoming(node) {
                if is_exception || self.overwrites[source.index()] != Some(variable) {
                    self.reach(source, variable);
                }
            }
        }
        true
    }

    fn reach(&mut self, node: Block, variable: usize) {
        if self.reached_by[node.index()] != Some(variable) {
            self.reached_by[node.index()] = Some(variable);
            self.range.push(node);
        }
    }
}

fn first_accesses(body: &Body) -> Vec<Accesses> {
    let mut accesses = vec![Accesses::default(); body.variables.all.len()];
    for index in 0..body.blocks.len() {
        let block = Block(index as u32);
        let instructions = body.instructions_of(index);
        for (position, instruction) in instructions.iter().enumerate() {
            let Some(variable) = body.variables.named_by(instruction) else { continue };
            let Accesses { reads, writes } = &mut accesses[variable];
            if reads.last() == Some(&block) || writes.last() == Some(&block) {
                continue;
            }
            if overwrites(body, variable, instruction, instructions.get(position + 1)) {
                writes.push(block);
            } else {
                reads.push(block);
            }
        }
    }
    accesses
}

fn overwrites(
    body: &Body,
    variable: usize,
    access: &Instruction,
    next: Option<&Instruction>,
) -> bool {
    let variable = body.variables.all[variable];
    let clears_it = |next: &Instruction| {
        next.opcode == OpCode::Initobj && body.method.resolve_type(next.token()) == Ok(variable.ty)
    };
    match access.opcode {
        // Even a write reads the address that is held for it.
        _ if variable.storage == Storage::Indirect => false,
        OpCode::Stloc | OpCode::Starg => true,
        OpCode::Ldloca | OpCode::Ldarga => next.is_some_and(clears_it),
        _ => false,
    }
}
