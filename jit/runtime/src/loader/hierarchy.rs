//! Facts about the class hierarchy that no later loading can change.
//!
//! They come from every definition in the program and in every library that it can reach. The class
//! library cannot derive from those, so it is never walked, and nothing is claimed about its own
//! types.

use minics_il::TypeDefId;
use rustc_hash::FxHashMap;

use super::{Loader, Method, Module, Type};

pub struct Hierarchy {
    /// For each definition: the definitions that derive from it or implement it, at any distance.
    subtypes: FxHashMap<(Module, TypeDefId), Vec<Type>>,
}

impl Hierarchy {
    fn survey(loader: &Loader) -> Hierarchy {
        let mut subtypes: FxHashMap<_, Vec<Type>> = FxHashMap::default();
        for module in loader.modules() {
            for ty in module.type_definitions() {
                let own = ty.and_bases().take_while(|ty| !ty.module().is_core());
                let supertypes =
                    own.flat_map(|ty| ty.declared_interfaces().iter().copied().chain(ty.base()));
                for definition in
                    supertypes.filter(|ty| !ty.module().is_core()).filter_map(Type::definition)
                {
                    subtypes.entry(definition).or_default().push(ty);
                }
            }
        }
        Hierarchy { subtypes }
    }
}

fn subtypes(ty: Type) -> Option<&'static [Type]> {
    let definition = ty.definition().filter(|(module, _)| !module.is_core())?;
    let hierarchy = ty.loader().hierarchy.get_or(|| Hierarchy::survey(ty.loader()));
    Some(hierarchy.subtypes.get(&definition).map_or(&[], Vec::as_slice))
}

pub fn is_leaf(ty: Type) -> bool {
    subtypes(ty).is_some_and(<[Type]>::is_empty)
}

pub fn sole_implementation(method: Method) -> Option<Method> {
    let owner = method.owner();
    let subtypes = subtypes(owner)?;
    // What a generic subtype does with a generic owner depends on arguments that are not known
    // here.
    if !owner.arguments().is_empty() && subtypes.iter().any(|ty| ty.is_open()) {
        return None;
    }
    let receivers = subtypes
        .iter()
        .chain([&owner])
        .filter(|ty| !ty.is_abstract() && ty.is_assignable_to(owner));
    let mut targets = receivers.map(|ty| ty.resolve_virtual(method).ok());
    let sole = targets.next()??;
    let is_usable = !sole.owner().is_open() && !sole.owner().is_value_type();
    (is_usable && targets.all(|target| target == Some(sole))).then_some(sole)
}
