//! Two interfaces of one generic type must differ whatever its type arguments are
//! (C# standard, "Uniqueness of implemented interfaces").

use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::symbols::{Substitution, Symbols, Type, TypeDefId, TypeKind};

pub(super) fn check(symbols: &Symbols, def: TypeDefId, diagnostics: &mut Diagnostics) {
    if symbols[def].type_parameters.is_empty() {
        return;
    }
    let mut interfaces: Vec<Type> = Vec::new();
    for &listed in &symbols.bases(def).interfaces {
        for interface in
            std::iter::once(listed).chain(symbols.all_interfaces(listed).iter().copied())
        {
            if interfaces.contains(&interface) || symbols.contains_error(interface) {
                continue;
            }
            if let Some(&other) =
                interfaces.iter().find(|&&other| may_unify(symbols, other, interface))
            {
                let (first, second) = (symbols.display(other), symbols.display(interface));
                diagnostics.push(codes::interfaces_may_unify(
                    symbols[def].span,
                    symbols.display_def(def),
                    first,
                    second,
                ));
            }
            interfaces.push(interface);
        }
    }
}

fn may_unify(symbols: &Symbols, a: Type, b: Type) -> bool {
    let mut pending = vec![(a, b)];
    while let Some((a, b)) = pending.pop() {
        match (symbols.kind(a), symbols.kind(b)) {
            _ if a == b => {}
            (TypeKind::Parameter(parameter), _) if !symbols.any_part(b, &mut |part| part == a) => {
                let binding = Substitution::new(&[parameter], &[b]);
                for pair in &mut pending {
                    *pair = (binding.apply(symbols, pair.0), binding.apply(symbols, pair.1));
                }
            }
            (TypeKind::Parameter(_), _) => return false,
            (_, TypeKind::Parameter(_)) => pending.push((b, a)),
            (
                TypeKind::Array { element, rank },
                TypeKind::Array { element: other, rank: other_rank },
            ) if rank == other_rank => {
                pending.push((element, other));
            }
            (
                TypeKind::Named { def, arguments },
                TypeKind::Named { def: other, arguments: others },
            ) if def == other => {
                pending.extend(arguments.iter().copied().zip(others.iter().copied()));
            }
            _ => return false,
        }
    }
    true
}
