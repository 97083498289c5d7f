//! `receiver?.member` and `receiver?[index]` (C# standard, "Null conditional member access").

use minics_syntax::{self as syntax, Span};

use super::binder::Context;
use super::{Binder, bind_operand, missing, to_natural_type};
use crate::bound::{Conversion, ExprId, ExprKind, Unconverted};
use crate::diagnostics::codes::expressions as codes;
use crate::symbols::Type;

pub(super) fn bind(
    b: &mut Binder,
    target: syntax::ExprId,
    access: syntax::ExprId,
    span: Span,
) -> ExprId {
    let symbols = b.symbols;
    let receiver = bind_operand(b, target);
    let mut receiver = match b[receiver].kind {
        ExprKind::Unconverted(Unconverted::MethodGroup(_)) => {
            missing::has_no_members(b, receiver, span)
        }
        _ => to_natural_type(b, receiver),
    };
    let ty = b[receiver].ty;
    if ty == Type::NULL
        || ty == Type::VOID
        || symbols.is_value_type(ty) && symbols.nullable_underlying(ty).is_none()
    {
        let operator =
            Span { start: b.tree[target].span.end, end: b.tree[target].span.end + 1, ..span };
        let diagnostic = codes::operator_not_defined(operator, "?", b.describe(receiver));
        receiver = b.fail(diagnostic.with_note("it cannot be null"), &[receiver]);
    }
    let placeholder =
        b.body.add_placeholder(symbols.nullable_underlying(ty).unwrap_or(b[receiver].ty));
    let mut access = b
        .in_context(Context { conditional_receiver: Some(placeholder), ..b.context }, |b| {
            bind_operand(b, access)
        });
    if matches!(b[access].kind, ExprKind::Unconverted(Unconverted::MethodGroup(_))) {
        return b.fail(codes::cannot_be_nullable(b[access].span, "method group"), &[receiver]);
    }
    access = to_natural_type(b, access);
    let result = match b[access].ty {
        _ if b.is_error(access) || b.is_error(receiver) => {
            return b.error(span, &[receiver, access]);
        }
        result
            if symbols.is_reference_type(result)
                || symbols.nullable_underlying(result).is_some() =>
        {
            result
        }
        result if symbols.is_value_type(result) && !symbols.is_ref_struct(result) => {
            access = b.step(access, Conversion::Wrap, symbols.nullable(result));
            b[access].ty
        }
        // What has no nullable form can still be a statement.
        _ => Type::VOID,
    };
    b.add(ExprKind::ConditionalAccess { receiver, placeholder, access }, result, span)
}

pub(super) fn receiver(b: &mut Binder, span: Span) -> ExprId {
    match b.context.conditional_receiver {
        Some(placeholder) => b.add(ExprKind::Placeholder(placeholder), b.body[placeholder], span),
        None => b.error(span, &[]),
    }
}
