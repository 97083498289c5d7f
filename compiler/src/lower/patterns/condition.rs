//! `is` with a pattern. A small graph with no joins becomes conditional expressions, which a branch
//! can use directly.
//!
//!     o is string s    =>    (t = o as string) != null ? (s = t; true) : false

use super::input::Locals;
use super::questions::{self, fused_cast};
use super::{Case, branches, graph, input};
use crate::bound::{ExprId, PatternId};
use crate::decide::{Graph, Node, NodeId};
use crate::lower::build::{boolean, conditional, sequence, store};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Expr, Stmt, Unary};
use crate::symbols::Type;

/// Past this, a jump table or a search is better than testing constants in turn.
const MOST_CONSTANTS: usize = 3;
const MOST_NODES: usize = 64;

pub(in crate::lower) fn is_pattern(l: &mut Lowerer, operand: ExprId, pattern: PatternId) -> Expr {
    let (pattern, is_negated) = l.body.without_negation(pattern);
    let case = Case { pattern, guard: None, target: l.b.label() };
    let graph = graph(l, &[case]);
    let mut statements = Vec::new();
    input::bind(l, operand, Locals::InPlace, &graph, &[case], &mut statements);
    let matches = if is_small_tree(&graph) {
        nested(l, &graph, 0, pattern)
    } else {
        let (result, end) = (l.b.temporary(Type::BOOLEAN), l.b.label());
        statements.push(store(result.clone(), boolean(false)));
        branches::write(l, &graph, &[case], end, &mut statements);
        statements.extend([
            Stmt::Label(case.target),
            store(result.clone(), boolean(true)),
            Stmt::Label(end),
        ]);
        result
    };
    sequence(
        branches::straighten(statements),
        if is_negated { matches.unary(Unary::Not) } else { matches },
    )
}

fn is_small_tree(graph: &Graph) -> bool {
    let mut entries = vec![0; graph.nodes.len()];
    for node in &graph.nodes {
        match node {
            Node::Read { next, .. } => entries[*next] += 1,
            Node::Test { when_true, when_false, .. } => {
                [when_true, when_false].iter().for_each(|&&next| entries[next] += 1)
            }
            Node::Dispatch { cases, .. } if cases.len() > MOST_CONSTANTS => return false,
            Node::Dispatch { cases, otherwise, .. } => {
                cases
                    .iter()
                    .map(|case| case.1)
                    .chain([*otherwise])
                    .for_each(|next| entries[next] += 1);
            }
            Node::Matched { .. } | Node::NoMatch => {}
        }
    }
    let is_leaf = |node: &Node| matches!(node, Node::Matched { .. } | Node::NoMatch);
    graph.nodes.len() <= MOST_NODES
        && graph.nodes.iter().zip(entries).all(|(node, count)| count <= 1 || is_leaf(node))
}

fn nested(l: &mut Lowerer, graph: &Graph, at: NodeId, pattern: PatternId) -> Expr {
    match &graph.nodes[at] {
        Node::Read { read, next } => {
            sequence(vec![questions::read(l, read)], nested(l, graph, *next, pattern))
        }
        node @ Node::Test { input, test, when_true, when_false } => {
            let cast = fused_cast(l, graph, node);
            let holds = questions::test(l, *input, test, cast.map(|cast| cast.0));
            let when_true = nested(l, graph, cast.map_or(*when_true, |cast| cast.1), pattern);
            conditional(holds, when_true, nested(l, graph, *when_false, pattern))
        }
        Node::Dispatch { input, cases, otherwise } => {
            let (input, otherwise) = (l.placeholder(*input), nested(l, graph, *otherwise, pattern));
            cases.iter().rfold(otherwise, |rest, (constant, next)| {
                conditional(
                    questions::equals(&mut l.b, input.clone(), constant),
                    nested(l, graph, *next, pattern),
                    rest,
                )
            })
        }
        Node::Matched { .. } => sequence(questions::assign_variables(l, pattern), boolean(true)),
        Node::NoMatch => boolean(false),
    }
}
