//! Holds the analyses against their definitions, on random graphs.

use std::collections::BTreeSet;

use super::{Dominators, Graph, Scoped, loops, loops_containing};
use crate::Block;
use crate::random::Random;

const GRAPHS: u64 = 400;

struct Sample {
    successors: Vec<Vec<Block>>,
    graph: Graph,
    dominators: Dominators,
}

impl Sample {
    /// Most edges go a short way forwards, which makes the dominator tree deep.
    fn new(seed: u64) -> Sample {
        let mut random = Random::new(seed);
        let count = 2 + random.below(40);
        let mut successors = vec![Vec::new(); count as usize];
        for (block, targets) in (0..).zip(&mut successors) {
            for _ in 0..=random.below(2) {
                let is_near = random.below(5) > 0;
                let target =
                    if is_near { block + 1 + random.below(2) } else { 1 + random.below(count) };
                targets.push(Block(target.min(count - 1)));
            }
        }
        let successor =
            |block: Block, position: usize| successors[block.index()].get(position).copied();
        let graph = Graph::of_edges(count as usize, Block(0), successor);
        Sample { dominators: Dominators::new(&graph), successors, graph }
    }

    /// Whether a path leads from one block to another without touching a third.
    fn has_path(&self, from: Block, to: Block, avoided: Block) -> bool {
        let mut seen = vec![avoided];
        let mut pending = vec![from];
        while let Some(block) = pending.pop() {
            if !seen.contains(&block) {
                seen.push(block);
                pending.extend(&self.successors[block.index()]);
            }
        }
        seen[1..].contains(&to)
    }

    fn pairs(&self) -> impl Iterator<Item = (Block, Block)> {
        let order = &self.graph.order;
        order.iter().flat_map(|&first| order.iter().map(move |&second| (first, second)))
    }
}

#[test]
fn a_dominator_is_on_every_path() {
    for sample in (0..GRAPHS).map(Sample::new) {
        let dominators = &sample.dominators;

        for (first, second) in sample.pairs() {
            let dominates = dominators.dominates(first, second);
            assert_eq!(dominates, !sample.has_path(Block(0), second, first));

            let dominates_both = |&&block: &&Block| {
                dominators.dominates(block, first) && dominators.dominates(block, second)
            };
            assert_eq!(
                Some(&dominators.common(first, second)),
                sample.graph.order.iter().rfind(dominates_both)
            );
        }
    }
}

#[test]
fn frontiers_iterate_to_the_joins_where_dominance_ends() {
    for sample in (0..GRAPHS).map(Sample::new) {
        let Sample { graph, dominators, .. } = &sample;
        let frontiers = dominators.frontiers(graph);
        let ends_at = |block: Block, join: Block| {
            let leads_there =
                graph.predecessors(join).any(|from| dominators.dominates(block, from));
            leads_there && (block == join || !dominators.dominates(block, join))
        };
        let iterate = |start: Block, is_next: &dyn Fn(Block, Block) -> bool| {
            let mut found = BTreeSet::new();
            let mut pending = vec![start];
            while let Some(block) = pending.pop() {
                for &join in &graph.order {
                    if is_next(block, join) && found.insert(join) {
                        pending.push(join);
                    }
                }
            }
            found
        };
        for &start in &graph.order {
            let listed =
                iterate(start, &|block, join| frontiers.get(block.index()).contains(&join));
            assert_eq!(listed, iterate(start, &ends_at));
        }
    }
}

#[test]
fn the_preorder_follows_every_edge_that_closes_no_cycle() {
    for sample in (0..GRAPHS).map(Sample::new) {
        let position = |block: Block| sample.dominators.position(block);
        for &block in &sample.graph.order {
            assert_eq!(sample.dominators.preorder()[position(block) as usize], block);
            for from in sample.graph.predecessors(block) {
                assert!(sample.graph.retreats(from, block) || position(from) < position(block));
            }
        }
    }
}

#[test]
fn a_loop_is_what_reaches_its_back_edges() {
    for sample in (0..GRAPHS).map(Sample::new) {
        let loops = loops(&sample.graph, &sample.dominators);
        for (header, block) in sample.pairs() {
            let mut latches = sample
                .graph
                .predecessors(header)
                .filter(|&from| sample.dominators.dominates(header, from));
            let is_member =
                latches.any(|latch| block == header || sample.has_path(block, latch, header));
            let found = loops.iter().find(|each| each.header == header);
            assert_eq!(found.is_some_and(|found| found.contains(block)), is_member);
            assert_eq!(found.is_some_and(|found| found.blocks.contains(&block)), is_member);
        }
        let is_marked = |block: Block| block.0.is_multiple_of(5);
        for (each, has_mark) in loops.iter().zip(loops_containing(&loops, is_marked)) {
            assert_eq!(each.blocks[0], each.header);
            assert_eq!(has_mark, each.blocks.iter().copied().any(is_marked));
        }
    }
}

#[test]
fn scoped_items_hold_under_their_blocks() {
    for sample in (0..GRAPHS).map(Sample::new) {
        let dominators = &sample.dominators;
        let scopes: Vec<Block> =
            dominators.preorder().iter().copied().filter(|block| block.0 % 3 > 0).collect();
        let mut scoped = Scoped::new(dominators);
        for &scope in &scopes {
            scoped.add(7, scope, scope);
        }
        for &block in &sample.graph.order {
            let expected =
                scopes.iter().copied().rev().filter(|&scope| dominators.dominates(scope, block));
            assert!(scoped.holding(7, block).eq(expected));
        }
    }
}
