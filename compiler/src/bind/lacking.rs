//! Refuses the uses of what .NET has, and the referenced library lacks.

use minics_syntax::{Ident, Span};

use super::Binder;
use super::lookup::searched_types;
use crate::diagnostics::Diagnostic;
use crate::diagnostics::codes::unsupported;
use crate::resolve;
use crate::symbols::{Flags, Member, MemberRef, Type};

/// Reports a member that has been chosen, if the library lacks it. A lambda that is only being
/// tried may use one, or the lack would steer overload resolution.
pub(super) fn check_member(b: &mut Binder, member: MemberRef, span: Span) {
    let symbols = b.symbols;
    if !symbols.is_lacked(member.def) || b.is_speculating || b.context.is_in_nameof {
        return;
    }
    // A value of a lacked type comes from a lacked member, or goes to one, and that is reported.
    let header = symbols.header(member.def);
    let follows_from_another =
        header.owner.is_some_and(|owner| symbols.is_lacked(Member::Type(owner)));
    if !follows_from_another || header.flags.contains(Flags::EXTENSION) {
        b.report(resolve::lacked_member(symbols, member, span));
    }
}

/// Reports a test or a cast of a `from` for an interface that it has only on .NET, and says whether
/// it did.
pub(super) fn check_interface(b: &mut Binder, from: Type, interface: Type, span: Span) -> bool {
    let Some(lacked) = resolve::lacked_interface(b.symbols, from, interface, span) else {
        return false;
    };
    b.report(lacked);
    true
}

/// The error for a name that lookup did not find, though .NET has it: a nested type, a member that
/// takes a pointer, or one of a delegate's asynchronous pair.
pub(super) fn library_lacks(b: &Binder, ty: Type, name: Ident) -> Option<Diagnostic> {
    let symbols = b.symbols;
    let is_lacked = searched_types(symbols, ty)
        .any(|owner| resolve::library_lacks_name(symbols, owner, name.text))
        || symbols.is_delegate(ty) && matches!(name.text, "BeginInvoke" | "EndInvoke");
    is_lacked.then(|| {
        unsupported(
            name.span,
            format_args!("`{}.{}`, which its library lacks", symbols.display(ty), name.text),
        )
    })
}
