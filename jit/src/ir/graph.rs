//! The shape of a function's control flow: order, predecessors, dominators and loops.

use smallvec::SmallVec;

use super::{Block, Function, Op, Value};

const UNREACHED: u32 = u32::MAX;

/// An edge, as its source and its position among the source's edges.
pub type Incoming = (Block, usize);

/// The reachable blocks and the edges among them.
pub struct Graph {
    /// Reverse postorder.
    pub order: Vec<Block>,
    rank: Vec<u32>,
    incoming: Vec<SmallVec<[Incoming; 2]>>,
}

impl Graph {
    pub fn new(function: &Function) -> Graph {
        let mut rank = vec![UNREACHED; function.blocks.len()];
        let mut incoming = vec![SmallVec::new(); function.blocks.len()];
        let mut order = Vec::with_capacity(function.blocks.len());
        let mut path = vec![(function.entry, 0)];
        rank[function.entry.index()] = 0;
        while let Some((block, next)) = path.last_mut() {
            let Some(edge) = function[*block].terminator.edges.get(*next) else {
                order.push(*block);
                path.pop();
                continue;
            };
            incoming[edge.target.index()].push((*block, *next));
            *next += 1;
            if rank[edge.target.index()] == UNREACHED {
                rank[edge.target.index()] = 0;
                path.push((edge.target, 0));
            }
        }
        order.reverse();
        for (position, block) in (0..).zip(&order) {
            rank[block.index()] = position;
        }
        Graph { order, rank, incoming }
    }

    pub fn reaches(&self, block: Block) -> bool {
        self.rank[block.index()] != UNREACHED
    }

    pub fn incoming(&self, block: Block) -> &[Incoming] {
        &self.incoming[block.index()]
    }

    /// Whether an edge goes against the order, and so closes a cycle.
    pub fn retreats(&self, from: Block, to: Block) -> bool {
        self.rank[from.index()] >= self.rank[to.index()]
    }

    pub fn heads_cycle(&self, block: Block) -> bool {
        self.incoming(block).iter().any(|&(from, _)| self.retreats(from, block))
    }
}

/// Answers dominance in constant time, by numbering the dominator tree.
pub struct Dominators {
    /// Each block's number in a preorder walk, and the size of its subtree.
    spans: Vec<(u32, u32)>,
    parents: Vec<Option<Block>>,
}

impl Dominators {
    /// The iteration of Cooper, Harvey and Kennedy, over ranks.
    pub fn new(graph: &Graph) -> Dominators {
        let count = graph.order.len();
        let mut parent = vec![UNREACHED; count];
        parent[0] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for position in 1..count {
                let ranks = graph
                    .incoming(graph.order[position])
                    .iter()
                    .map(|(from, _)| graph.rank[from.index()]);
                let common = ranks.filter(|&rank| parent[rank as usize] != UNREACHED).reduce(
                    |mut left, mut right| {
                        while left != right {
                            (left, right) = (parent[left.max(right) as usize], left.min(right));
                        }
                        left
                    },
                );
                let common = common.unwrap_or(UNREACHED);
                changed |= std::mem::replace(&mut parent[position], common) != common;
            }
        }
        let mut sizes = vec![1; count];
        for position in (1..count).rev() {
            sizes[parent[position] as usize] += sizes[position];
        }
        let mut spans = vec![(UNREACHED, 0); graph.rank.len()];
        let mut next_child = vec![1; count];
        let mut parents = vec![None; graph.rank.len()];
        spans[graph.order[0].index()] = (0, sizes[0]);
        for position in 1..count {
            let number = next_child[parent[position] as usize];
            next_child[parent[position] as usize] += sizes[position];
            next_child[position] = number + 1;
            spans[graph.order[position].index()] = (number, sizes[position]);
            parents[graph.order[position].index()] = Some(graph.order[parent[position] as usize]);
        }
        Dominators { spans, parents }
    }

    /// The immediate dominator.
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.parents[block.index()]
    }

    /// The lowest block that dominates both.
    pub fn common(&self, mut first: Block, second: Block) -> Block {
        while let Some(parent) = self.parent(first).filter(|_| !self.dominates(first, second)) {
            first = parent;
        }
        first
    }

    /// A block dominates itself.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (start, size) = self.spans[above.index()];
        self.spans[below.index()].0.wrapping_sub(start) < size
    }
}

/// A natural loop.
pub struct Loop {
    pub header: Block,
    /// In reverse postorder, so the header is first.
    pub blocks: Vec<Block>,
    members: Vec<Block>,
    pub is_innermost: bool,
}

impl Loop {
    pub fn contains(&self, block: Block) -> bool {
        self.members.binary_search(&block).is_ok()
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

/// The natural loops, outer before inner.
pub fn loops(graph: &Graph, dominators: &Dominators) -> Vec<Loop> {
    let mut found: Vec<Loop> = Vec::new();
    let mut seen_by = vec![None; graph.rank.len()];
    for &header in &graph.order {
        let sources = |block: Block| graph.incoming(block).iter().map(|&(from, _)| from);
        let mut pending: Vec<Block> =
            sources(header).filter(|&from| dominators.dominates(header, from)).collect();
        if pending.is_empty() {
            continue;
        }
        let mut members = vec![header];
        seen_by[header.index()] = Some(header);
        while let Some(block) = pending.pop() {
            if seen_by[block.index()].replace(header) != Some(header) {
                members.push(block);
                pending.extend(sources(block));
            }
        }
        let mut blocks = members.clone();
        blocks.sort_unstable_by_key(|block| graph.rank[block.index()]);
        members.sort_unstable();
        let is_innermost = !blocks[1..].iter().any(|&block| graph.heads_cycle(block));
        found.push(Loop { header, blocks, members, is_innermost });
    }
    found
}

/// The block that defines each value; floating values have none.
pub fn homes(function: &Function) -> Vec<Option<Block>> {
    let mut homes = vec![None; function.values.len()];
    for block in function.block_ids() {
        for value in function[block].parameters.iter().chain(&function[block].instructions) {
            homes[value.index()] = Some(block);
        }
    }
    homes
}

/// For each value, whether it is one of `roots` or flows into one, as an operand or along an edge.
pub fn flows_into(function: &Function, graph: &Graph, roots: Vec<Value>) -> Vec<bool> {
    let mut found = vec![false; function.values.len()];
    let mut owner = vec![(function.entry, 0_u32); function.values.len()];
    for &block in &graph.order {
        for (position, parameter) in (0..).zip(&function[block].parameters) {
            owner[parameter.index()] = (block, position);
        }
    }
    let mut pending = roots;
    while let Some(value) = pending.pop() {
        if std::mem::replace(&mut found[value.index()], true) {
            continue;
        }
        pending.extend(&function[value].arguments);
        if matches!(function[value].op, Op::Parameter) {
            let (block, position) = owner[value.index()];
            let edges = graph
                .incoming(block)
                .iter()
                .map(|&(from, edge)| &function[from].terminator.edges[edge]);
            pending.extend(edges.map(|edge| edge.arguments[position as usize]));
        }
    }
    found
}
