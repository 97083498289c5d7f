//! Custom attributes.

use std::cell::RefCell;

use elsa::FrozenMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Constant, MethodRef, Origin, Symbol, Symbols, Type};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AttributeValue {
    /// `ty` is the value's own type, which matters for an enum, and for anything passed as
    /// `object`.
    Constant {
        ty: Type,
        value: Constant,
    },
    /// `typeof(T)`.
    Type(Type),
    Array {
        element: Type,
        items: Vec<AttributeValue>,
    },
}

impl AttributeValue {
    pub fn as_constant(&self) -> Option<&Constant> {
        match self {
            AttributeValue::Constant { value, .. } => Some(value),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedArgument {
    pub name: String,
    /// A field rather than a property.
    pub is_field: bool,
    /// The declared type of that field or property.
    pub ty: Type,
    pub value: AttributeValue,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attribute {
    /// Its `owner` is the attribute's class.
    pub constructor: MethodRef,
    /// One for each of the constructor's parameters.
    pub arguments: Vec<AttributeValue>,
    pub named: Vec<NamedArgument>,
}

#[derive(Default)]
pub(super) struct Attributes {
    written: FrozenMap<Symbol, Box<[Attribute]>, FxBuildHasher>,
    /// What imported symbols turned out not to have. Each use of one asks whether it is obsolete.
    absent: RefCell<FxHashSet<(Symbol, &'static str, &'static str)>>,
}

impl Attributes {
    pub fn written_on(&self, symbol: Symbol) -> &[Attribute] {
        self.written.get(&symbol).unwrap_or_default()
    }
}

impl Symbols<'_> {
    /// Records the attributes written on a source symbol. Only the first call for a symbol counts.
    pub fn set_attributes(&self, symbol: Symbol, attributes: Vec<Attribute>) {
        self.attributes.written.insert(symbol, attributes.into());
    }

    /// What `set_attributes` recorded. Those that modifiers imply (`ParamArray`, `Extension`...)
    /// are not here.
    pub fn attributes(&self, symbol: Symbol) -> &[Attribute] {
        self.attributes.written_on(symbol)
    }

    /// The attributes of one class on a source or imported symbol: `("System", "FlagsAttribute")`.
    pub fn find_attributes(
        &self,
        symbol: Symbol,
        namespace: &'static str,
        name: &'static str,
    ) -> Vec<Attribute> {
        if matches!(self.origin(symbol), Origin::Imported { .. }) {
            if self.attributes.absent.borrow().contains(&(symbol, namespace, name)) {
                return Vec::new();
            }
            let found = self.importer.metadata.find_attributes(self, symbol, namespace, name);
            self.attributes
                .absent
                .borrow_mut()
                .extend(found.is_empty().then_some((symbol, namespace, name)));
            return found;
        }
        let is_wanted = |attribute: &&Attribute| {
            self.is_def(self[attribute.constructor.def].owner, namespace, name)
        };
        self.attributes(symbol).iter().filter(is_wanted).cloned().collect()
    }

    pub fn has_attribute(
        &self,
        symbol: Symbol,
        namespace: &'static str,
        name: &'static str,
    ) -> bool {
        !self.find_attributes(symbol, namespace, name).is_empty()
    }

    pub fn is_unscoped(&self, symbol: Symbol) -> bool {
        self.has_attribute(symbol, "System.Diagnostics.CodeAnalysis", "UnscopedRefAttribute")
    }

    pub fn origin(&self, symbol: Symbol) -> Origin {
        match symbol {
            Symbol::Assembly => Origin::Source,
            Symbol::Type(id) => self[id].origin,
            Symbol::Method(id) | Symbol::Return(id) => self[id].origin,
            Symbol::Field(id) => self[id].origin,
            Symbol::Property(id) => self[id].origin,
            Symbol::Event(id) => self[id].origin,
            Symbol::Parameter(id) => self[id].origin,
            Symbol::TypeParameter(id) => self[id].origin,
        }
    }
}
