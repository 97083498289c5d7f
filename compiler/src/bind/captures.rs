//! Uses of locals and local functions, and what a lambda or a local function may capture.

use minics_syntax::Span;

use super::{Binder, primary};
use crate::bound::{Expr, ExprId, ExprKind, FunctionId, FunctionKind, LocalId, LocalKind};
use crate::diagnostics::codes::expressions as codes;
use crate::symbols::{MethodId, Type};

pub(super) fn read_local(b: &mut Binder, id: LocalId, span: Span) -> ExprId {
    let local = &b.body[id];
    let (ty, declared) = (local.ty, local.span);
    match &local.kind {
        _ if ty == Type::NULL && local.kind == LocalKind::Expression => {
            return b.fail(codes::out_variable_used_early(span, &local.name), &[]);
        }
        _ if ty == Type::NULL => {
            return b.fail(
                codes::local_used_before_declaration(span, &local.name)
                    .with_note("its type comes from this initialiser"),
                &[],
            );
        }
        LocalKind::Constant(None) => return b.error(span, &[]),
        LocalKind::Constant(constant) => {
            return b.body.add_expr(Expr {
                kind: ExprKind::Local(id),
                ty,
                span,
                constant: constant.clone(),
            });
        }
        _ => {}
    }
    if let Some(field) = primary::captured_parameter(b, id, span) {
        return field;
    }
    let local = &b.body[id];
    if local.function != b.context.function && !b.context.is_in_nameof {
        let fault = match (static_boundary(b, Some(local.function)), &local.kind) {
            (Some(FunctionKind::Lambda), _) => {
                Some(codes::static_lambda_captures(span, &local.name))
            }
            (Some(_), _) => Some(codes::static_function_captures(span, &local.name)),
            (None, LocalKind::Parameter(_)) if local.ref_kind.is_by_ref() => Some(
                codes::ref_parameter_captured(span, &local.name)
                    .with_help("copy it to a local variable, and use that"),
            ),
            (None, LocalKind::Parameter(_)) if b.symbols.is_ref_struct(ty) => {
                Some(codes::ref_struct_parameter_captured(span, &local.name))
            }
            _ if local.ref_kind.is_by_ref() || b.symbols.is_ref_struct(ty) => {
                Some(codes::ref_local_captured(span, &local.name))
            }
            _ => None,
        };
        fault.into_iter().for_each(|fault| b.report(fault.with_related(declared, "declared here")));
    }
    b.add(ExprKind::Local(id), ty, span)
}

/// The kind of the first `static` lambda or local function between here and `outer`, or the method
/// itself.
pub(super) fn static_boundary(b: &Binder, outer: Option<FunctionId>) -> Option<FunctionKind> {
    let functions =
        std::iter::successors(Some(b.context.function), |&function| b.body[function].parent);
    let crossed =
        functions.take_while(|&function| Some(function) != outer && function != FunctionId::METHOD);
    crossed
        .map(|function| &b.body[function])
        .find(|function| function.is_static)
        .map(|function| function.kind)
}

/// A static local function may call only those that capture nothing.
pub(super) fn check_local_function_use(b: &mut Binder, method: MethodId, span: Span) {
    let Some(function) = b.body.local_function(method).map(|function| &b.body[function]) else {
        return;
    };
    if !function.is_static && !b.context.is_in_nameof {
        match static_boundary(b, function.parent) {
            Some(FunctionKind::Lambda) => {
                b.report(codes::static_lambda_captures(span, &b.symbols[method].name))
            }
            Some(_) => b.report(codes::static_function_captures(span, &b.symbols[method].name)),
            None => {}
        }
    }
}
