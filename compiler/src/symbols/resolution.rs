//! What has been worked out so far about the names in source. Base lists and using directives can
//! depend on each other in any order, so each is resolved when it is first needed.

use std::cell::{Cell, RefCell};

use minics_syntax::Span;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{NamespaceId, Symbols, Type, TypeDefId, TypeParameterId};
use crate::diagnostics::Diagnostics;

/// A base list as written, each type with its span. It may lead round in a circle.
#[derive(Clone, Debug, Default)]
pub(crate) struct DeclaredBases {
    pub class: Option<(Type, Span)>,
    pub interfaces: Vec<(Type, Span)>,
    /// A type in the list is in error, so inherited members may be missing.
    pub has_error: bool,
    /// Unset while the list is being resolved: a name in it may be looked up through the type
    /// itself.
    pub is_resolved: bool,
}

pub(crate) struct Resolution {
    /// Sets the `bases` of a source type.
    pub(super) resolve_bases: fn(&Symbols, TypeDefId),
    pub declared_bases: RefCell<FxHashMap<TypeDefId, DeclaredBases>>,
    /// Type parameters for which `T?` is `Nullable<T>`, known before their constraints are
    /// resolved.
    pub value_type_parameters: RefCell<FxHashSet<TypeParameterId>>,
    pub extension_classes: RefCell<FxHashMap<NamespaceId, Vec<TypeDefId>>>,
    /// The faults in the usings and base lists resolved so far.
    pub diagnostics: RefCell<Diagnostics>,
    /// Every base list and constraint is known, so type arguments can be checked as they are
    /// resolved.
    pub is_complete: Cell<bool>,
    /// How many times the whole library has been searched for a suggestion.
    pub searches: Cell<u32>,
}

impl Resolution {
    pub fn new(resolve_bases: fn(&Symbols, TypeDefId)) -> Self {
        Resolution {
            resolve_bases,
            declared_bases: RefCell::default(),
            value_type_parameters: RefCell::default(),
            extension_classes: RefCell::default(),
            diagnostics: RefCell::default(),
            is_complete: Cell::new(false),
            searches: Cell::new(0),
        }
    }
}
