//! From tokens and signatures to loaded things, in a generic context.

use minics_il::{Handle, MemberRefId, MemberSig, MethodSig, Token, TypeDefId, TypeSig};

use super::error::{LoadError, LoadResult};
use super::memo::lock;
use super::ty::{Arguments, MissingType, TypeKey};
use super::{Field, Method, Module, Primitive, Signature, Type, TypeKind};

const MAXIMUM_RANK: u32 = 32;

/// What `ldtoken` can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    Type(Type),
    Method(Method),
    Field(Field),
}

#[derive(Clone, Copy)]
pub(super) struct Context {
    pub module: Module,
    pub type_arguments: &'static [Type],
    /// Empty in an open generic method.
    pub method_arguments: &'static [Type],
}

impl Context {
    pub fn ty(self, token: Token) -> LoadResult<Type> {
        match token.handle() {
            Handle::TypeSpec(id) => {
                let signature = TypeSig::decode(self.module.assembly().type_spec(id).signature)?;
                let ty = self.signature(&signature)?;
                // Generic code may be instantiated over a missing type, but no instruction may name
                // one itself.
                match (signature, ty.why_missing()) {
                    (TypeSig::Named { .. }, Some(error)) => Err(error.clone()),
                    _ => Ok(ty),
                }
            }
            _ => {
                self.module.definition(token).and_then(|(module, id)| Type::named(module, id, &[]))
            }
        }
    }

    pub fn signature(self, signature: &TypeSig) -> LoadResult<Type> {
        Ok(match signature {
            TypeSig::Primitive(primitive) => self.module.loader().built_in(*primitive)?,
            TypeSig::Named { token, arguments, is_value_type } => {
                let arguments = self.arguments(arguments)?;
                match self.module.definition(*token) {
                    Ok((module, id)) => Type::named(module, id, &arguments)?,
                    Err(error) => {
                        let minics_il::TypeName { namespace, name } =
                            self.module.assembly().type_name(*token);
                        let missing = MissingType {
                            namespace,
                            name,
                            arguments,
                            is_value_type: *is_value_type,
                            error,
                        };
                        Type::intern(self.module.loader(), TypeKey::Missing(Box::new(missing)))
                    }
                }
            }
            TypeSig::TypeParam(index) => {
                *self.type_arguments.get(*index as usize).ok_or_else(|| {
                    LoadError::bad_image(format!("There is no type parameter !{index} here."))
                })?
            }
            TypeSig::MethodParam(index) => match self.method_arguments.get(*index as usize) {
                Some(&argument) => argument,
                None => Type::intern(self.module.loader(), TypeKey::MethodParameter(*index)),
            },
            TypeSig::SzArray(element) => self.signature(element)?.array_of(),
            TypeSig::Array { element, rank: rank @ 1..=MAXIMUM_RANK } => {
                self.signature(element)?.array_of_rank(Some(*rank))
            }
            TypeSig::Array { rank, .. } => {
                return Err(LoadError::bad_image(format!("An array has {rank} dimensions.")));
            }
            TypeSig::ByRef(target) => self.signature(target)?.by_ref(),
            TypeSig::Pointer(_) | TypeSig::FunctionPointer(_) => {
                Type::intern(self.module.loader(), TypeKey::Pointer)
            }
            TypeSig::Modified { inner, .. } | TypeSig::Pinned(inner) => self.signature(inner)?,
        })
    }

    fn arguments(self, signatures: &[TypeSig]) -> LoadResult<Arguments> {
        signatures.iter().map(|signature| self.signature(signature)).collect()
    }

    /// The type of a variable, whose size must be known.
    pub fn variable(self, signature: &TypeSig) -> LoadResult<Type> {
        let ty = self.signature(signature)?;
        if ty.is_value_type() { ty.checked() } else { Ok(ty) }
    }

    pub fn method_signature(self, signature: &MethodSig) -> LoadResult<Signature> {
        Ok(Signature {
            has_this: signature.has_this,
            parameters: signature
                .parameters
                .iter()
                .map(|ty| self.variable(ty))
                .collect::<LoadResult<_>>()?,
            returns: self.variable(&signature.returns)?,
        })
    }

    /// The owner of a member that is named by its definition, which for a generic type means the
    /// current one.
    fn owner(self, id: TypeDefId) -> LoadResult<Type> {
        let is_generic = self.module.assembly().generic_params_of(id).len() != 0;
        Type::named(self.module, id, if is_generic { self.type_arguments } else { &[] })
    }

    pub fn method(self, token: Token) -> LoadResult<Method> {
        let assembly = self.module.assembly();
        let method = match token.handle() {
            Handle::MethodDef(id) => Method::defined(self.owner(assembly.method_owner(id))?, id),
            Handle::MemberRef(id) => {
                let reference = assembly.member_ref(id);
                let parent = self.ty(reference.parent)?;
                match parent.element().and_then(|_| Method::of_array(parent, reference.name)) {
                    Some(method) => method,
                    None => self.link(id, parent).and_then(|(depth, token)| {
                        parent.member_at(depth, token, Method::defined)
                    })?,
                }
            }
            Handle::MethodSpec(id) => {
                let spec = assembly.method_spec(id);
                let arguments =
                    self.arguments(&TypeSig::decode_instantiation(spec.instantiation)?)?;
                for argument in arguments.iter().filter(|argument| argument.is_value_type()) {
                    argument.checked()?;
                }
                return self.method(spec.method)?.instantiate(&arguments);
            }
            _ => return Err(LoadError::bad_image(format!("{token:?} does not name a method"))),
        };
        method.owner().checked().map(|_| method)
    }

    pub fn field(self, token: Token) -> LoadResult<Field> {
        let assembly = self.module.assembly();
        match token.handle() {
            Handle::Field(id) => Field::defined(self.owner(assembly.field_owner(id))?, id),
            Handle::MemberRef(id) => {
                let parent = self.ty(assembly.member_ref(id).parent)?;
                let (depth, token) = self.link(id, parent)?;
                parent.member_at(depth, token, Field::defined)?
            }
            _ => Err(LoadError::bad_image(format!("{token:?} does not name a field"))),
        }
    }

    pub fn member(self, token: Token) -> LoadResult<Member> {
        let names_field = |id| {
            matches!(
                MemberSig::decode(self.module.assembly().member_ref(id).signature),
                Ok(MemberSig::Field(_))
            )
        };
        match token.handle() {
            Handle::Field(_) => self.field(token).map(Member::Field),
            Handle::MemberRef(id) if names_field(id) => self.field(token).map(Member::Field),
            Handle::MemberRef(_) | Handle::MethodDef(_) | Handle::MethodSpec(_) => {
                self.method(token).map(Member::Method)
            }
            _ => {
                let ty = self.ty(token)?;
                if std::iter::successors(Some(ty), |ty| ty.element())
                    .any(|ty| ty.kind() == TypeKind::Pointer)
                {
                    return Err(LoadError::unsupported("reflection over pointer types"));
                }
                if ty.is_open() { Ok(Member::Type(ty)) } else { ty.checked().map(Member::Type) }
            }
        }
    }

    /// Finds a member by name and signature in its parent or a base. The search is made in the
    /// generic definition, where `M(T)` and `M(int)` differ, and so holds for every instantiation.
    fn link(self, id: MemberRefId, parent: Type) -> LoadResult<(usize, Token)> {
        if let Some(&known) = lock(&self.module.0.member_references).get(&id) {
            return Ok(known);
        }
        let reference = self.module.assembly().member_ref(id);
        let definition = parent.with_arguments(&[])?;
        let context = Context {
            module: self.module,
            type_arguments: definition.arguments(),
            method_arguments: &[],
        };
        let found = match MemberSig::decode(reference.signature)? {
            MemberSig::Field(signature) => {
                let (depth, token) = definition.find_field(reference.name)?;
                if definition.member_at(depth, token, Field::defined)??.ty()
                    != context.signature(&signature)?
                {
                    return Err(LoadError::missing_field(
                        &format!("{parent}.{}", reference.name),
                        parent.module(),
                    ));
                }
                (depth, token)
            }
            MemberSig::Method(signature) => {
                let twin = if definition.module() == self.module {
                    definition.method_spelt(reference.name, reference.signature)
                } else {
                    None
                };
                match twin {
                    Some(method) => (0, method.token()),
                    None => context.find_method(definition, reference.name, &signature)?,
                }
            }
        };
        lock(&self.module.0.member_references).insert(id, found);
        Ok(found)
    }

    fn find_method(
        self,
        definition: Type,
        name: &str,
        signature: &MethodSig,
    ) -> LoadResult<(usize, Token)> {
        let mut wanted = self.method_signature(signature)?;
        if definition.module().is_core() {
            // The class library has no pointers. Where .NET takes one, as `Span` does for
            // `stackalloc`, it takes `nint`.
            let types = wanted.parameters.iter_mut().chain([&mut wanted.returns]);
            types
                .filter(|ty| ty.kind() == TypeKind::Pointer)
                .for_each(|ty| *ty = self.module.loader().primitive(Primitive::ISize));
        }
        let is_pointer = |ty: &TypeSig| matches!(ty, TypeSig::Pointer(_));
        let name = match name {
            // C# cannot declare these without pointers, as they would convert a type to itself.
            "op_Explicit" if definition.module().is_core() && is_pointer(&signature.returns) => {
                "ToPointer"
            }
            "op_Explicit"
                if definition.module().is_core() && signature.parameters.iter().any(is_pointer) =>
            {
                "FromPointer"
            }
            _ => name,
        };
        let arity = signature.generic_arity as usize;
        // A value type's method takes the value's address, and so no method of a base can stand in
        // for it.
        let is_inherited = name != ".ctor" && !definition.is_value_type();
        let mut owners =
            definition.and_bases().take(if is_inherited { usize::MAX } else { 1 }).enumerate();
        owners
            .find_map(|(depth, ty)| {
                Some((depth, ty.methods_matching(name, arity, &wanted).first()?.token()))
            })
            .ok_or_else(|| {
                let parameters: Vec<String> =
                    wanted.parameters.iter().map(Type::to_string).collect();
                let text =
                    format!("{} {definition}.{name}({})", wanted.returns, parameters.join(", "));
                LoadError::missing_method(&text, definition.module())
            })
    }
}
