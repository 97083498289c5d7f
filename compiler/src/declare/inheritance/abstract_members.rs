//! The abstract members that a class must override.

use super::comparison::{has_error, is_accessor, methods_of, outline};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::symbols::{Flags, Member, MemberRef, MethodRef, Symbols, Type, TypeDefId, TypeDefKind};

pub(super) fn check(symbols: &Symbols, def: TypeDefId, diagnostics: &mut Diagnostics) {
    let class = &symbols[def];
    if class.kind != TypeDefKind::Class || class.flags.contains(Flags::ABSTRACT) {
        return;
    }
    // A base class that is not abstract has been through this check itself.
    let mut chain = vec![symbols.instance_type(def)];
    chain.extend(
        symbols
            .base_classes(chain[0])
            .skip(1)
            .take_while(|&base| symbols.type_flags(base).contains(Flags::ABSTRACT)),
    );
    for (depth, &owner) in chain.iter().enumerate().skip(1) {
        let members =
            symbols.definition(owner).map(|base| symbols.members(base)).unwrap_or_default();
        for member in members.into_iter().filter(|&m| {
            symbols.header(m).flags.contains(Flags::ABSTRACT) && !is_accessor(symbols, m)
        }) {
            let (header, member) = (symbols.header(member), MemberRef { owner, def: member });
            let methods = methods_of(symbols, member)
                .into_iter()
                .flatten()
                .filter(|_| !has_error(symbols, member));
            for method in methods.filter(|&method| !is_overridden(symbols, method, &chain[..depth]))
            {
                let error = codes::abstract_member_not_overridden(
                    class.span,
                    symbols.display_def(def),
                    symbols.display_method(method),
                );
                let help =
                    format!("add `{} override {}`", header.accessibility, outline(symbols, member));
                diagnostics.push(error.with_related(header.span, "declared here").with_help(help));
            }
        }
    }
}

fn is_overridden(symbols: &Symbols, method: MethodRef, derived: &[Type]) -> bool {
    let name = &symbols[method.def].name;
    let members = derived.iter().flat_map(|&class| symbols.members_like(class, name, Some(method)));
    members.filter_map(MemberRef::as_method).any(|candidate| {
        symbols.overridden_method(candidate).is_some_and(|overridden| overridden.def == method.def)
            || has_error(
                symbols,
                MemberRef { owner: candidate.owner, def: Member::Method(candidate.def) },
            )
    })
}
