//! Types.

use std::cell::{Cell, OnceCell};

use minics_il::{FieldFlags, GenericParamId, MethodFlags, Token, TypeDef, TypeDefId, TypeFlags};
use smallvec::SmallVec;

use super::casts::{self, CastTest};
use super::error::{LoadError, LoadErrorKind, LoadResult};
use super::layout::{self, Layout};
use super::primitive::Primitive;
use super::tokens::Context;
use super::vtable::VTable;
use super::{hierarchy, leak, loader, overrides};
use crate::heap::object::Shape;
use crate::{Field, Method, Module, Object, Runtime, abi};

/// How deeply type arguments may nest. A generic that expands without end stops here.
const MAXIMUM_NESTING: u32 = 1000;
/// A chain of bases or a list of interfaces that is longer than this is taken to be endless.
const MAXIMUM_SUPERTYPES: usize = 10_000;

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
}

handle! { Type(TypeData) }

pub(super) struct TypeData {
    pub key: TypeKey,
    kind: TypeKind,
    row: TypeDef<'static>,
    is_enum: bool,
    nesting: u32,
    base: OnceCell<LoadResult<Option<Type>>>,
    interfaces: OnceCell<Vec<Type>>,
    pub layout: OnceCell<Layout>,
    pub is_being_laid_out: Cell<bool>,
    pub vtable: OnceCell<&'static VTable>,
    cast_test: OnceCell<CastTest>,
    static_constructor: OnceCell<Option<Method>>,
    pub type_object: OnceCell<Object>,
}

/// Making types.
impl Type {
    pub(super) fn intern(key: TypeKey) -> Type {
        *loader().types.borrow_mut().entry(key).or_insert_with_key(|key| Type(leak(TypeData::new(key.clone()))))
    }

    /// With no arguments, a generic type is instantiated over its own parameters.
    pub(crate) fn named(module: Module, id: TypeDefId, arguments: &[Type]) -> LoadResult<Type> {
        let parameters = module.assembly().generic_params_of(id);
        let name = || module.assembly().type_def(id).name;
        let arguments = match arguments {
            [] => parameters.map(|parameter| Type::intern(TypeKey::Parameter(module, parameter))).collect(),
            _ if arguments.len() == parameters.len() => Arguments::from_slice(arguments),
            _ => return Err(LoadError::bad_image(format!("'{}' has the wrong number of type arguments", name()))),
        };
        check_nesting(&arguments, name)?;
        Ok(Type::intern(TypeKey::Named(module, id, arguments)))
    }

    pub fn array_of(self) -> Type {
        self.array_of_rank(None)
    }

    pub(crate) fn array_of_rank(self, rank: Option<u32>) -> Type {
        Type::intern(TypeKey::Array(self, rank))
    }

    pub fn by_ref(self) -> Type {
        Type::intern(TypeKey::ByRef(self))
    }

    /// The same definition with other arguments, or with its own parameters if there are none.
    pub(crate) fn with_arguments(self, arguments: &[Type]) -> LoadResult<Type> {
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
    let message =
        format!("The type arguments of '{}' nest more than {MAXIMUM_NESTING} deep, which is the limit.", name());
    Err(LoadError::new(LoadErrorKind::TypeLoad, message))
}

impl TypeData {
    fn new(key: TypeKey) -> TypeData {
        let (mut row, mut is_enum) = (TypeDef::default(), false);
        let (kind, inner) = match &key {
            TypeKey::Named(module, id, arguments) => {
                row = module.assembly().type_def(*id);
                let underlying = module.assembly().enum_underlying_type(*id).and_then(Primitive::from_metadata);
                is_enum = underlying.is_some();
                (underlying.map_or_else(|| kind_of(*module, &row), TypeKind::Primitive), &arguments[..])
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
        };
        TypeData {
            nesting: inner.iter().map(|ty| ty.0.nesting + 1).max().unwrap_or(0),
            key,
            kind,
            row,
            is_enum,
            base: OnceCell::new(),
            interfaces: OnceCell::new(),
            layout: OnceCell::new(),
            is_being_laid_out: Cell::new(false),
            vtable: OnceCell::new(),
            cast_test: OnceCell::new(),
            static_constructor: OnceCell::new(),
            type_object: OnceCell::new(),
        }
    }
}

fn kind_of(module: Module, row: &TypeDef) -> TypeKind {
    if row.flags.contains(TypeFlags::INTERFACE) {
        return TypeKind::Interface;
    }
    let is_system = module.is_core() && row.namespace == "System";
    if !module.assembly().type_name(row.extends).is("System", "ValueType") || is_system && row.name == "Enum" {
        return TypeKind::Class;
    }
    match minics_il::Primitive::from_name(row.name).filter(|_| is_system) {
        Some(minics_il::Primitive::Void) => TypeKind::Void,
        built_in => built_in.and_then(Primitive::from_metadata).map_or(TypeKind::Struct, TypeKind::Primitive),
    }
}

/// What the metadata says.
impl Type {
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
        self.definition().map_or(loader().core, |(module, _)| module)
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

    /// Whether a type parameter appears anywhere in it.
    pub(super) fn is_open(self) -> bool {
        self.is_parameter() || self.arguments().iter().chain(&self.element()).any(|inner| inner.is_open())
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
        self.base().is_some_and(|base| base.is_core("System", "MulticastDelegate"))
    }

    pub fn is_before_field_init(self) -> bool {
        self.flags().contains(TypeFlags::BEFORE_FIELD_INIT)
    }

    pub fn is_by_ref_like(self) -> bool {
        self.has_attribute("System.Runtime.CompilerServices", "IsByRefLikeAttribute")
    }

    pub(crate) fn has_attribute(self, namespace: &str, name: &str) -> bool {
        self.definition().is_some_and(|(module, id)| module.assembly().find_attribute(id, namespace, name).is_some())
    }

    /// The `T` of `Nullable<T>`.
    pub fn nullable_argument(self) -> Option<Type> {
        self.arguments().first().copied().filter(|_| self.is_core("System", "Nullable`1"))
    }

    /// The element type of an array.
    pub fn element(self) -> Option<Type> {
        if let TypeKind::Array { element, .. } = self.kind() { Some(element) } else { None }
    }

    pub fn inline_array_length(self) -> Option<u32> {
        let (module, id) = self.definition()?;
        let attribute =
            module.assembly().find_attribute(id, "System.Runtime.CompilerServices", "InlineArrayAttribute")?;
        module.assembly().attribute_arguments(attribute).ok()?.fixed.first()?.1.as_integer()?.try_into().ok()
    }

    /// Whether its fields have stated offsets, or it has a stated size.
    pub fn has_explicit_layout(self) -> bool {
        let stated = self.definition().and_then(|(module, id)| module.assembly().layout_of(id));
        self.flags().contains(TypeFlags::EXPLICIT_LAYOUT) || stated.is_some_and(|layout| layout.size > 1)
    }

    pub(super) fn try_base(self) -> LoadResult<Option<Type>> {
        let find = || match self.kind() {
            TypeKind::Array { .. } => loader().core_type("System", "Array", &[]).map(Some),
            _ if self.is_parameter() => Ok(Some(Runtime::current().object())),
            _ if self.0.row.extends.is_nil() => Ok(None),
            _ => self.context().ty(self.0.row.extends).map(Some),
        };
        self.0.base.get_or_init(find).clone()
    }

    pub fn base(self) -> Option<Type> {
        self.try_base().ok().flatten()
    }

    /// This type, then each base.
    pub(super) fn and_bases(self) -> impl Iterator<Item = Type> {
        std::iter::successors(Some(self), |ty| ty.base()).take(MAXIMUM_SUPERTYPES)
    }

    /// The interfaces that it lists, and theirs. Those that cannot be loaded cannot be asked for, and are left out.
    pub(super) fn declared_interfaces(self) -> &'static [Type] {
        self.0.interfaces.get_or_init(|| {
            let mut found = indexmap::IndexSet::<Type, rustc_hash::FxBuildHasher>::from_iter([self]);
            for next in 0..MAXIMUM_SUPERTYPES {
                let Some(&ty) = found.get_index(next) else { break };
                found.extend(ty.listed_interfaces());
            }
            found.into_iter().skip(1).collect()
        })
    }

    /// The interfaces of it and its bases, with repeats.
    pub(crate) fn interfaces(self) -> impl Iterator<Item = Type> {
        let of_vector = overrides::vector_methods(self).map_or(&[][..], Type::declared_interfaces);
        self.and_bases().flat_map(Type::declared_interfaces).chain(of_vector).copied()
    }

    /// Its interfaces in the order of `Type.GetInterfaces`: a base's come first, and each is followed by its own.
    pub(crate) fn interfaces_as_reflected(self) -> indexmap::IndexSet<Type> {
        let mut pending: Vec<Type> = overrides::vector_methods(self).into_iter().chain(self.and_bases()).collect();
        let mut found = indexmap::IndexSet::new();
        while let Some(ty) = pending.pop().filter(|_| found.len() < MAXIMUM_SUPERTYPES) {
            if ty == self || !ty.is_interface() || found.insert(ty) {
                let first = pending.len();
                pending.extend(ty.listed_interfaces().filter(|&listed| listed != self && listed.is_interface()));
                pending[first..].reverse();
            }
        }
        found
    }

    fn listed_interfaces(self) -> impl Iterator<Item = Type> {
        let tokens = self.definition().into_iter().flat_map(|(module, id)| module.assembly().interfaces_of(id));
        tokens.filter_map(move |token| self.context().ty(token).ok())
    }
}

/// Members.
impl Type {
    pub fn methods(self) -> impl Iterator<Item = Method> {
        let ids = self.definition().into_iter().flat_map(|(module, id)| module.assembly().methods_of(id));
        ids.map(move |id| Method::defined(self, id))
    }

    pub fn methods_named(self, name: &str) -> impl Iterator<Item = Method> {
        let assembly = self.module().assembly();
        let ids = self.definition().into_iter().flat_map(|(_, id)| assembly.methods_of(id));
        ids.filter(move |&id| assembly.method_def(id).name == name).map(move |id| Method::defined(self, id))
    }

    /// The first method of that name in this type or a base.
    pub fn method(self, name: &str) -> LoadResult<Method> {
        let found = self.and_bases().find_map(|ty| ty.methods_named(name).next());
        found.ok_or_else(|| LoadError::missing_method(&format!("{self}.{name}"), self.module()))
    }

    /// The field of that name in this type or a base.
    pub fn field(self, name: &str) -> LoadResult<Field> {
        let (depth, token) = self.find_field(name)?;
        self.member_at(depth, token, Field::defined)?
    }

    pub(super) fn find_field(self, name: &str) -> LoadResult<(usize, Token)> {
        let found = self.and_bases().enumerate().find_map(|(depth, ty)| {
            let (module, id) = ty.definition()?;
            let field = module.assembly().fields_of(id).find(|&field| module.assembly().field(field).name == name)?;
            Some((depth, field.token()))
        });
        found.ok_or_else(|| LoadError::missing_field(&format!("{self}.{name}"), self.module()))
    }

    /// Makes the member that the base `depth` steps up defines.
    pub(super) fn member_at<I: minics_il::RowId, M>(
        self,
        depth: usize,
        token: Token,
        make: fn(Type, I) -> M,
    ) -> LoadResult<M> {
        let member = self.and_bases().nth(depth).zip(token.id()).map(|(owner, id)| make(owner, id));
        member.ok_or_else(|| LoadError::bad_image(format!("{token:?} is the wrong kind of member of '{self}'")))
    }

    /// The instance fields that it declares, in order.
    pub fn instance_fields(self) -> LoadResult<Vec<Field>> {
        let Some((module, id)) = self.definition() else { return Ok(Vec::new()) };
        let ids = module.assembly().fields_of(id);
        let ids = ids.filter(|&id| !module.assembly().field(id).flags.contains(FieldFlags::STATIC));
        ids.map(|id| Field::defined(self, id)).collect()
    }

    /// The public constructor with no parameters.
    pub fn default_constructor(self) -> Option<Method> {
        self.methods_named(".ctor").find(|method| method.is_public() && method.parameter_count() == 0)
    }

    pub fn static_constructor(self) -> Option<Method> {
        let is_special = |method: &Method| method.flags().contains(MethodFlags::STATIC);
        *self.0.static_constructor.get_or_init(|| self.methods_named(".cctor").find(is_special))
    }

    /// The method that a virtual, interface or constrained call runs on this type.
    pub fn resolve_virtual(self, method: Method) -> LoadResult<Method> {
        overrides::implementation(self, method)
    }
}

/// Layout.
impl Type {
    fn layout(self) -> &'static Layout {
        layout::of(self)
    }

    /// Fails if it cannot be laid out.
    pub(super) fn checked(self) -> LoadResult<Type> {
        if let Some(element) = self.element() {
            return element.checked().map(|_| self);
        }
        self.layout().error.clone().map_or(Ok(self), Err)
    }

    /// The size of a variable of this type.
    pub fn size(self) -> u32 {
        if self.is_value_type() { self.layout().size } else { 8 }
    }

    pub fn alignment(self) -> u32 {
        if self.is_value_type() { self.layout().alignment } else { 8 }
    }

    /// Where the object references are in a variable of this type.
    pub fn reference_offsets(self) -> &'static [u32] {
        match self.kind() {
            TypeKind::Struct => &self.layout().references,
            _ if self.is_reference() => &[0],
            _ => &[],
        }
    }

    pub fn has_references(self) -> bool {
        !self.reference_offsets().is_empty()
    }

    /// The size of an object or a box, with its header.
    pub fn instance_size(self) -> u32 {
        let header = if self.is_value_type() { abi::HEADER_SIZE } else { 0 };
        (header + self.layout().size).next_multiple_of(8).max(abi::MINIMUM_OBJECT_SIZE)
    }

    /// For an array or a string: the bytes that it has at any length, and those that each element adds.
    pub fn size_by_length(self) -> (u32, u32) {
        (self.shape().base_size, self.shape().element_size)
    }

    /// Where an array's elements start.
    pub fn array_data_offset(self) -> u32 {
        let dimensions = if let TypeKind::Array { rank: Some(rank), .. } = self.kind() { rank } else { 0 };
        abi::ARRAY_DATA as u32 + (4 * dimensions).next_multiple_of(8)
    }
}

/// At run time.
impl Type {
    pub(crate) fn runtime_data(self) -> &'static VTable {
        self.0.vtable.get_or_init(|| VTable::create(self))
    }

    pub(crate) fn shape(self) -> &'static Shape {
        &self.runtime_data().shape
    }

    /// The address of its vtable, which is also its handle in the class library.
    pub fn vtable(self) -> u32 {
        std::ptr::from_ref(self.runtime_data()) as usize as u32
    }

    /// The code that a virtual call runs on an object of this type. If there is none, the reason is left for the
    /// class library to throw.
    pub fn code_for(self, method: Method) -> Option<usize> {
        let runtime = Runtime::current();
        match self.runtime_data().load(method.dispatch()) {
            0 => runtime
                .on_service_stack(|| method.link(self))
                .map_err(|error| runtime.load_error.replace(Some(error)))
                .ok(),
            code => Some(code),
        }
    }

    pub fn has_finalizer(self) -> bool {
        self.runtime_data().has_finalizer
    }

    /// The address of a `u32` that is [`abi::INITIALIZED`] once the static constructor has run.
    pub fn initialization_address(self) -> usize {
        self.runtime_data().initialization.as_ptr() as usize
    }

    pub fn is_initialized(self) -> bool {
        self.static_constructor().is_none() || self.runtime_data().initialization.get() == abi::INITIALIZED
    }

    /// The address of its `System.Type`, which never moves.
    pub fn type_object(self) -> usize {
        self.0.type_object.get_or_init(|| Runtime::current().new_type_object(self)).address()
    }

    /// Whether an object of this type (boxed, for a value type) passes `isinst` for the other.
    pub fn is_assignable_to(self, target: Type) -> bool {
        casts::is_assignable(self, target)
    }

    /// Whether a variable of this type can hold no object of another type.
    pub fn is_exact(self) -> bool {
        match self.kind() {
            TypeKind::Array { element, .. } => match element.kind() {
                TypeKind::Primitive(primitive) => primitive.signed_integer().is_none(),
                _ => element.is_exact(),
            },
            TypeKind::Class => !casts::is_variant(self) && (self.is_sealed() || hierarchy::is_leaf(self)),
            TypeKind::Interface => false,
            _ => true,
        }
    }

    pub fn cast_test(self) -> CastTest {
        *self.0.cast_test.get_or_init(|| CastTest::of(self))
    }
}

impl Object {
    pub fn ty(self) -> Type {
        // SAFETY: an object's header holds its vtable.
        unsafe { Type::from_vtable(self.vtable()) }
    }
}
