//! Natural loops.
//!
//! Headers are taken inner before outer, and each claims the blocks that reach its back edges. It
//! steps over an inner loop whole, so each block is claimed once. The blocks are then laid out with
//! every loop in one piece, and all the loops share that one list.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::dominators::Dominators;
use super::edges::Graph;
use crate::{Block, Function, Value};

/// The blocks that are in any loop.
struct Layout {
    blocks: Vec<Block>,
    /// Where each block is in that list.
    positions: Vec<u32>,
}

/// A loop's blocks, header first. Those of an innermost loop are in reverse postorder.
pub struct Members {
    layout: Arc<Layout>,
    range: Range<usize>,
}

impl Deref for Members {
    type Target = [Block];

    fn deref(&self) -> &[Block] {
        &self.layout.blocks[self.range.clone()]
    }
}

impl<'a> IntoIterator for &'a Members {
    type Item = &'a Block;
    type IntoIter = std::slice::Iter<'a, Block>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// A natural loop.
pub struct Loop {
    pub header: Block,
    pub blocks: Members,
    /// How many levels of loops it holds.
    pub height: u32,
    /// Whether it holds no other cycle, natural or not.
    pub is_innermost: bool,
}

impl Loop {
    pub fn contains(&self, block: Block) -> bool {
        let position = self.blocks.layout.positions.get(block.index());
        position.is_some_and(|&position| self.blocks.range.contains(&(position as usize)))
    }

    pub fn cost(&self, function: &Function) -> u32 {
        self.blocks.iter().map(|&block| function.block_cost(block)).sum()
    }

    pub fn instructions<'a>(
        &'a self,
        function: &'a Function,
    ) -> impl Iterator<Item = (Block, Value)> + 'a {
        self.blocks.iter().flat_map(|&block| {
            function[block].instructions.iter().map(move |&value| (block, value))
        })
    }
}

/// A loop while it is being found.
struct Nest {
    header: Block,
    parent: Option<usize>,
    /// A loop around it, or itself if none has been found.
    enclosing: usize,
    size: usize,
    height: u32,
    /// Where its next block goes in the layout.
    cursor: usize,
}

/// The natural loops, outer before inner.
pub fn loops(graph: &Graph, dominators: &Dominators) -> Vec<Loop> {
    let mut nests = Vec::new();
    let mut owners = vec![None; graph.block_count()];
    let mut pending = Vec::new();
    for &header in graph.order.iter().rev() {
        pending
            .extend(graph.predecessors(header).filter(|&from| dominators.dominates(header, from)));
        if !pending.is_empty() {
            claim(graph, header, &mut pending, &mut nests, &mut owners);
        }
    }
    if nests.is_empty() {
        return Vec::new();
    }
    let layout = Arc::new(lay_out(graph, &mut nests, &owners));
    let finish = |nest: &Nest| {
        let blocks =
            Members { layout: layout.clone(), range: nest.cursor - nest.size..nest.cursor };
        let is_innermost =
            nest.height == 0 && !blocks[1..].iter().any(|&block| graph.heads_cycle(block));
        Loop { header: nest.header, blocks, height: nest.height, is_innermost }
    };
    nests.iter().rev().map(finish).collect()
}

/// Adds the loop whose back edges come from the `pending` blocks.
fn claim(
    graph: &Graph,
    header: Block,
    pending: &mut Vec<Block>,
    nests: &mut Vec<Nest>,
    owners: &mut [Option<usize>],
) {
    let this = nests.len();
    nests.push(Nest { header, parent: None, enclosing: this, size: 1, height: 0, cursor: 0 });
    owners[header.index()] = Some(this);
    while let Some(block) = pending.pop() {
        let Some(owner) = owners[block.index()] else {
            owners[block.index()] = Some(this);
            nests[this].size += 1;
            pending.extend(graph.predecessors(block));
            continue;
        };
        let inner = outermost(nests, owner);
        if inner != this {
            nests[inner].parent = Some(this);
            nests[inner].enclosing = this;
            nests[this].size += nests[inner].size;
            nests[this].height = nests[this].height.max(nests[inner].height + 1);
            pending.extend(graph.predecessors(nests[inner].header));
        }
    }
}

/// The outermost loop so far around a loop. It halves the path that it follows.
fn outermost(nests: &mut [Nest], mut nest: usize) -> usize {
    while nests[nest].enclosing != nest {
        nests[nest].enclosing = nests[nests[nest].enclosing].enclosing;
        nest = nests[nest].enclosing;
    }
    nest
}

/// Leaves each loop's cursor at its end.
fn lay_out(graph: &Graph, nests: &mut [Nest], owners: &[Option<usize>]) -> Layout {
    let mut blocks = Vec::new();
    let mut positions = vec![u32::MAX; graph.block_count()];
    for &block in &graph.order {
        let Some(owner) = owners[block.index()] else { continue };
        if nests[owner].header == block {
            let size = nests[owner].size;
            if let Some(parent) = nests[owner].parent {
                nests[owner].cursor = nests[parent].cursor;
                nests[parent].cursor += size;
            } else {
                nests[owner].cursor = blocks.len();
                blocks.resize(blocks.len() + size, block);
            }
        }
        let position = nests[owner].cursor;
        nests[owner].cursor += 1;
        blocks[position] = block;
        positions[block.index()] = position as u32;
    }
    Layout { blocks, positions }
}

/// For each of a function's loops, whether any of its blocks is marked. It asks about each block
/// once, however deep the loops nest.
pub fn loops_containing(loops: &[Loop], is_marked: impl Fn(Block) -> bool) -> Vec<bool> {
    let Some(first) = loops.first() else { return Vec::new() };
    let mut marked_before = vec![0];
    let mut marked = 0;
    for &block in &first.blocks.layout.blocks {
        marked += u32::from(is_marked(block));
        marked_before.push(marked);
    }
    let has_one = |range: &Range<usize>| marked_before[range.end] > marked_before[range.start];
    loops.iter().map(|each| has_one(&each.blocks.range)).collect()
}
