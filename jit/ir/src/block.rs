//! Basic blocks, and the ways out of them.

use smallvec::{SmallVec, smallvec};

use crate::{Block, Clause, Value, Values};

#[derive(Clone)]
pub struct Edge {
    pub target: Block,
    pub arguments: Values,
}

impl Edge {
    pub fn to(target: Block) -> Edge {
        Edge { target, arguments: Values::new() }
    }

    pub fn passing(target: Block, arguments: &[Value]) -> Edge {
        Edge { target, arguments: Values::from_slice(arguments) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Jump,
    /// (condition): the first edge if it is not zero, else the second.
    Branch,
    /// (index): the last edge is the default.
    Switch,
    /// The first edge; or the second if the block's one throwing instruction throws.
    /// The clause is the innermost that covers it.
    Unwind(Clause),
    Return,
    /// (code): gives up the frame, and goes on in a function that takes no arguments.
    TailCall,
    /// (exception, token): no clause here wants the exception. It is reached only once the
    /// function is inlined under another's clauses, as the unwinder skips the frame otherwise.
    Escape,
    Unreachable,
}

#[derive(Clone)]
pub struct Terminator {
    pub exit: Exit,
    pub arguments: Values,
    pub edges: SmallVec<[Edge; 2]>,
}

impl Terminator {
    pub fn leave(exit: Exit, arguments: &[Value]) -> Terminator {
        Terminator { exit, arguments: Values::from_slice(arguments), edges: SmallVec::new() }
    }

    pub fn jump(edge: Edge) -> Terminator {
        Terminator { exit: Exit::Jump, arguments: Values::new(), edges: smallvec![edge] }
    }

    pub fn branch(condition: Value, taken: Edge, otherwise: Edge) -> Terminator {
        Terminator {
            exit: Exit::Branch,
            arguments: smallvec![condition],
            edges: smallvec![taken, otherwise],
        }
    }

    pub fn unwind(clause: Clause, normal: Edge, pad: Edge) -> Terminator {
        Terminator {
            exit: Exit::Unwind(clause),
            arguments: Values::new(),
            edges: smallvec![normal, pad],
        }
    }

    /// The clause that covers the block's throwing instruction, and the edge to its landing pad.
    pub fn cover(&self) -> Option<(Clause, &Edge)> {
        if let Exit::Unwind(clause) = self.exit { Some((clause, &self.edges[1])) } else { None }
    }

    pub fn uses(&self) -> impl Iterator<Item = Value> {
        self.arguments.iter().chain(self.edges.iter().flat_map(|edge| &edge.arguments)).copied()
    }

    pub fn uses_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.arguments.iter_mut().chain(self.edges.iter_mut().flat_map(|edge| &mut edge.arguments))
    }

    /// The position of the edge that a branch or a switch takes for a value of its argument.
    pub fn edge_for(&self, selector: i64) -> usize {
        match self.exit {
            Exit::Branch => usize::from(selector == 0),
            _ => (selector as u32 as usize).min(self.edges.len() - 1),
        }
    }

    pub fn unwinds(&self) -> bool {
        matches!(self.exit, Exit::Unwind(_))
    }

    /// Becomes a jump along one of its edges.
    pub fn keep_edge(&mut self, index: usize) {
        *self = Terminator::jump(self.edges.swap_remove(index));
    }
}

#[derive(Clone)]
pub struct BlockData {
    pub parameters: Values,
    pub instructions: Vec<Value>,
    pub terminator: Terminator,
    /// Runs for each entry to the function. Zero marks a cold block.
    pub weight: f32,
}
