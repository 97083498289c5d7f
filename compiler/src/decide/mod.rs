//! Turns the patterns of a `switch` or an `is` into a decision graph, which reads each part of the
//! operand at most once and asks nothing whose answer it knows. The binder finds unreachable arms
//! and missing cases in it, and lowering turns it into branches.

mod aliases;
mod builder;
mod dispatch;
mod formula;
mod runs;
mod values;

use crate::bound::{Body, ExprId, PatternId, PlaceholderId, Read, Test};
use crate::symbols::{Constant, Symbols};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Arm {
    pub pattern: PatternId,
    pub has_guard: bool,
}

impl Arm {
    /// A guard that is the constant `true` counts as none.
    pub fn new(body: &Body, pattern: PatternId, guard: Option<ExprId>) -> Self {
        Arm {
            pattern,
            has_guard: guard
                .is_some_and(|guard| body[guard].constant != Some(Constant::Boolean(true))),
        }
    }
}

/// An index into [`Graph::nodes`].
pub(crate) type NodeId = usize;

#[derive(Clone, Debug)]
pub(crate) enum Node {
    Read {
        read: Read,
        next: NodeId,
    },
    Test {
        input: PlaceholderId,
        test: Test,
        when_true: NodeId,
        when_false: NodeId,
    },
    /// Two or more `Test::Equals` of one input, with different constants.
    Dispatch {
        input: PlaceholderId,
        cases: Vec<(Constant, NodeId)>,
        otherwise: NodeId,
    },
    /// The arm's pattern matches: assign its `Body::pattern_variables`, then try its guard.
    /// `otherwise` is where a false guard leads. Several nodes may name one arm only if it has a
    /// guard.
    Matched {
        arm: usize,
        otherwise: Option<NodeId>,
    },
    NoMatch,
}

/// It has no cycles, starts at node 0, and every node can be reached from there.
#[derive(Debug)]
pub(crate) struct Graph {
    pub nodes: Vec<Node>,
}

impl Graph {
    /// Whether some value matches no arm.
    pub fn can_fail(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node, Node::NoMatch))
    }
}

/// Which values an enum is taken to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EnumValues {
    All,
    Named,
}

/// `None` if the graph would be too large, which the binder reports.
pub(crate) fn decide(
    symbols: &Symbols,
    body: &Body,
    arms: &[Arm],
    enums: EnumValues,
) -> Option<Graph> {
    builder::build(symbols, body, arms, enums)
}
