//! The library's types and members that the language relies on, found by name.

use super::{
    Accessibility, FieldRef, MemberRef, MethodRef, Origin, PropertyRef, Symbol, Symbols, Type,
    TypeDef, TypeDefId, TypeDefKind, TypeKind, TypeParameterDef,
};

pub(crate) const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";
pub(crate) const GENERIC_COLLECTIONS: &str = "System.Collections.Generic";
pub(crate) const INTEROP: &str = "System.Runtime.InteropServices";
pub(crate) const TASKS: &str = "System.Threading.Tasks";

impl Symbols<'_> {
    /// The references win over source here, so a program's own `System.Index` cannot change what
    /// `^1` means.
    pub fn well_known_def(&self, namespace: &str, name: &str, arity: usize) -> Option<TypeDefId> {
        let namespace = self.find_namespace(namespace)?;
        let found = self
            .importer
            .metadata
            .find_type(self, namespace, name, arity)
            .or_else(|| self.namespace_type(namespace, name, arity));
        found.filter(|&def| self[def].origin != Origin::Missing)
    }

    /// `well_known_type("System", "Span", &[Type::CHAR])`.
    pub fn well_known_type(&self, namespace: &str, name: &str, arguments: &[Type]) -> Option<Type> {
        Some(self.named(self.well_known_def(namespace, name, arguments.len())?, arguments))
    }

    /// A well-known type, or an empty stand-in whose origin is `Missing`.
    pub fn required_type(&self, namespace: &str, name: &str, arity: usize) -> TypeDefId {
        self.well_known_def(namespace, name, arity)
            .unwrap_or_else(|| self.missing_type(namespace, name, arity))
    }

    pub fn missing_type(&self, namespace: &str, name: &str, arity: usize) -> TypeDefId {
        let key = (namespace.to_owned(), name.to_owned(), arity);
        *self.missing.borrow_mut().entry(key).or_insert_with(|| {
            let parameter =
                |index| self.new_type_parameter(TypeParameterDef::new("T", false, index));
            self.new_type(TypeDef {
                namespace: self.declare_dotted_namespace(namespace),
                accessibility: Accessibility::Public,
                type_parameters: (0..arity).map(parameter).collect(),
                arity,
                origin: Origin::Missing,
                ..TypeDef::new(name, TypeDefKind::Class)
            })
        })
    }

    /// Whether `def` is the top-level type of that name, of any arity.
    pub fn is_def(&self, def: TypeDefId, namespace: &str, name: &str) -> bool {
        let def = &self[def];
        def.name == name && def.outer.is_none() && self[def.namespace].full_name == namespace
    }

    /// The type arguments of `ty`, if it is the top-level type of that name.
    pub fn arguments_of(&self, ty: Type, namespace: &str, name: &str) -> Option<&[Type]> {
        match self.kind(ty) {
            TypeKind::Named { def, arguments } if self.is_def(def, namespace, name) => {
                Some(arguments)
            }
            _ => None,
        }
    }

    /// `sole_argument_of(ty, "System", "Span")` is `T` for `Span<T>`.
    pub fn sole_argument_of(&self, ty: Type, namespace: &str, name: &str) -> Option<Type> {
        let &[argument] = self.type_arguments(ty) else { return None };
        self.arguments_of(ty, namespace, name).map(|_| argument)
    }

    /// The non-generic method of `owner` (or of a base class) whose substituted parameter types are
    /// exactly these.
    pub fn find_method(&self, owner: Type, name: &str, parameters: &[Type]) -> Option<MethodRef> {
        self.find_generic_method(owner, name, &[], parameters)
    }

    /// The same for a generic method, constructed with `arguments`.
    pub fn find_generic_method(
        &self,
        owner: Type,
        name: &str,
        arguments: &[Type],
        parameters: &[Type],
    ) -> Option<MethodRef> {
        let fits = |method: &MethodRef| {
            let def = &self[method.def];
            def.type_parameters.len() == arguments.len() && def.parameters.len() == parameters.len()
        };
        self.base_classes(owner)
            .take(if name == ".ctor" { 1 } else { usize::MAX })
            .flat_map(|class| self.methods_named(class, name))
            .filter(fits)
            .map(|method| method.with_arguments(self, arguments))
            .find(|&method| {
                self.signature(method)
                    .parameters
                    .iter()
                    .map(|p| p.ty)
                    .eq(parameters.iter().copied())
            })
    }

    /// The length in a struct's `[InlineArray]`.
    pub fn inline_array_length(&self, def: TypeDefId) -> Option<i32> {
        let symbol = (self[def].kind == TypeDefKind::Struct).then_some(Symbol::Type(def))?;
        let attribute =
            self.find_attributes(symbol, COMPILER_SERVICES, "InlineArrayAttribute").pop()?;
        attribute.arguments.first()?.as_constant()?.as_integer()?.try_into().ok()
    }

    pub fn find_field(&self, owner: Type, name: &str) -> Option<FieldRef> {
        self.base_classes(owner)
            .flat_map(|class| self.members_named(class, name))
            .find_map(MemberRef::as_field)
    }

    pub fn find_property(&self, owner: Type, name: &str) -> Option<PropertyRef> {
        self.base_classes(owner)
            .flat_map(|class| self.members_named(class, name))
            .find_map(MemberRef::as_property)
    }
}
