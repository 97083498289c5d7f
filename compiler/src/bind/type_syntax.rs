//! The types that are written inside a body.

use minics_syntax as syntax;

use super::scopes::Entry;
use super::{Binder, obsolete};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::expressions as codes;
use crate::resolve;
use crate::symbols::{Scope, Type};

pub(super) fn bind_type(b: &mut Binder, syntax: syntax::TypeSyntaxId) -> Type {
    if let syntax::TypeSyntaxKind::Name(name) = &b.tree[syntax].kind
        && let Some((_, &Entry::Local(local))) = b.scopes.find(b.context.scope, name.ident.text)
        && resolve::library_lacks(
            b.symbols,
            b.type_scope(),
            None,
            name.ident,
            name.type_arguments.len(),
        )
        .is_none()
        && resolve::lookup_simple_name(
            b.symbols,
            b.type_scope(),
            name.ident.text,
            name.type_arguments.len(),
        )
        .is_none()
        && !matches!(name.ident.text, "nint" | "nuint")
    {
        b.report(
            codes::variable_as_type(name.span, name.ident.text)
                .with_related(b.body[local].span, "declared here"),
        );
        return Type::ERROR;
    }
    let symbols = b.symbols;
    resolving(b, |scope, faults| resolve::resolve_type(symbols, scope, syntax, faults))
}

/// Runs `resolve` in the current scope, and reports the obsolete types among those that it meets.
pub(super) fn resolving<T>(
    b: &mut Binder,
    resolve: impl FnOnce(&Scope, &mut Diagnostics) -> T,
) -> T {
    let uses = &b.symbols.declarations.type_uses;
    let earlier = uses.borrow().len();
    let result = resolve(&b.type_scopes[b.context.type_scope], &mut b.diagnostics);
    for used in uses.borrow_mut().drain(earlier..) {
        obsolete::check_type(b, used.ty, used.span);
    }
    result
}

/// Whether the syntax, which means `ty`, is a reference type with a `?`.
pub(super) fn is_annotated(b: &Binder, syntax: syntax::TypeSyntaxId, ty: Type) -> bool {
    matches!(b.tree[syntax].kind, syntax::TypeSyntaxKind::Nullable(_))
        && b.symbols.is_reference_type(ty)
        && !ty.is_error()
}

pub(super) fn bind_type_or_void(b: &mut Binder, syntax: syntax::TypeSyntaxId) -> Type {
    let symbols = b.symbols;
    resolving(b, |scope, faults| resolve::resolve_type_or_void(symbols, scope, syntax, faults))
}

/// `None` for `var`.
pub(super) fn bind_type_or_var(b: &mut Binder, syntax: syntax::TypeSyntaxId) -> Option<Type> {
    (!resolve::is_var(b.symbols, b.type_scope(), syntax)).then(|| bind_type(b, syntax))
}
