//! Warnings for locals, local functions and labels that serve no purpose.

use super::Flow;
use super::uses::{Use, is_idle};
use crate::bound::{ExprKind, LocalKind, StmtKind};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::flow as codes;

pub(super) fn report(flow: &Flow, uses: &[Use], diagnostics: &mut Diagnostics) {
    let (symbols, body) = (flow.symbols, flow.body);
    let (mut is_read, mut is_written) = (vec![false; body.locals.len()], vec![false; body.locals.len()]);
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
    for &id in flow.declared.iter().filter(|local| !is_read[local.0 as usize]) {
        let local = &body[id];
        match local.kind {
            _ if local.name.is_empty() || local.name.starts_with('<') => {}
            LocalKind::Variable | LocalKind::Catch if !is_written[id.0 as usize] => diagnostics.push(codes::local_unused(local.span, &local.name)),
            LocalKind::Variable | LocalKind::Constant(Some(_)) => diagnostics.push(codes::local_never_read(local.span, &local.name)),
            _ => {}
        }
    }
    let has_errors = body.exprs.iter().any(|expr| matches!(expr.kind, ExprKind::Error(_) | ExprKind::NameOf(_)));
    for &id in flow.functions.declared.iter().filter(|id| !has_errors && !flow.functions.used.contains(id)) {
        diagnostics.push(codes::function_unused(body[id].span, body[id].method.map_or("", |method| &symbols[method].name)));
    }
    for label in flow.jumps.placed_labels().filter(|&label| !flow.jumps.is_used(label)) {
        if let Some(name) = &body[label].name {
            diagnostics.push(codes::label_unused(body[label].span, name));
        }
    }
}
