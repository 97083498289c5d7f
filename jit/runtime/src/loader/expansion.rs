//! Generic definitions whose supertypes expand without end, as in `class B<T> : A<B<B<T>>>`
//! (ECMA-335 II.9.2).
//!
//! A type parameter *flows* to each parameter in whose place it appears among its definition's
//! supertypes, and grows on the way if it is only a part of the argument there. The expansion is
//! endless just when a parameter can flow back to itself and have grown.

use indexmap::IndexSet;

use super::Type;

/// A definition over its own parameters, and the position of one of them.
type Parameter = (Type, usize);

pub fn is_endless(ty: Type) -> bool {
    let Ok(definition) = ty.with_arguments(&[]) else { return false };
    (0..definition.arguments().len()).any(|position| {
        let start = (definition, position);
        let mut reached = IndexSet::from([(start, false)]);
        let mut next = 0;
        while let Some(&(parameter, has_grown)) = reached.get_index(next) {
            next += 1;
            reached.extend(
                flows(parameter).into_iter().map(|(target, grows)| (target, has_grown || grows)),
            );
        }
        reached.contains(&(start, true))
    })
}

/// Where a parameter flows, and whether it grows. The class library's definitions never lead back
/// to a program's.
fn flows((definition, position): Parameter) -> Vec<(Parameter, bool)> {
    let parameter = definition.arguments()[position];
    let mut pending: Vec<Type> =
        definition.base().into_iter().chain(definition.listed_interfaces()).collect();
    let mut found = Vec::new();
    while let Some(ty) = pending.pop() {
        pending.extend(ty.arguments().iter().chain(&ty.element()));
        let Some(target) = ty.with_arguments(&[]).ok().filter(|target| !target.module().is_core())
        else {
            continue;
        };
        for (position, &argument) in ty.arguments().iter().enumerate() {
            if mentions(argument, parameter) {
                found.push(((target, position), argument != parameter));
            }
        }
    }
    found
}

fn mentions(ty: Type, parameter: Type) -> bool {
    ty == parameter
        || ty.arguments().iter().chain(&ty.element()).any(|&inner| mentions(inner, parameter))
}
