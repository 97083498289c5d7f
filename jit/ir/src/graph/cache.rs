//! The analyses of control flow, computed when they are first asked for and shared between passes.

use std::cell::OnceCell;
use std::rc::Rc;

use super::dominators::Dominators;
use super::edges::Graph;
use super::nests::{Loop, loops};
use crate::{Block, Function};

pub struct ControlFlow {
    pub graph: Graph,
    dominators: OnceCell<Dominators>,
    loops: OnceCell<Vec<Loop>>,
}

impl ControlFlow {
    pub fn new(function: &Function) -> ControlFlow {
        ControlFlow {
            graph: Graph::new(function),
            dominators: OnceCell::new(),
            loops: OnceCell::new(),
        }
    }

    pub fn dominators(&self) -> &Dominators {
        self.dominators.get_or_init(|| Dominators::new(&self.graph))
    }

    /// The natural loops, outer before inner.
    pub fn loops(&self) -> &[Loop] {
        self.loops.get_or_init(|| {
            if self.graph.has_cycle() { loops(&self.graph, self.dominators()) } else { Vec::new() }
        })
    }

    /// The index of the loop that a block is the header of.
    pub fn loop_headed_by(&self, block: Block) -> Option<usize> {
        let loops = self.loops();
        let index = loops.partition_point(|each| !self.graph.retreats(each.header, block));
        if loops.get(index)?.header == block { Some(index) } else { None }
    }
}

/// Keeps the latest analyses. It compares them with the function's edges each time that they are
/// asked for, so no pass has to say what it has changed.
#[derive(Default)]
pub struct FlowCache {
    latest: Option<Rc<ControlFlow>>,
}

impl FlowCache {
    pub fn get(&mut self, function: &Function) -> Rc<ControlFlow> {
        match &self.latest {
            Some(flow) if flow.graph.describes(function) => flow.clone(),
            _ => self.latest.insert(Rc::new(ControlFlow::new(function))).clone(),
        }
    }
}
