//! The types that are written inside a body.

use minics_syntax as syntax;

use super::scopes::Entry;
use super::{Binder, obsolete};
use crate::diagnostics::codes::expressions as codes;
use crate::resolve;
use crate::symbols::Type;

pub(super) fn bind_type(b: &mut Binder, syntax: syntax::TypeSyntaxId) -> Type {
    if let syntax::TypeSyntaxKind::Name(name) = &b.tree[syntax].kind
        && let Some((_, &Entry::Local(local))) = b.scopes.find(b.context.scope, name.ident.text)
        && resolve::library_lacks(b.symbols, b.type_scope(), None, name.ident, name.type_arguments.len()).is_none()
        && resolve::lookup_simple_name(b.symbols, b.type_scope(), name.ident.text, name.type_arguments.len()).is_none()
        && !matches!(name.ident.text, "nint" | "nuint")
    {
        b.report(codes::variable_as_type(name.span, name.ident.text).with_related(b.body[local].span, "declared here"));
        return Type::ERROR;
    }
    let ty = resolve::resolve_type(b.symbols, &b.type_scopes[b.context.type_scope], syntax, &mut b.diagnostics);
    obsolete::check_type(b, ty, b.tree[syntax].span);
    ty
}

/// Whether the syntax, which means `ty`, is a reference type with a `?`.
pub(super) fn is_annotated(b: &Binder, syntax: syntax::TypeSyntaxId, ty: Type) -> bool {
    matches!(b.tree[syntax].kind, syntax::TypeSyntaxKind::Nullable(_))
        && b.symbols.is_reference_type(ty)
        && !ty.is_error()
}

pub(super) fn bind_type_or_void(b: &mut Binder, syntax: syntax::TypeSyntaxId) -> Type {
    resolve::resolve_type_or_void(b.symbols, &b.type_scopes[b.context.type_scope], syntax, &mut b.diagnostics)
}

/// `None` for `var`.
pub(super) fn bind_type_or_var(b: &mut Binder, syntax: syntax::TypeSyntaxId) -> Option<Type> {
    (!resolve::is_var(b.symbols, b.type_scope(), syntax)).then(|| bind_type(b, syntax))
}
