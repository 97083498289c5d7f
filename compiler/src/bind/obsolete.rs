//! Uses of the program's own types and members that are marked `[Obsolete]`.

use minics_syntax::Span;

use super::Binder;
use crate::bound::FunctionId;
use crate::diagnostics::codes::expressions as codes;
use crate::symbols::{Attribute, Constant, Member, MemberRef, Origin, Symbol, Symbols, Type};

fn attribute(symbols: &Symbols, symbol: Symbol) -> Option<Attribute> {
    (symbols.origin(symbol) == Origin::Source)
        .then(|| symbols.find_attributes(symbol, "System", "ObsoleteAttribute").pop())?
}

pub(super) fn check_type(b: &mut Binder, ty: Type, span: Span) {
    if let Some(def) = b.symbols.definition(ty) {
        check(b, MemberRef { owner: ty, def: Member::Type(def) }, span);
    }
}

pub(super) fn check(b: &mut Binder, member: MemberRef, span: Span) {
    let symbols = b.symbols;
    let Some(found) = attribute(symbols, member.def.into()) else { return };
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
