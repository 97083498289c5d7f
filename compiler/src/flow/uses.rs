//! How each expression of a body is used, for the warnings about what is never read or never
//! assigned.
//!
//! This looks at every node, including those left by speculative binding, and so errs on the side
//! of silence.

use crate::bound::{Body, Conversion, ExprId, ExprKind, StmtKind};
use crate::symbols::{Constant, RefKind, Symbols, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Read,
    /// Assigned a value that nobody would compute for its effects.
    Overwritten,
    ReadAndWritten,
}

/// The use of each expression, by its index.
pub(super) fn classify(symbols: &Symbols, body: &Body) -> Vec<Use> {
    let mut uses = vec![Use::Read; body.exprs.len()];
    let mut write = |mut target: ExprId, how| {
        uses[target.0 as usize] = how;
        while let ExprKind::Field { receiver: Some(receiver), .. } = body[target].kind
            && !symbols.is_reference_type(body[receiver].ty)
        {
            uses[receiver.0 as usize] = Use::ReadAndWritten;
            target = receiver;
        }
    };
    let is_mutable_struct = |receiver: &ExprId| {
        let ty = body[*receiver].ty;
        ty.keyword().is_none()
            && !symbols.is_reference_type(ty)
            && !symbols.is_enum(ty)
            && symbols.nullable_underlying(ty).is_none()
    };
    let mut written: Vec<ExprId> = Vec::new();
    for expr in &body.exprs {
        let (receiver, arguments) = match &expr.kind {
            ExprKind::Call(call) => (call.receiver, &call.arguments[..]),
            ExprKind::Property(access) => (access.receiver, &access.arguments[..]),
            ExprKind::New { arguments, .. } => (None, &arguments[..]),
            ExprKind::ImplicitIndexer(indexer) => (Some(indexer.receiver), &[][..]),
            _ => (None, &[][..]),
        };
        let by_ref = arguments
            .iter()
            .filter(|argument| matches!(argument.ref_kind, RefKind::Ref | RefKind::Out));
        written.extend(receiver.filter(is_mutable_struct));
        written.extend(by_ref.map(|argument| argument.value));
        match &expr.kind {
            &ExprKind::Assign { target, value, is_ref: false } if is_idle(symbols, body, value) => {
                write(target, Use::Overwritten)
            }
            &ExprKind::Assign { target, value, is_ref } => {
                written.extend([target].into_iter().chain(is_ref.then_some(value)))
            }
            ExprKind::Initialize { steps, .. } => {
                for &step in steps {
                    if let ExprKind::Assign { target, is_ref: false, .. } = body[step].kind {
                        write(target, Use::Overwritten);
                    }
                }
            }
            ExprKind::CompoundAssign { target, .. } | ExprKind::CoalesceAssign { target, .. } => {
                written.push(*target)
            }
            &ExprKind::Conditional { when_true, when_false, is_ref: true, .. } => {
                written.extend([when_true, when_false])
            }
            ExprKind::Deconstruct(parts) => {
                written.extend(parts.assignments.iter().map(|&(target, _)| target))
            }
            &ExprKind::Let { value, by_ref: true, .. } => written.push(value),
            ExprKind::Error(operands) => written.extend(operands),
            _ => {}
        }
        while let Some(target) = written.pop() {
            write(target, Use::ReadAndWritten);
        }
    }
    let returns_ref = body.functions.iter().any(|function| function.return_ref_kind.is_by_ref());
    for statement in &body.stmts {
        match statement.kind {
            StmtKind::Local { local, value: Some(value) } if body[local].ref_kind.is_by_ref() => {
                write(value, Use::ReadAndWritten)
            }
            StmtKind::Return(Some(value)) if returns_ref => write(value, Use::ReadAndWritten),
            _ => {}
        }
    }
    uses
}

/// Whether storing `value` is pointless unless it is read. A reference may be stored to keep an
/// object alive, and the result of a call to be looked at in a debugger.
pub(super) fn is_idle(symbols: &Symbols, body: &Body, value: ExprId) -> bool {
    let expr = &body[value];
    if expr.ty != Type::STRING && symbols.is_reference_type(expr.ty) {
        return expr.constant == Some(Constant::Null);
    }
    match &expr.kind {
        ExprKind::Interpolation(_) => false,
        _ if expr.constant.is_some() => !expr.ty.is_error(),
        &ExprKind::Convert { operand, conversion, .. } => {
            conversion != Conversion::Unbox && is_idle(symbols, body, operand)
        }
        ExprKind::Default | ExprKind::Utf8String(_) => true,
        ExprKind::Tuple(elements) => {
            elements.iter().all(|&element| is_idle(symbols, body, element))
        }
        _ => false,
    }
}
