//! The order of the blocks, and their predecessors.

use crate::groups::Groups;
use crate::{Block, Function};

const UNREACHED: u32 = u32::MAX;

/// An edge, as its source and its position among the source's edges.
pub type Incoming = (Block, usize);

/// The reachable blocks and the edges among them.
pub struct Graph {
    /// Reverse postorder.
    pub order: Vec<Block>,
    /// The order in which the depth-first search found them.
    pub(super) discovered: Vec<Block>,
    rank: Vec<u32>,
    /// A block's first edge is the one by which the search found it.
    incoming: Groups<Incoming>,
}

impl Graph {
    pub fn new(function: &Function) -> Graph {
        let successor = |block: Block, position: usize| {
            Some(function[block].terminator.edges.get(position)?.target)
        };
        Graph::of_edges(function.blocks.len(), function.entry, successor)
    }

    /// The graph of any `count` blocks. `successor` gives where a block's edge at a position leads.
    pub fn of_edges(
        count: usize,
        entry: Block,
        successor: impl Fn(Block, usize) -> Option<Block>,
    ) -> Graph {
        let mut rank = vec![UNREACHED; count];
        let mut edges = Vec::with_capacity(2 * count);
        let mut order = Vec::with_capacity(count);
        let mut discovered = Vec::with_capacity(count);
        let mut path = Vec::with_capacity(count);
        rank[entry.index()] = 0;
        discovered.push(entry);
        path.push((entry, 0));
        while let Some((block, next)) = path.last_mut() {
            let Some(target) = successor(*block, *next) else {
                order.push(*block);
                path.pop();
                continue;
            };
            edges.push((target.0, (*block, *next)));
            *next += 1;
            if rank[target.index()] == UNREACHED {
                rank[target.index()] = 0;
                discovered.push(target);
                path.push((target, 0));
            }
        }
        order.reverse();
        for (position, block) in (0..).zip(&order) {
            rank[block.index()] = position;
        }
        Graph { order, discovered, rank, incoming: Groups::new(count, &edges) }
    }

    /// Whether it is what [`Graph::new`] would make of the function now.
    pub fn describes(&self, function: &Function) -> bool {
        if function.blocks.len() != self.block_count() || function.entry != self.order[0] {
            return false;
        }
        let mut edges = 0;
        for &block in &self.order {
            edges += function[block].terminator.edges.len();
            for &(from, position) in self.incoming(block) {
                let edge = function[from].terminator.edges.get(position);
                if edge.is_none_or(|edge| edge.target != block) {
                    return false;
                }
            }
        }
        edges == self.incoming.total()
    }

    /// How many blocks there are, reachable or not.
    pub fn block_count(&self) -> usize {
        self.rank.len()
    }

    pub fn reaches(&self, block: Block) -> bool {
        self.rank[block.index()] != UNREACHED
    }

    pub fn incoming(&self, block: Block) -> &[Incoming] {
        self.incoming.get(block.index())
    }

    /// The source of each edge to a block.
    pub fn predecessors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.incoming(block).iter().map(|&(from, _)| from)
    }

    /// Whether an edge goes against the order, and so closes a cycle.
    pub fn retreats(&self, from: Block, to: Block) -> bool {
        self.rank[from.index()] >= self.rank[to.index()]
    }

    pub fn heads_cycle(&self, block: Block) -> bool {
        self.predecessors(block).any(|from| self.retreats(from, block))
    }

    pub fn has_cycle(&self) -> bool {
        self.order.iter().any(|&block| self.heads_cycle(block))
    }
}
