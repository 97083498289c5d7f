//! What on-stack replacement must know of a method: its loops, and what becomes of each variable.
//!
//! It depends on the IL alone, so every compilation of the method agrees on how variables are
//! passed, and none has to look at more of the method than it compiles.

use minics_il::{Flow, Handler};
use minics_ir::Block;
use minics_ir::graph::Graph;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::body::Body;
use super::liveness;
use super::pinning::pinned_variables;
use super::variables::Storage;

/// Each pinned variable costs a word at every replacement, so any more are residents.
const MOST_PINNED: usize = 8;
/// A larger variable is not worth moving.
const LARGEST_MOVED: u32 = 1024;

/// What becomes of a variable when its frame is replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// It is copied if it is live. The variables that filters use are copied together.
    Moves,
    /// It stays in the method's first frame, and its address is passed on.
    Pinned,
    /// It stays there at this offset in a block, whose address is passed on.
    Resident(u32),
}

pub struct Replacement {
    /// False if a variable that filters use cannot move: they would not find it in another frame.
    pub is_possible: bool,
    pub fates: Vec<Fate>,
    pub pinned: Vec<usize>,
    /// Zero if there are no residents.
    pub resident_size: u32,
    live: Vec<SmallVec<[u32; 4]>>,
    graph: Graph,
}

impl Replacement {
    pub(super) fn new(body: &Body) -> Replacement {
        let variables = &body.variables.all;
        let mut replacement = Replacement {
            is_possible: true,
            fates: vec![Fate::Moves; variables.len()],
            pinned: Vec::new(),
            resident_size: 0,
            live: Vec::new(),
            graph: control_flow(body),
        };
        for (index, is_pinned) in pinned_variables(body).into_iter().enumerate() {
            match variables[index].storage {
                Storage::Shared(_) if is_pinned => replacement.is_possible = false,
                Storage::Own if is_pinned && replacement.pinned.len() < MOST_PINNED => {
                    replacement.fates[index] = Fate::Pinned;
                    replacement.pinned.push(index);
                }
                Storage::Own if is_pinned || variables[index].ty.size() > LARGEST_MOVED => {
                    replacement.make_resident(body, index);
                }
                _ => {}
            }
        }
        let moves_alone = |index: usize| {
            replacement.fates[index] == Fate::Moves
                && !matches!(variables[index].storage, Storage::Shared(_))
        };
        let liveness = liveness::analyse(body, &replacement.graph, moves_alone);
        for index in liveness.unknown {
            replacement.make_resident(body, index);
        }
        replacement.live = liveness.live;
        replacement
    }

    fn make_resident(&mut self, body: &Body, index: usize) {
        self.fates[index] = Fate::Resident(self.resident_size);
        self.resident_size += body.variables.all[index].held_type().size().next_multiple_of(8);
    }

    /// The variables that move when the frame is replaced at the start of a block.
    pub fn live_at(&self, block: usize) -> impl Iterator<Item = usize> {
        self.live[block].iter().map(|&variable| variable as usize)
    }

    pub fn is_loop_header(&self, block: usize) -> bool {
        self.graph.heads_cycle(Block(block as u32))
    }

    /// Whether a block comes before another in reverse postorder. A path that leads to an earlier
    /// block than it started at has come to the header of a loop around its start.
    pub fn precedes(&self, block: usize, other: usize) -> bool {
        !self.graph.retreats(Block(block as u32), Block(other as u32))
    }

    /// The blocks of the loop that a block heads, if it heads one: those that lead back to it
    /// through no earlier block. Unlike a natural loop it may have other entrances, as one with an
    /// `await` does.
    pub fn loop_of(&self, header: usize) -> FxHashSet<usize> {
        let mut members = FxHashSet::default();
        let mut pending = vec![header];
        while let Some(member) = pending.pop() {
            for &(source, _) in self.graph.incoming(Block(member as u32)) {
                if !self.precedes(source.index(), header) && members.insert(source.index()) {
                    pending.push(source.index());
                }
            }
        }
        members
    }
}

/// The graph of the blocks, and of a further node for each region. That stands for an exception in
/// the region, and leads to its handler and to the region around it. A `leave` goes straight to its
/// target, as the region's node already leads to any `finally`.
fn control_flow(body: &Body) -> Graph {
    let block_at = |offset: u32| body.starting_at(offset).ok();
    let exception_in = |region: Option<usize>| region.map(|region| body.blocks.len() + region);
    let mut successors: Vec<SmallVec<[usize; 4]>> = Vec::new();
    for (index, block) in body.blocks.iter().enumerate() {
        let last = body.last_instruction(index);
        let mut next: SmallVec<_> = last.targets().iter().copied().filter_map(block_at).collect();
        if !matches!(last.opcode.flow(), Flow::Branch | Flow::Exit) {
            next.extend(block_at(last.next));
        }
        next.extend(exception_in(block.protected_by));
        successors.push(next);
    }
    for region in &body.regions {
        let mut next = SmallVec::from_iter(block_at(region.clause.handler.start));
        if let Handler::Filter(start) = region.clause.kind {
            next.extend(block_at(start));
        }
        next.extend(exception_in(region.outer));
        successors.push(next);
    }
    let successor = |node: Block, position: usize| {
        successors[node.index()].get(position).map(|&target| Block(target as u32))
    };
    Graph::of_edges(successors.len(), Block(0), successor)
}
