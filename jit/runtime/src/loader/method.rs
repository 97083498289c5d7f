//! Methods: how they are made, and what their metadata says.

use minics_il::{
    Access, MethodBody, MethodDef, MethodDefId, MethodFlags, MethodImplFlags, MethodSig, Token,
};

use super::dynamic::{Dynamic, DynamicMethod};
use super::entries::EntryCell;
use super::error::{LoadError, LoadResult};
use super::intrinsics::Intrinsic;
use super::memo::Memo;
use super::tokens::{Context, Member};
use super::ty::{Arguments, check_nesting};
use super::vtable::VTable;
use super::{Field, Loader, Module, Primitive, Type, TypeKind, hierarchy, leak, overrides};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub has_this: bool,
    /// Without `this`.
    pub parameters: Vec<Type>,
    pub returns: Type,
}

/// The methods that every array type has without declaring them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrayMethod {
    New,
    Get,
    Set,
    Address,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implementation {
    Il,
    /// An intrinsic or a native.
    Internal,
    /// A delegate's constructor or `Invoke`.
    Delegate,
    Array(ArrayMethod),
    Abstract,
}

/// A way into a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Direct,
    /// A value type's method, with the box as `this`.
    Boxed,
}

/// How a virtual call finds its code. If the slot is zero or the table lacks the selector, ask
/// [`crate::Helper::Resolve`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    Direct,
    /// At this offset in the vtable.
    Slot(i32),
    /// Under this selector in the type's table: interface methods and generic virtual methods.
    Table(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Definition {
    Row(MethodDefId),
    Array(ArrayMethod),
    Dynamic(Dynamic),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct MethodKey {
    owner: Type,
    definition: Definition,
    arguments: Arguments,
}

handle! { Method(MethodData) }

pub(super) struct MethodData {
    key: MethodKey,
    row: MethodDef<'static>,
    id: u32,
    signature: Memo<LoadResult<Signature>>,
    dispatch: Memo<Dispatch>,
    sole_implementation: Memo<Option<Method>>,
    pub intrinsic: Memo<Option<Intrinsic>>,
    native: Memo<Option<usize>>,
    pub entries: [EntryCell; 2],
}

/// Making methods.
impl Method {
    fn intern(key: MethodKey) -> Method {
        key.owner.loader().methods.intern(key, |key, id| {
            let row = match key.definition {
                Definition::Row(id) => key.owner.module().assembly().method_def(id),
                Definition::Array(method) => {
                    MethodDef { name: method.name(), ..MethodDef::default() }
                }
                Definition::Dynamic(method) => MethodDef {
                    name: &method.0.name,
                    flags: MethodFlags::STATIC,
                    // Its one caller is a delegate's site, which all such methods share.
                    impl_flags: MethodImplFlags::NO_INLINING,
                    ..MethodDef::default()
                },
            };
            Method(leak(MethodData {
                key: key.clone(),
                row,
                id,
                signature: Memo::default(),
                dispatch: Memo::default(),
                sole_implementation: Memo::default(),
                intrinsic: Memo::default(),
                native: Memo::default(),
                entries: Default::default(),
            }))
        })
    }

    /// A generic method is left open.
    pub(super) fn defined(owner: Type, id: MethodDefId) -> Method {
        Method::intern(MethodKey {
            owner,
            definition: Definition::Row(id),
            arguments: Arguments::new(),
        })
    }

    pub(super) fn of_array(owner: Type, name: &str) -> Option<Method> {
        let all = [ArrayMethod::New, ArrayMethod::Get, ArrayMethod::Set, ArrayMethod::Address];
        let definition = Definition::Array(all.into_iter().find(|method| method.name() == name)?);
        Some(Method::intern(MethodKey { owner, definition, arguments: Arguments::new() }))
    }

    /// A new static method of `owner`, which no search of that type finds.
    pub(crate) fn dynamic(owner: Type, method: DynamicMethod) -> Method {
        let definition = Definition::Dynamic(Dynamic::new(method));
        Method::intern(MethodKey { owner, definition, arguments: Arguments::new() })
    }

    /// With no arguments, gives the open method.
    pub fn instantiate(self, arguments: &[Type]) -> LoadResult<Method> {
        if arguments == self.type_arguments() {
            return Ok(self);
        }
        if !arguments.is_empty() && arguments.len() != self.generic_arity() {
            return Err(LoadError::bad_image(format!(
                "'{self}' has the wrong number of type arguments"
            )));
        }
        check_nesting(arguments, || self.name())?;
        Ok(Method::intern(MethodKey { arguments: Arguments::from_slice(arguments), ..self.0.key }))
    }

    /// The same method of another instantiation of its owner.
    pub(super) fn on(self, owner: Type) -> Method {
        Method::intern(MethodKey { owner, ..self.0.key.clone() })
    }

    /// A word that names this method, for code to embed.
    pub fn handle(self) -> usize {
        std::ptr::from_ref(self.0) as usize
    }
}

impl ArrayMethod {
    fn name(self) -> &'static str {
        match self {
            ArrayMethod::New => ".ctor",
            ArrayMethod::Get => "Get",
            ArrayMethod::Set => "Set",
            ArrayMethod::Address => "Address",
        }
    }

    fn signature(self, array: Type) -> Signature {
        let TypeKind::Array { element, rank } = array.kind() else {
            unreachable!("only arrays have array methods")
        };
        let loader = array.loader();
        let mut parameters = vec![loader.primitive(Primitive::I32); rank.unwrap_or(1) as usize];
        if self == ArrayMethod::Set {
            parameters.push(element);
        }
        let returns = match self {
            ArrayMethod::New | ArrayMethod::Set => loader.essential(minics_il::Primitive::Void),
            ArrayMethod::Get => element,
            ArrayMethod::Address => element.by_ref(),
        };
        Signature { has_this: true, parameters, returns }
    }
}

/// What the metadata says.
impl Method {
    /// Methods are numbered densely from zero.
    pub fn id(self) -> u32 {
        self.0.id
    }

    pub fn name(self) -> &'static str {
        self.0.row.name
    }

    /// `Type.Method`, with the type's metadata name and no namespace.
    pub fn qualified_name(self) -> String {
        format!("{}.{}", self.owner().name(), self.name())
    }

    pub fn owner(self) -> Type {
        self.0.key.owner
    }

    pub fn loader(self) -> &'static Loader {
        self.owner().loader()
    }

    pub fn module(self) -> Module {
        self.owner().module()
    }

    /// Row zero for a method of an array, or a dynamic one.
    pub fn row_id(self) -> MethodDefId {
        if let Definition::Row(id) = self.0.key.definition { id } else { MethodDefId(0) }
    }

    pub fn token(self) -> Token {
        self.row_id().token()
    }

    pub fn type_arguments(self) -> &'static [Type] {
        &self.0.key.arguments
    }

    pub(super) fn generic_arity(self) -> usize {
        self.module().assembly().generic_params_of(self.token()).len()
    }

    pub(super) fn flags(self) -> MethodFlags {
        self.0.row.flags
    }

    pub(super) fn is_public(self) -> bool {
        self.flags().access() == Access::Public
    }

    pub fn is_static(self) -> bool {
        self.flags().contains(MethodFlags::STATIC)
    }

    pub fn is_virtual(self) -> bool {
        self.flags().contains(MethodFlags::VIRTUAL)
    }

    pub fn is_final(self) -> bool {
        self.flags().contains(MethodFlags::FINAL)
    }

    pub fn is_abstract(self) -> bool {
        self.flags().contains(MethodFlags::ABSTRACT)
    }

    pub fn is_constructor(self) -> bool {
        self.name() == ".ctor"
    }

    pub fn no_inlining(self) -> bool {
        self.0.row.impl_flags.contains(MethodImplFlags::NO_INLINING) || self.no_optimization()
    }

    pub fn no_optimization(self) -> bool {
        self.0.row.impl_flags.contains(MethodImplFlags::NO_OPTIMIZATION)
    }

    /// Whether it holds the lock of its object, or of its type, while it runs.
    pub fn is_synchronized(self) -> bool {
        self.0.row.impl_flags.contains(MethodImplFlags::SYNCHRONIZED)
    }

    pub fn aggressive_inlining(self) -> bool {
        self.0.row.impl_flags.contains(MethodImplFlags::AGGRESSIVE_INLINING)
    }

    pub fn implementation(self) -> Implementation {
        match self.0.key.definition {
            Definition::Array(method) => Implementation::Array(method),
            Definition::Dynamic(_) => Implementation::Il,
            _ if self.0.row.rva != 0 => Implementation::Il,
            _ if self.is_abstract() => Implementation::Abstract,
            _ if self.0.row.impl_flags.contains(MethodImplFlags::RUNTIME) => {
                Implementation::Delegate
            }
            _ => Implementation::Internal,
        }
    }

    pub(super) fn signature_blob(self) -> &'static [u8] {
        self.0.row.signature
    }

    pub(super) fn parameter_count(self) -> usize {
        MethodSig::decode(self.signature_blob()).map_or(0, |signature| signature.parameters.len())
    }

    pub fn signature(self) -> LoadResult<&'static Signature> {
        let load = || match self.0.key.definition {
            Definition::Row(_) => {
                self.context().method_signature(&MethodSig::decode(self.signature_blob())?)
            }
            Definition::Array(method) => Ok(method.signature(self.owner())),
            Definition::Dynamic(method) => Ok(method.0.signature.clone()),
        };
        self.0.signature.get_or(load).as_ref().map_err(LoadError::clone)
    }

    fn as_dynamic(self) -> Option<Dynamic> {
        if let Definition::Dynamic(method) = self.0.key.definition { Some(method) } else { None }
    }

    pub fn body(self) -> LoadResult<MethodBody<'static>> {
        if let Some(method) = self.as_dynamic() {
            return Ok(method.body());
        }
        let body = self.module().assembly().method_body(self.row_id())?;
        body.ok_or_else(|| LoadError::bad_image(format!("'{self}' has no body")))
    }

    pub fn locals(self) -> LoadResult<Vec<Type>> {
        if let Some(method) = self.as_dynamic() {
            return Ok(method.0.locals.clone());
        }
        self.module()
            .assembly()
            .locals(&self.body()?)?
            .iter()
            .map(|local| self.context().variable(local))
            .collect()
    }

    /// The address of its native, which the first caller's `find` gives.
    pub(crate) fn native_or(self, find: impl FnOnce() -> Option<usize>) -> Option<usize> {
        *self.0.native.get_or(find)
    }
}

/// Tokens in its body.
impl Method {
    fn context(self) -> Context {
        Context { method_arguments: self.type_arguments(), ..self.owner().context() }
    }

    pub fn resolve_type(self, token: Token) -> LoadResult<Type> {
        match self.as_dynamic() {
            Some(_) => self.loader().dynamic_type(token),
            None => self.context().ty(token)?.checked(),
        }
    }

    pub fn resolve_method(self, token: Token) -> LoadResult<Method> {
        match self.as_dynamic() {
            Some(_) => self.loader().dynamic_method(token),
            None => self.context().method(token),
        }
    }

    pub fn resolve_field(self, token: Token) -> LoadResult<Field> {
        match self.as_dynamic() {
            Some(_) => self.loader().dynamic_field(token),
            None => self.context().field(token),
        }
    }

    pub fn resolve_member(self, token: Token) -> LoadResult<Member> {
        match self.as_dynamic() {
            Some(_) => self.loader().dynamic_member(token),
            None => self.context().member(token),
        }
    }

    /// The UTF-16 units of a literal.
    pub fn resolve_string(self, token: Token) -> LoadResult<Vec<u16>> {
        match self.as_dynamic() {
            Some(method) => method.literal(token),
            None => Ok(self.module().assembly().user_string(token)?),
        }
    }
}

/// Calls.
impl Method {
    pub fn dispatch(self) -> Dispatch {
        *self.0.dispatch.get_or(|| {
            if !self.is_virtual() || self.is_final() || self.owner().is_sealed() {
                Dispatch::Direct
            } else if self.owner().is_interface() || !self.type_arguments().is_empty() {
                Dispatch::Table(self.loader().new_selector())
            } else {
                Dispatch::Slot(VTable::slot_offset(overrides::root(self)))
            }
        })
    }

    /// The one method that a virtual call of this can run, judged from every type that the program
    /// and its libraries define. It never belongs to a value type.
    pub fn sole_implementation(self) -> Option<Method> {
        *self.0.sole_implementation.get_or(|| hierarchy::sole_implementation(self))
    }
}
