//! Uses of types and members that are marked `[Obsolete]`.

use minics_syntax::Span;

use super::Binder;
use crate::bound::FunctionId;
use crate::diagnostics::codes::expressions as codes;
use crate::symbols::{Attribute, Constant, Member, MemberRef, Symbol, Symbols, Type};

fn attribute(symbols: &Symbols, symbol: Symbol) -> Option<Attribute> {
    symbols.find_attributes(symbol, "System", "ObsoleteAttribute").pop()
}

pub(super) fn check_type(b: &mut Binder, ty: Type, span: Span) {
    if let Some(def) = b.symbols.definition(ty) {
        check(b, MemberRef { owner: ty, def: Member::Type(def) }, span);
    }
}

pub(super) fn check(b: &mut Binder, member: MemberRef, span: Span) {
    let symbols = b.symbols;
    let Some(found) = attribute(symbols, member.def.into()) else { return };
    // Roslyn marks a ref struct, or the constructor of a type with required members, to stop older compilers.
    let gate =
        symbols.has_attribute(member.def.into(), "System.Runtime.CompilerServices", "CompilerFeatureRequiredAttribute");
    if gate
        || matches!(member.def, Member::Type(def) if symbols[def].span.is_none() && symbols.is_ref_struct(member.owner))
    {
        return;
    }
    let method = b.body[FunctionId::METHOD].method;
    let associated = method.and_then(|method| symbols[method].associated.get()).map(|&member| Symbol::from(member));
    let mut around =
        symbols.enclosing_types(b.owner).map(Symbol::Type).chain(method.map(Symbol::Method)).chain(associated);
    if b.context.is_in_nameof || around.any(|symbol| attribute(symbols, symbol).is_some()) {
        return;
    }
    let argument = |index: usize| found.arguments.get(index)?.as_constant();
    let shown = symbols.display_member(member);
    b.report(match (argument(0).and_then(Constant::as_text), argument(1).and_then(Constant::as_bool)) {
        (Some(message), Some(true)) => codes::obsolete_error(span, shown, message),
        (Some(message), _) => codes::obsolete_with_message(span, shown, message),
        (None, _) => codes::obsolete(span, shown),
    });
}
