//! Explicit interface implementations.

use super::comparison::{
    as_declared, has_error, has_same_signature, inherit_constraints, lacked_counterpart,
    methods_of, outline, result_of,
};
use crate::declare::declarer::ExplicitName;
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::resolve::{lacked_interface, lacked_member};
use crate::symbols::{Flags, INDEXER, Member, MemberRef, Symbols};

pub(super) fn link(
    symbols: &Symbols,
    member: Member,
    name: &ExplicitName,
    diagnostics: &mut Diagnostics,
) {
    let Some(own) = as_declared(symbols, member) else { return };
    let (header, interface) = (symbols.header(member), name.interface);
    if symbols.contains_error(interface) {
        return;
    } else if !symbols.is_interface(interface) {
        return diagnostics
            .push(codes::explicit_name_not_an_interface(name.span, symbols.display(interface)));
    }
    if !header.owner.is_some_and(|owner| symbols.listed_interfaces(owner).contains(&interface)) {
        if let Some(lacked) = lacked_interface(symbols, own.owner, interface, name.span) {
            return diagnostics.push(lacked);
        }
        return diagnostics.push(codes::explicit_interface_not_listed(
            name.span,
            symbols.display(own.owner),
            symbols.display(interface),
        ));
    }

    let simple_name = if symbols.is_indexer(member) {
        INDEXER
    } else {
        header.name.rsplit('.').next().unwrap_or_default()
    };
    let is_alike = |other: &MemberRef| {
        let flags = symbols.header(other.def).flags;
        flags.intersects(Flags::DISPATCHED)
            && flags & Flags::STATIC == header.flags & Flags::STATIC
            && has_same_signature(symbols, own, *other)
    };
    let candidates: Vec<MemberRef> = symbols
        .members_like(interface, simple_name, own.as_method())
        .into_iter()
        .filter(is_alike)
        .collect();
    let is_exact =
        |other: &&MemberRef| result_of(symbols, own, member) == result_of(symbols, **other, member);
    let Some(&target) = candidates.iter().find(is_exact) else {
        if let (false, Some(&other)) = (has_error(symbols, own), candidates.first()) {
            let report = if own.as_method().is_some() {
                codes::explicit_changes_result
            } else {
                codes::explicit_changes_type
            };
            diagnostics.push(report(
                header.span,
                symbols.display_member(other),
                symbols.display(result_of(symbols, other, member).0),
            ));
        } else if let Some(lacked) = lacked_counterpart(symbols, own, interface, simple_name) {
            diagnostics.push(lacked_member(symbols, lacked, header.span));
        } else if !has_error(symbols, own) {
            let mut error = codes::explicit_member_not_found(
                header.span,
                symbols.display(interface),
                simple_name,
            );
            for other in symbols.members_named(interface, simple_name) {
                error = error.with_note(format!("the interface has `{}`", outline(symbols, other)));
            }
            diagnostics.push(error);
        }
        return;
    };
    for pair in methods_of(symbols, own).into_iter().zip(methods_of(symbols, target)) {
        match pair {
            (Some(method), Some(implemented)) => {
                let def = &symbols[method.def];
                if def.flags & Flags::INIT != symbols[implemented.def].flags & Flags::INIT {
                    diagnostics.push(codes::explicit_changes_init(
                        def.span,
                        symbols.display_method(implemented),
                    ));
                }

                if symbols.has_params(def) && !symbols.has_params(&symbols[implemented.def]) {
                    diagnostics.push(codes::explicit_adds_params(
                        def.span,
                        symbols.display_method(implemented),
                    ));
                }
                inherit_constraints(symbols, method.def, implemented);
                def.implements.borrow_mut().push(implemented);
                def.implements_interface.set(!def.is_static());
            }
            (Some(extra), None) => diagnostics.push(codes::explicit_accessor_extra(
                symbols[extra.def].span,
                symbols.display_member(target),
            )),
            (None, Some(missing)) => diagnostics.push(codes::explicit_accessor_missing(
                header.span,
                symbols.display_method(missing),
            )),
            (None, None) => {}
        }
    }
}
