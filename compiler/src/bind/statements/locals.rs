//! Declarations of local variables and constants.

use minics_syntax::{self as syntax, Declarator, LocalDeclaration, Span};

use crate::bind::{Binder, bind_initializer, bind_type_or_var};
use crate::bound::{ExprId, ExprKind, LocalId, LocalKind, StmtId, StmtKind};
use crate::diagnostics::codes::{expressions, statements as faults};
use crate::symbols::{Flags, RefKind, Type};

pub(super) fn bind_declaration<'a>(
    b: &mut Binder<'a>,
    declaration: &LocalDeclaration<'a>,
    span: Span,
    bound: &mut Vec<StmtId>,
) {
    let is_constant = declaration.kind == syntax::LocalKind::Const;
    let ty = declared_type(b, declaration);
    for declarator in &declaration.declarators {
        let (local, value) = match is_constant {
            true => declare_constant(b, declarator, ty, b.tree[declaration.ty].span),
            false => declare_variable(b, declaration, declarator, ty, LocalKind::Variable),
        };
        let span = if declaration.declarators.len() == 1 { span } else { declarator.span };
        bound.push(b.add_stmt(StmtKind::Local { local, value }, span));
    }
}

/// `None` for `var`.
pub(super) fn declared_type(b: &mut Binder, declaration: &LocalDeclaration) -> Option<Type> {
    let (ty, span) = (bind_type_or_var(b, declaration.ty), b.tree[declaration.ty].span);
    let whole = declaration.declarators.last().map_or(span, |last| span.to(last.span));
    match ty {
        None if declaration.kind == syntax::LocalKind::Const => {
            b.report(faults::var_constant(whole))
        }
        None if declaration.declarators.len() > 1 => b.report(faults::var_with_many(whole)),
        Some(ty) if b.symbols.type_flags(ty).contains(Flags::STATIC) => {
            b.report(faults::static_class_variable(span, b.symbols.display(ty)))
        }
        _ => {}
    }
    ty
}

pub(super) fn local_ref_kind(written: syntax::RefKind) -> RefKind {
    match written {
        syntax::RefKind::None => RefKind::None,
        syntax::RefKind::RefReadonly => RefKind::RefReadonly,
        _ => RefKind::Ref,
    }
}

pub(super) fn declare_variable<'a>(
    b: &mut Binder<'a>,
    declaration: &LocalDeclaration<'a>,
    declarator: &Declarator<'a>,
    ty: Option<Type>,
    kind: LocalKind,
) -> (LocalId, Option<ExprId>) {
    let (name, ref_kind) = (declarator.name, local_ref_kind(declaration.ref_kind));
    let local = b.declare_local(name, ty.unwrap_or(Type::NULL), kind);
    (b.body[local].ref_kind, b.body[local].is_scoped) = (ref_kind, declaration.scoped);
    let value = declarator.initializer.map(|value| {
        bind_initializer(b, value, ty.unwrap_or(Type::NULL), ref_kind, declarator.span)
    });
    match (value, ty) {
        (None, None) if !name.is_missing() => b.report(
            faults::var_without_value(name.span).with_help("write its type, or give it a value"),
        ),
        (None, Some(_)) if ref_kind.is_by_ref() => b.report(faults::ref_without_value(name.span)),
        _ => {}
    }
    b.body[local].ty =
        ty.or(value.and_then(|value| b[value].natural_type())).unwrap_or(Type::ERROR);
    if ty.is_none() && b.symbols.type_flags(b.body[local].ty).contains(Flags::STATIC) {
        b.report(faults::static_class_variable(
            b.tree[declaration.ty].span,
            b.symbols.display(b.body[local].ty),
        ));
    }
    if declaration.scoped
        && !ref_kind.is_by_ref()
        && !b.symbols.is_ref_struct(b.body[local].ty)
        && !b.body[local].ty.is_error()
    {
        b.report(faults::scoped_without_reference(b.tree[declaration.ty].span));
    }
    (local, value)
}

fn declare_constant<'a>(
    b: &mut Binder<'a>,
    declarator: &Declarator<'a>,
    ty: Option<Type>,
    type_span: Span,
) -> (LocalId, Option<ExprId>) {
    let (name, ty, symbols) = (declarator.name, ty.unwrap_or(Type::ERROR), b.symbols);
    let value = declarator
        .initializer
        .map(|value| bind_initializer(b, value, ty, RefKind::None, declarator.span));
    let is_primitive =
        ty.is_numeric() || ty == Type::BOOLEAN || ty == Type::STRING || symbols.is_enum(ty);
    let constant = value.and_then(|value| b[value].constant.clone());
    match value {
        _ if ty.is_error() => {}
        _ if !is_primitive && !symbols.is_reference_type(ty) => {
            b.report(faults::cannot_be_constant(type_span, symbols.display(ty)))
        }
        None => b.report(faults::constant_without_value(name.span, name.text)),
        Some(value) if constant.is_some() || b.is_error(value) => {}
        Some(value)
            if !is_primitive
                && matches!(b[value].kind, ExprKind::Convert { operand, .. } if b[operand].constant.is_some()) =>
        {
            b.report(expressions::reference_constant_not_null(
                b[value].span,
                name.text,
                symbols.display(ty),
            ));
        }
        Some(value) => b.report(
            faults::not_constant(b[value].span, name.text)
                .with_help("drop `const` to compute it when the program runs"),
        ),
    }
    (b.declare_local(name, ty, LocalKind::Constant(constant)), value)
}
