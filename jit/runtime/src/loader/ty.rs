//! Types: how they are made, and what their own metadata says.

use minics_il::{GenericParamId, TypeDef, TypeDefId, TypeFlags};
use smallvec::SmallVec;

use super::casts::CastTest;
use super::error::{LoadError, LoadResult};
use super::known::KnownType;
use super::layout::Layout;
use super::member_index::{MethodImpls, Overloads};
use super::memo::Memo;
use super::primitive::Primitive;
use super::supertypes::Interfaces;
use super::tokens::Context;
use super::vtable::VTable;
use super::{Field, Loader, Method, Module, leak};

/// How deeply type arguments may nest. A generic that expands without end stops here.
const MAXIMUM_NESTING: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    /// An enum has the kind of its underlying type.
    Primitive(Primitive),
    Struct,
    Class,
    Interface,
    /// A vector has no rank.
    Array {
        element: Type,
        rank: Option<u32>,
    },
    ByRef(Type),
    Pointer,
}

pub(super) type Arguments = SmallVec<[Type; 2]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum TypeKey {
    Named(Module, TypeDefId, Arguments),
    Array(Type, Option<u32>),
    ByRef(Type),
    Pointer,
    /// A parameter of a generic type, in the definition that `typeof(List<>)` gives.
    Parameter(Module, GenericParamId),
    /// A parameter of any generic method, for comparing signatures.
    MethodParameter(u32),
    /// Stands in for a type that a signature names and that cannot be found. Variables, fields and
    /// type arguments may have it, and the error is raised only by what needs to know more.
    Missing(Box<MissingType>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct MissingType {
    pub namespace: &'static str,
    pub name: &'static str,
    pub arguments: Arguments,
    pub is_value_type: bool,
    pub error: LoadError,
}

handle! { Type(TypeData) }

pub(super) struct TypeData {
    pub key: TypeKey,
    id: u32,
    /// The class library, for a type that has no definition.
    module: Module,
    kind: TypeKind,
    pub row: TypeDef<'static>,
    is_enum: bool,
    nesting: u32,
    /// Whether a missing type appears anywhere in it.
    is_incomplete: bool,
    pub base: Memo<LoadResult<Option<Type>>>,
    pub interfaces: Memo<Interfaces>,
    pub layout: Memo<Layout>,
    pub instance_fields: Memo<Vec<Field>>,
    pub overloads: Memo<Box<Overloads>>,
    pub method_impls: Memo<Box<MethodImpls>>,
    pub vtable: Memo<&'static VTable>,
    pub cast_test: Memo<CastTest>,
    pub static_constructor: Memo<Option<Method>>,
    type_object: Memo<usize>,
}

/// Making types.
impl Type {
    pub(super) fn intern(loader: &Loader, key: TypeKey) -> Type {
        loader.types.intern(key, |key, id| Type(leak(TypeData::new(loader, key.clone(), id))))
    }

    /// With no arguments, a generic type is instantiated over its own parameters.
    pub(crate) fn named(module: Module, id: TypeDefId, arguments: &[Type]) -> LoadResult<Type> {
        let key = TypeKey::Named(module, id, Arguments::from_slice(arguments));
        if let Some(known) = module.loader().types.get(&key) {
            return Ok(known);
        }
        let parameters = module.assembly().generic_params_of(id);
        let name = || module.assembly().type_def(id).name;
        let arguments = match arguments {
            [] => parameters
                .map(|parameter| {
                    Type::intern(module.loader(), TypeKey::Parameter(module, parameter))
                })
                .collect(),
            _ if arguments.len() == parameters.len() => Arguments::from_slice(arguments),
            _ => {
                return Err(LoadError::bad_image(format!(
                    "'{}' has the wrong number of type arguments",
                    name()
                )));
            }
        };
        check_nesting(&arguments, name)?;
        Ok(Type::intern(module.loader(), TypeKey::Named(module, id, arguments)))
    }

    pub fn array_of(self) -> Type {
        self.array_of_rank(None)
    }

    pub(crate) fn array_of_rank(self, rank: Option<u32>) -> Type {
        Type::intern(self.loader(), TypeKey::Array(self, rank))
    }

    pub fn by_ref(self) -> Type {
        Type::intern(self.loader(), TypeKey::ByRef(self))
    }

    /// The same definition with other arguments, or with its own parameters if there are none.
    pub fn with_arguments(self, arguments: &[Type]) -> LoadResult<Type> {
        self.definition().map_or(Ok(self), |(module, id)| Type::named(module, id, arguments))
    }

    /// # Safety
    /// `vtable` must have come from [`Type::vtable`].
    pub unsafe fn from_vtable(vtable: u32) -> Type {
        // SAFETY: vtables are never freed.
        unsafe { (*(vtable as usize as *const VTable)).ty }
    }
}

pub(super) fn check_nesting<'a>(arguments: &[Type], name: impl Fn() -> &'a str) -> LoadResult<()> {
    if arguments.iter().all(|argument| argument.0.nesting < MAXIMUM_NESTING) {
        return Ok(());
    }
    let what = format!(
        "type arguments that nest more than {MAXIMUM_NESTING} deep, as those of '{}' do",
        name()
    );
    Err(LoadError::unsupported(&what))
}

impl TypeData {
    fn new(loader: &Loader, key: TypeKey, id: u32) -> TypeData {
        let mut row = TypeDef::default();
        let mut is_enum = false;
        let (kind, inner) = match &key {
            TypeKey::Named(module, id, arguments) => {
                row = module.assembly().type_def(*id);
                let underlying =
                    module.assembly().enum_underlying_type(*id).and_then(Primitive::from_metadata);
                is_enum = underlying.is_some();
                (
                    underlying.map_or_else(|| kind_of(*module, &row), TypeKind::Primitive),
                    &arguments[..],
                )
            }
            TypeKey::Array(element, rank) => {
                (TypeKind::Array { element: *element, rank: *rank }, std::slice::from_ref(element))
            }
            TypeKey::ByRef(target) => (TypeKind::ByRef(*target), std::slice::from_ref(target)),
            TypeKey::Pointer => (TypeKind::Pointer, &[][..]),
            TypeKey::Parameter(module, id) => {
                row.name = module.assembly().generic_param(*id).name;
                (TypeKind::Class, &[][..])
            }
            TypeKey::MethodParameter(_) => (TypeKind::Class, &[][..]),
            TypeKey::Missing(missing) => {
                (row.namespace, row.name) = (missing.namespace, missing.name);
                (
                    if missing.is_value_type { TypeKind::Struct } else { TypeKind::Class },
                    &missing.arguments[..],
                )
            }
        };
        TypeData {
            nesting: inner.iter().map(|ty| ty.0.nesting + 1).max().unwrap_or(0),
            is_incomplete: matches!(key, TypeKey::Missing(_))
                || inner.iter().any(|ty| ty.0.is_incomplete),
            module: if let TypeKey::Named(module, ..) = key { module } else { loader.core() },
            key,
            id,
            kind,
            row,
            is_enum,
            base: Memo::default(),
            interfaces: Memo::default(),
            layout: Memo::default(),
            instance_fields: Memo::default(),
            overloads: Memo::default(),
            method_impls: Memo::default(),
            vtable: Memo::default(),
            cast_test: Memo::default(),
            static_constructor: Memo::default(),
            type_object: Memo::default(),
        }
    }
}

fn kind_of(module: Module, row: &TypeDef) -> TypeKind {
    if row.flags.contains(TypeFlags::INTERFACE) {
        return TypeKind::Interface;
    }
    let is_system = module.is_core() && row.namespace == "System";
    if !module.assembly().type_name(row.extends).is("System", "ValueType")
        || is_system && row.name == "Enum"
    {
        return TypeKind::Class;
    }
    match minics_il::Primitive::from_name(row.name).filter(|_| is_system) {
        Some(minics_il::Primitive::Void) => TypeKind::Void,
        built_in => built_in
            .and_then(Primitive::from_metadata)
            .map_or(TypeKind::Struct, TypeKind::Primitive),
    }
}

/// What the metadata says.
impl Type {
    /// Types are numbered densely from zero.
    pub fn id(self) -> u32 {
        self.0.id
    }

    pub fn loader(self) -> &'static Loader {
        self.module().loader()
    }

    /// The address of its `System.Type`, which the first caller's `make` gives.
    pub(crate) fn type_object_or(self, make: impl FnOnce() -> usize) -> usize {
        *self.0.type_object.get_or(make)
    }

    pub fn kind(self) -> TypeKind {
        self.0.kind
    }

    pub fn namespace(self) -> &'static str {
        self.0.row.namespace
    }

    /// As in metadata: ``List`1``.
    pub fn name(self) -> &'static str {
        self.0.row.name
    }

    pub fn definition(self) -> Option<(Module, TypeDefId)> {
        if let TypeKey::Named(module, id, _) = self.0.key { Some((module, id)) } else { None }
    }

    /// Whether this is the class library's type of that name.
    pub fn is_core(self, namespace: &str, name: &str) -> bool {
        self.name() == name && self.namespace() == namespace && self.module().is_core()
    }

    pub fn module(self) -> Module {
        self.0.module
    }

    pub fn arguments(self) -> &'static [Type] {
        if let TypeKey::Named(_, _, arguments) = &self.0.key { arguments } else { &[] }
    }

    pub(super) fn context(self) -> Context {
        Context { module: self.module(), type_arguments: self.arguments(), method_arguments: &[] }
    }

    pub(crate) fn flags(self) -> TypeFlags {
        self.0.row.flags
    }

    pub(crate) fn is_parameter(self) -> bool {
        matches!(self.0.key, TypeKey::Parameter(..) | TypeKey::MethodParameter(_))
    }

    /// The error, if it only stands in for a type that cannot be found.
    pub fn why_missing(self) -> Option<&'static LoadError> {
        if let TypeKey::Missing(missing) = &self.0.key { Some(&missing.error) } else { None }
    }

    /// The error of any missing type that appears in it.
    pub fn why_incomplete(self) -> Option<&'static LoadError> {
        if !self.0.is_incomplete {
            return None;
        }
        self.why_missing().or_else(|| {
            self.arguments().iter().chain(&self.element()).find_map(|ty| ty.why_incomplete())
        })
    }

    /// Whether a type parameter appears anywhere in it.
    pub(crate) fn is_open(self) -> bool {
        self.is_parameter()
            || self.arguments().iter().chain(&self.element()).any(|inner| inner.is_open())
    }

    pub(crate) fn enclosing(self) -> Option<Type> {
        let (module, id) = self.definition()?;
        Type::named(module, module.assembly().enclosing_type(id)?, &[]).ok()
    }

    pub fn is_enum(self) -> bool {
        self.0.is_enum
    }

    pub fn is_interface(self) -> bool {
        self.kind() == TypeKind::Interface
    }

    pub fn is_value_type(self) -> bool {
        matches!(self.kind(), TypeKind::Primitive(_) | TypeKind::Struct | TypeKind::Void)
    }

    pub fn is_reference(self) -> bool {
        matches!(self.kind(), TypeKind::Class | TypeKind::Interface | TypeKind::Array { .. })
    }

    pub fn is_sealed(self) -> bool {
        self.flags().contains(TypeFlags::SEALED) || self.element().is_some()
    }

    pub fn is_abstract(self) -> bool {
        self.flags().contains(TypeFlags::ABSTRACT)
    }

    pub fn is_delegate(self) -> bool {
        self.base().is_some_and(|base| base.is(KnownType::MulticastDelegate))
    }

    pub fn is_before_field_init(self) -> bool {
        self.flags().contains(TypeFlags::BEFORE_FIELD_INIT)
    }

    pub fn is_by_ref_like(self) -> bool {
        self.has_attribute("System.Runtime.CompilerServices", "IsByRefLikeAttribute")
    }

    pub(crate) fn has_attribute(self, namespace: &str, name: &str) -> bool {
        self.definition().is_some_and(|(module, id)| {
            module.assembly().find_attribute(id, namespace, name).is_some()
        })
    }

    /// The `T` of `Nullable<T>`.
    pub fn nullable_argument(self) -> Option<Type> {
        self.arguments().first().copied().filter(|_| self.is(KnownType::Nullable))
    }

    /// The element type of an array.
    pub fn element(self) -> Option<Type> {
        if let TypeKind::Array { element, .. } = self.kind() { Some(element) } else { None }
    }

    pub fn inline_array_length(self) -> Option<u32> {
        let (module, id) = self.definition()?;
        let attribute = module.assembly().find_attribute(
            id,
            "System.Runtime.CompilerServices",
            "InlineArrayAttribute",
        )?;
        let arguments = module.assembly().attribute_arguments(attribute).ok()?;
        let (_, length) = arguments.fixed.first()?;
        length.as_integer()?.try_into().ok()
    }

    /// Whether its fields have stated offsets, or it has a stated size.
    pub fn has_explicit_layout(self) -> bool {
        let stated = self.definition().and_then(|(module, id)| module.assembly().layout_of(id));
        self.flags().contains(TypeFlags::EXPLICIT_LAYOUT)
            || stated.is_some_and(|layout| layout.size > 1)
    }
}
