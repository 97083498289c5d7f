//! The operand of a pattern. As under `dotnet run`, an expression tests a local in place, so a
//! getter that changes a struct changes the local, while a `switch` statement tests a copy. A tuple
//! that is written out is never built.

use super::Case;
use crate::bound::{ExprId, ExprKind as Bound, PlaceholderId, Read};
use crate::decide::{Graph, Node};
use crate::lower::expressions::{tuple, value};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Expr, ExprKind, Stmt};
use crate::resolve::item_position;
use crate::symbols::TUPLE_WIDTH;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Locals {
    InPlace,
    Copied,
}

/// Evaluates the operand and makes it the input of each case. Gives what yields it again.
pub(super) fn bind(
    l: &mut Lowerer,
    operand: ExprId,
    locals: Locals,
    graph: &Graph,
    cases: &[Case],
    out: &mut Vec<Stmt>,
) -> Expr {
    let body = l.body;
    // A guard could assign to the local.
    let has_guard =
        cases.iter().filter_map(|case| case.guard).any(|guard| body[guard].constant.is_none());
    let may_share = locals == Locals::InPlace && !has_guard;
    let root = cases.first().map(|case| body[case.pattern].input);
    let input = match &body[operand].kind {
        Bound::Tuple(elements) if elements.len() <= TUPLE_WIDTH => {
            let keep = |&element: &ExprId| {
                let lowered = value(l, element);
                let is_local = matches!(body[element].kind, Bound::Local(_));
                if may_share && is_local { lowered } else { l.b.save(lowered, out) }
            };
            let elements: Vec<Expr> = elements.iter().map(keep).collect();
            bind_elements(l, graph, root, &elements);
            tuple(l, body[operand].ty, elements)
        }
        _ => {
            let lowered = value(l, operand);
            let is_local = matches!(lowered.kind, ExprKind::Variable(_));
            if may_share && is_local { lowered } else { l.b.save(lowered, out) }
        }
    };
    if let Some(root) = root {
        l.bind(root, input.clone());
    }
    input
}

/// Settles the reads of the fields of the tuple `root` beforehand.
fn bind_elements(l: &mut Lowerer, graph: &Graph, root: Option<PlaceholderId>, elements: &[Expr]) {
    for node in &graph.nodes {
        if let Node::Read { read: Read::Value { result, value, .. }, .. } = *node
            && let Bound::Field { receiver: Some(receiver), field } = l.body[value].kind
            && matches!(l.body[receiver].kind, Bound::Placeholder(found) if Some(found) == root)
            && let Some(position) = item_position(&l.symbols[field.def].name)
        {
            l.bind(result, elements[position - 1].clone());
            l.settled_reads.insert(result);
        }
    }
}
