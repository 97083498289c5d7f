//! `typeof`, `sizeof` and `nameof`: expressions about the program itself.

use minics_syntax::{self as syntax, Span};

use super::binder::Context;
use super::names::{self, Meaning};
use super::{Binder, bind_type, expressions, type_syntax};
use crate::bound::{Expr, ExprId, ExprKind, Unconverted};
use crate::diagnostics::codes::expressions as codes;
use crate::resolve;
use crate::symbols::{Constant, Special, Type};

pub(super) fn bind_typeof(b: &mut Binder, written: syntax::TypeSyntaxId, span: Span) -> ExprId {
    let is_void = matches!(
        b.tree[written].kind,
        syntax::TypeSyntaxKind::Predefined(syntax::PredefinedType::Void)
    );
    let ty = if is_void { Type::VOID } else { bind_type(b, written) };
    match b.symbols.definition(ty) {
        _ if b.symbols.contains_error(ty) => b.error(span, &[]),
        _ if type_syntax::is_annotated(b, written, ty) => {
            b.fail(codes::typeof_annotated_type(span), &[])
        }
        Some(def) if resolve::is_unbound(b.symbols, written) => {
            b.add(ExprKind::TypeOf(b.symbols.named(def, &[])), Type::TYPE, span)
        }
        _ => b.add(ExprKind::TypeOf(ty), Type::TYPE, span),
    }
}

pub(super) fn bind_sizeof(b: &mut Binder, written: syntax::TypeSyntaxId, span: Span) -> ExprId {
    use Special as S;
    let ty = bind_type(b, written);
    let size = match b.symbols.enum_underlying(ty).unwrap_or(ty).special() {
        S::Boolean | S::SByte | S::Byte => 1,
        S::Char | S::Int16 | S::UInt16 => 2,
        S::Int32 | S::UInt32 | S::Single => 4,
        S::Int64 | S::UInt64 | S::Double => 8,
        S::Decimal => 16,
        _ if ty.is_error() => return b.error(span, &[]),
        _ => return b.fail(codes::size_not_predefined(span, b.symbols.display(ty)), &[]),
    };
    b.literal(Constant::Int32(size), span)
}

/// The operand, if this invocation is the `nameof` operator.
pub(super) fn nameof_operand(
    b: &Binder,
    target: syntax::ExprId,
    arguments: &[syntax::Argument],
) -> Option<syntax::ExprId> {
    let (syntax::ExprKind::Name(name), [argument]) = (&b.tree[target].kind, arguments) else {
        return None;
    };
    (name.ident.is_keyword("nameof") && !names::is_declared(b, "nameof")).then_some(argument.value)
}

pub(super) fn bind_nameof(b: &mut Binder, operand: syntax::ExprId, span: Span) -> ExprId {
    let tree = b.tree;
    let meaning = b.in_context(Context { is_in_nameof: true, ..b.context }, |b| {
        expressions::bind_meaning(b, operand, false)
    });
    let value = match meaning {
        Meaning::Value(value)
            if matches!(b[value].kind, ExprKind::Unconverted(Unconverted::MethodGroup(_))) =>
        {
            None
        }
        Meaning::Value(value) => Some(value),
        Meaning::Type(_) | Meaning::Namespace(_) => None,
    };
    let mut root = operand;
    while let syntax::ExprKind::Member { target, .. } = tree[root].kind {
        root = target;
    }
    let is_named = matches!(
        tree[root].kind,
        syntax::ExprKind::Name(_)
            | syntax::ExprKind::Type(_)
            | syntax::ExprKind::This
            | syntax::ExprKind::Base
    );
    if root != operand && !is_named {
        return b.fail(codes::nameof_of_computed_value(tree[root].span), &[]);
    }
    let name = match &tree[operand].kind {
        syntax::ExprKind::Name(name) | syntax::ExprKind::Member { name, .. } => name,
        syntax::ExprKind::Type(ty)
            if let syntax::TypeSyntaxKind::AliasQualified { name, .. } = &tree[*ty].kind =>
        {
            name
        }
        _ if value.is_some_and(|value| b.is_error(value)) => return b.error(span, &[]),
        _ => return b.fail(codes::has_no_name(tree[operand].span), &[]),
    };
    let constant = Some(Constant::string(name.ident.text));
    b.body.add_expr(Expr { kind: ExprKind::NameOf(value), ty: Type::STRING, span, constant })
}
