//! Warnings for locals, local functions and labels that serve no purpose.

use super::Flow;
use super::uses::{Use, is_idle};
use crate::bound::{ExprKind, FunctionId, LocalKind, StmtKind};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::flow as codes;

pub(super) fn report(flow: &Flow, uses: &[Use], diagnostics: &mut Diagnostics) {
    let (symbols, body) = (flow.symbols, flow.body);
    let (mut is_read, mut is_written) =
        (vec![false; body.locals.len()], vec![false; body.locals.len()]);
    for (expr, &how) in body.exprs.iter().zip(uses) {
        if let ExprKind::Local(local) = expr.kind {
            is_read[local.0 as usize] |= how != Use::Overwritten;
            is_written[local.0 as usize] = true;
        }
    }
    for statement in &body.stmts {
        if let StmtKind::Local { local, value: Some(value) } = statement.kind {
            is_read[local.0 as usize] |= !is_idle(symbols, body, value);
            is_written[local.0 as usize] = true;
        }
    }
    // A mention in `nameof`, an attribute, a default value or a call that failed leaves no node in
    // the body.
    let is_mentioned = |name, function: Option<FunctionId>| {
        let block = function.and_then(|function| body[function].body);
        block.is_some_and(|block| {
            symbols
                .declarations
                .tree
                .mentions(name)
                .any(|mention| body[block].span.contains(mention))
        })
    };
    for &id in flow.declared.iter().filter(|local| !is_read[local.0 as usize]) {
        let local = &body[id];
        match local.kind {
            _ if local.name.is_empty()
                || local.name.starts_with('<')
                || body.used_early.contains(&local.span) => {}
            LocalKind::Constant(_) if is_mentioned(&local.name, Some(local.function)) => {}
            LocalKind::Variable | LocalKind::Catch if !is_written[id.0 as usize] => {
                diagnostics.push(codes::local_unused(local.span, &local.name))
            }
            LocalKind::Variable | LocalKind::Constant(Some(_)) => {
                diagnostics.push(codes::local_never_read(local.span, &local.name))
            }
            _ => {}
        }
    }

    for &id in flow.functions.declared.iter().filter(|id| !flow.functions.used.contains(id)) {
        let name = body[id].method.map_or("", |method| &symbols[method].name);
        if !is_mentioned(name, body[id].parent) {
            diagnostics.push(codes::function_unused(body[id].span, name));
        }
    }
    for label in flow.jumps.placed_labels().filter(|&label| !flow.jumps.is_used(label)) {
        if let Some(name) = &body[label].name {
            diagnostics.push(codes::label_unused(body[label].span, name));
        }
    }
}
