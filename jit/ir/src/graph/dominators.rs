//! The dominator tree, by the Semi-NCA algorithm, in O(edges × log blocks) for any graph.
//!
//! Blocks are numbered as the depth-first search found them. A block's semidominator is the least
//! block with a path to it through greater blocks only. Its immediate dominator is then the lowest
//! dominator of its parent in the search that is not greater than the semidominator.

use super::edges::Graph;
use super::forest::Forest;
use crate::Block;
use crate::groups::Groups;

/// Where a block is in the tree.
#[derive(Clone, Copy)]
struct Seat {
    /// Its number in the search, and so in the forest.
    node: u32,
    /// Its position in `preorder`.
    position: u32,
    /// The size of its subtree.
    size: u32,
}

const UNREACHED: Seat = Seat { node: u32::MAX, position: u32::MAX, size: 0 };

/// Answers dominance in constant time, by numbering the dominator tree.
pub struct Dominators {
    seats: Vec<Seat>,
    tree: Forest,
    /// The block of each node.
    blocks: Vec<Block>,
    preorder: Vec<Block>,
}

/// A block during the search for semidominators.
#[derive(Clone, Copy)]
struct Searched {
    parent: u32,
    semidominator: u32,
    /// An ancestor in the search, which moves up as paths are compressed.
    ancestor: u32,
    /// The least semidominator from this block up to, but not including, that ancestor.
    least: u32,
}

impl Dominators {
    pub fn new(graph: &Graph) -> Dominators {
        let mut seats = vec![UNREACHED; graph.block_count()];
        for (node, block) in (0..).zip(&graph.discovered) {
            seats[block.index()] = Seat { node, position: 0, size: 1 };
        }
        let mut tree = Forest::with_capacity(graph.order.len());
        tree.add(None);
        for block in &semidominators(graph, &seats)[1..] {
            tree.add(tree.lowest(block.parent, |node| node <= block.semidominator));
        }
        let blocks = graph.discovered.clone();
        let mut dominators = Dominators { seats, tree, blocks, preorder: graph.order.clone() };
        dominators.number(graph);
        dominators
    }

    /// Numbers the tree in preorder, with each block's children in reverse postorder.
    fn number(&mut self, graph: &Graph) {
        // Going backwards, a parent's size so far is that of itself and its later children. So each
        // position is first the distance from the block to the end of its parent's subtree.
        for &block in graph.order.iter().rev() {
            let Some(parent) = self.parent(block) else { continue };
            self.seats[parent.index()].size += self.seats[block.index()].size;
            self.seats[block.index()].position = self.seats[parent.index()].size - 1;
        }
        for &block in &graph.order {
            let Some(parent) = self.parent(block) else { continue };
            let above = self.seats[parent.index()];
            let seat = &mut self.seats[block.index()];
            seat.position = above.position + above.size - seat.position;
            self.preorder[seat.position as usize] = block;
        }
    }

    /// The reachable blocks, each followed at once by those that it dominates. As in reverse
    /// postorder, only an edge that closes a cycle can go backwards.
    pub fn preorder(&self) -> &[Block] {
        &self.preorder
    }

    /// Where a block is in [`Dominators::preorder`].
    pub fn position(&self, block: Block) -> u32 {
        self.seats[block.index()].position
    }

    /// The immediate dominator.
    pub fn parent(&self, block: Block) -> Option<Block> {
        let seat = self.seats[block.index()];
        if seat.size == 0 {
            return None;
        }
        Some(self.blocks[self.tree.parent(seat.node)? as usize])
    }

    /// The lowest block that dominates both, which are reachable.
    pub fn common(&self, first: Block, second: Block) -> Block {
        let dominates_second = |node: u32| self.dominates(self.blocks[node as usize], second);
        let node = self.tree.lowest(self.seats[first.index()].node, dominates_second);
        self.blocks[node.unwrap_or(0) as usize]
    }

    /// A block dominates itself.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let seat = self.seats[above.index()];
        self.position(below).wrapping_sub(seat.position) < seat.size
    }

    /// For each block, enough of its dominance frontier to give the whole by iterating. The
    /// frontier is the joins that it does not strictly dominate, but leads to through blocks that
    /// it does.
    ///
    /// A block that has a loop's header in its frontier leaves any earlier join to that header.
    /// Otherwise the innermost of a nest of `do` loops would have the headers of all.
    pub(crate) fn frontiers(&self, graph: &Graph) -> Groups<Block> {
        let mut pairs = Vec::new();
        let mut latest_join = vec![None; graph.block_count()];
        let mut headers = vec![None; graph.block_count()];
        for &join in graph.order.iter().rev() {
            let top = self.parent(join);
            for from in graph.predecessors(join) {
                let is_back_edge = self.dominates(join, from);
                let mut runner = Some(from);
                while let Some(block) = runner
                    && runner != top
                    && latest_join[block.index()] != Some(join)
                {
                    latest_join[block.index()] = Some(join);
                    runner = headers[block.index()];
                    if runner.is_none() {
                        pairs.push((block.0, join));
                        runner = self.parent(block);
                    }
                    if is_back_edge && block != join {
                        headers[block.index()] = Some(join);
                    }
                }
            }
        }
        Groups::new(graph.block_count(), &pairs)
    }
}

fn semidominators(graph: &Graph, seats: &[Seat]) -> Vec<Searched> {
    let node_of = |block: Block| seats[block.index()].node;
    let start = |&block: &Block| {
        let parent = graph.predecessors(block).next().map_or(0, node_of);
        Searched { parent, semidominator: parent, ancestor: parent, least: parent }
    };
    let mut searched: Vec<Searched> = graph.discovered.iter().map(start).collect();
    for node in (1..searched.len()).rev() {
        let mut least = searched[node].parent;
        for from in graph.predecessors(graph.discovered[node]).skip(1) {
            least = least.min(least_through(&mut searched, node_of(from), node as u32));
        }
        searched[node].semidominator = least;
        searched[node].least = least;
    }
    searched
}

/// The least block that reaches `from` through blocks greater than `limit`. It halves the path that
/// it follows.
fn least_through(searched: &mut [Searched], from: u32, limit: u32) -> u32 {
    let mut least = from;
    let mut node = from;
    while node > limit {
        let mut here = searched[node as usize];
        if here.ancestor > limit {
            let above = searched[here.ancestor as usize];
            here.least = here.least.min(above.least);
            here.ancestor = above.ancestor;
            searched[node as usize] = here;
        }
        least = least.min(here.least);
        node = here.ancestor;
    }
    least
}
