//! Signatures of symbols, and tokens that refer to them.

use minics_il::{self as il, MethodSig, Primitive, Token, TypeSig};
use rustc_hash::FxHashMap;

use super::{Module, codes, rows};
use crate::diagnostics::codes::unsupported;
use crate::dotnet;
use crate::symbols::{
    CustomModifier, FieldId, FieldRef, MethodId, MethodRef, Origin, ParameterDef, ParameterId,
    RefKind, Special, Type, TypeDefId, TypeKind, TypeList,
};

/// The rows made so far.
#[derive(Default)]
pub(super) struct References {
    assemblies: FxHashMap<String, il::AssemblyRefId>,
    definitions: FxHashMap<TypeDefId, Token>,
    types: FxHashMap<Type, Token>,
    type_specs: FxHashMap<Vec<u8>, Token>,
    fields: FxHashMap<FieldRef, Token>,
    methods: FxHashMap<MethodRef, Token>,
    array_methods: FxHashMap<(Type, ArrayMethod), Token>,
}

/// What the runtime gives every multi-dimensional array.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ArrayMethod {
    Constructor,
    Get,
    Set,
    Address,
}

/// Types share their parts, so a short program can make one whose signature would not fit in
/// memory.
const MAX_TYPE_PARTS: u32 = 1 << 16;
/// Where a type of the class library is said to be when .NET has none of its name.
const CORE_REFERENCE: &str = "System.Runtime";
const HAS_PUBLIC_KEY: u32 = 1;

pub(super) fn primitive(ty: Type) -> Option<Primitive> {
    Some(match ty.special() {
        Special::Object => Primitive::Object,
        Special::String => Primitive::String,
        Special::Void => Primitive::Void,
        Special::Boolean => Primitive::Bool,
        Special::Char => Primitive::Char,
        Special::SByte => Primitive::I1,
        Special::Byte => Primitive::U1,
        Special::Int16 => Primitive::I2,
        Special::UInt16 => Primitive::U2,
        Special::Int32 => Primitive::I4,
        Special::UInt32 => Primitive::U4,
        Special::Int64 => Primitive::I8,
        Special::UInt64 => Primitive::U8,
        Special::IntPtr => Primitive::I,
        Special::UIntPtr => Primitive::U,
        Special::Single => Primitive::R4,
        Special::Double => Primitive::R8,
        _ => return None,
    })
}

/// The name of the assembly that an imported type is referred to by. The class library stands for
/// many of .NET's reference assemblies, and its types go by those, so that .NET can run what we
/// write.
pub(super) fn assembly_of<'e>(module: &Module<'e>, def: TypeDefId) -> Option<&'e str> {
    let symbols = module.symbols;
    let outermost = symbols.enclosing_types(def).last()?;
    let Origin::Imported { assembly, .. } = symbols[outermost].origin else { return None };
    let object = symbols.definition(Type::OBJECT).map(|object| symbols[object].origin);
    if matches!(object, Some(Origin::Imported { assembly: core, .. }) if core == assembly) {
        let namespace = &symbols[symbols[outermost].namespace].full_name;
        return dotnet::assembly_of(namespace, &symbols.metadata_name(outermost))
            .or(Some(CORE_REFERENCE));
    }
    Some(symbols.importer.references[assembly as usize].name())
}

impl Module<'_> {
    pub fn type_sig(&mut self, ty: Type) -> TypeSig {
        let mut budget = MAX_TYPE_PARTS;
        self.bounded_sig(ty, 0, &mut budget).unwrap_or_else(|| {
            self.report(codes::type_too_complex(self.span));
            TypeSig::VOID
        })
    }

    fn bounded_sig(&mut self, ty: Type, depth: u32, budget: &mut u32) -> Option<TypeSig> {
        // A few levels are kept for `byref` and modifiers.
        *budget = budget.checked_sub(1).filter(|_| depth + 8 < TypeSig::MAX_DEPTH)?;
        if let Some(primitive) = primitive(ty) {
            return Some(TypeSig::Primitive(primitive));
        }
        let symbols = self.symbols;
        let mut part = |module: &mut Self, part: Type| module.bounded_sig(part, depth + 1, budget);
        Some(match symbols.kind(ty) {
            TypeKind::Named { def, arguments } => TypeSig::Named {
                token: self.definition_token(def),
                is_value_type: symbols[def].is_value_type(),
                arguments: arguments
                    .iter()
                    .map(|&argument| part(self, argument))
                    .collect::<Option<_>>()?,
            },
            TypeKind::Array { element, rank: 1 } => {
                TypeSig::SzArray(Box::new(part(self, element)?))
            }
            TypeKind::Array { element, rank } => {
                TypeSig::Array { element: Box::new(part(self, element)?), rank }
            }
            TypeKind::ByRef(target) => TypeSig::ByRef(Box::new(part(self, target)?)),
            TypeKind::Parameter(id) if symbols[id].of_method => {
                TypeSig::MethodParam(symbols[id].index)
            }
            TypeKind::Parameter(id) => TypeSig::TypeParam(symbols[id].index),
            TypeKind::Null => TypeSig::Primitive(Primitive::Object),
            TypeKind::Unsupported => {
                self.report(unsupported(self.span, "members that take or give pointers"));
                TypeSig::VOID
            }
            TypeKind::Error => {
                self.fault("a type was not resolved");
                TypeSig::VOID
            }
        })
    }

    /// The type of a field, of a parameter or of a result.
    pub fn slot_sig(
        &mut self,
        ty: Type,
        ref_kind: RefKind,
        modifiers: &[CustomModifier],
    ) -> TypeSig {
        let plain = self.type_sig(ty);
        let slot = if ref_kind.is_by_ref() { TypeSig::ByRef(Box::new(plain)) } else { plain };
        modifiers.iter().rfold(slot, |inner, modifier| TypeSig::Modified {
            required: modifier.required,
            modifier: self.definition_token(modifier.ty),
            inner: Box::new(inner),
        })
    }

    pub fn parameter_sigs(&mut self, parameters: &[ParameterId]) -> Vec<TypeSig> {
        let symbols = self.symbols;
        let signature = |def: &ParameterDef| match def.is_void_pointer {
            true => TypeSig::Pointer(Box::new(TypeSig::VOID)),
            false => self.slot_sig(def.ty, def.ref_kind, &def.modifiers),
        };
        parameters.iter().map(|&id| &symbols[id]).map(signature).collect()
    }

    pub fn method_signature(&mut self, id: MethodId) -> Vec<u8> {
        let def = &self.symbols[id];
        let signature = MethodSig {
            has_this: !def.is_static(),
            generic_arity: def.type_parameters.len() as u32,
            returns: self.slot_sig(def.return_type, def.return_ref, &def.return_modifiers),
            parameters: self.parameter_sigs(&def.parameters),
        };
        signature.encode()
    }

    pub fn field_signature(&mut self, id: FieldId) -> Vec<u8> {
        let def = &self.symbols[id];
        self.slot_sig(def.ty, def.ref_kind, &def.modifiers).encode_field()
    }

    /// A `TypeDef` or a `TypeRef`.
    pub fn definition_token(&mut self, def: TypeDefId) -> Token {
        if let Some(token) = rows::of_type(self.symbols, def).map(Token::from).or(self
            .references
            .definitions
            .get(&def)
            .copied())
        {
            return token;
        }
        let symbols = self.symbols;
        let (name, namespace) =
            (&symbols.metadata_name(def), symbols[symbols[def].namespace].full_name.as_str());
        let (scope, namespace) = match symbols[def].outer {
            Some(outer) => (self.definition_token(outer), ""),
            None => (self.assembly_token(def), namespace),
        };
        if scope.is_nil() {
            self.report(codes::missing_type(self.span, format_args!("{namespace}.{name}")));
        }
        let token = self.builder.add(il::TypeRef { scope, name, namespace }).token();
        self.references.definitions.insert(def, token);
        token
    }

    fn assembly_token(&mut self, def: TypeDefId) -> Token {
        let Some(name) = assembly_of(self, def) else { return Token::NIL };
        if let Some(id) = self.references.assemblies.get(name) {
            return id.token();
        }
        let row = il::AssemblyRef { name, ..il::AssemblyRef::default() };
        let id = if let Some(identity) = dotnet::assembly_identity(name) {
            self.builder.add(il::AssemblyRef {
                major: identity.major_version,
                public_key_or_token: &identity.key_token,
                ..row
            })
        } else {
            let reference =
                self.symbols.importer.references.iter().find(|reference| reference.name() == name);
            let il::AssemblyDef { major, minor, build, revision, public_key, culture, .. } =
                reference.map(il::Assembly::identity).unwrap_or_default();
            let flags = if public_key.is_empty() { 0 } else { HAS_PUBLIC_KEY };
            self.builder.add(il::AssemblyRef {
                major,
                minor,
                build,
                revision,
                flags,
                public_key_or_token: public_key,
                culture,
                ..row
            })
        };
        self.references.assemblies.insert(name.to_owned(), id);
        id.token()
    }

    pub fn type_token(&mut self, ty: Type) -> Token {
        if let Some(&token) = self.references.types.get(&ty) {
            return token;
        }
        let token = match self.symbols.kind(ty) {
            TypeKind::Named { def, arguments: [] } => self.definition_token(def),
            TypeKind::Null => self.type_token(Type::OBJECT),
            _ => {
                let signature = self.type_sig(ty);
                self.type_spec(&signature)
            }
        };
        self.references.types.insert(ty, token);
        token
    }

    /// Different type parameters can have one number, so rows are shared by signature.
    pub fn type_spec(&mut self, signature: &TypeSig) -> Token {
        let entry = self.references.type_specs.entry(signature.encode());
        *entry.or_insert_with_key(|signature| self.builder.add(il::TypeSpec { signature }).token())
    }

    fn member_ref(&mut self, owner: Type, name: &str, signature: &[u8]) -> Token {
        let parent = self.type_token(owner);
        self.builder.add(il::MemberRef { parent, name, signature }).token()
    }

    pub fn field_token(&mut self, field: FieldRef) -> Token {
        let own = self
            .rows
            .field(field.def)
            .filter(|_| self.symbols.type_arguments(field.owner).is_empty());
        if let Some(token) = own.map(Token::from).or(self.references.fields.get(&field).copied()) {
            return token;
        }
        let signature = self.field_signature(field.def);
        let token = self.member_ref(field.owner, &self.symbols[field.def].name, &signature);
        self.references.fields.insert(field, token);
        token
    }

    pub fn method_token(&mut self, method: MethodRef) -> Token {
        let symbols = self.symbols;
        let row = self.rows.method(method.def);
        if let Some(row) = row
            && method.arguments.is_empty()
            && symbols.type_arguments(method.owner).is_empty()
        {
            return row.token();
        }
        if let Some(&token) = self.references.methods.get(&method) {
            return token;
        }
        let def = &symbols[method.def];
        let token = if !method.arguments.is_empty() {
            let generic = self.method_token(MethodRef { arguments: TypeList::EMPTY, ..method });
            let arguments: Vec<TypeSig> =
                symbols[method.arguments].iter().map(|&ty| self.type_sig(ty)).collect();
            let instantiation = &TypeSig::encode_instantiation(&arguments);
            self.builder.add(il::MethodSpec { method: generic, instantiation }).token()
        } else {
            if row.is_none() && !matches!(def.origin, Origin::Imported { .. }) {
                self.fault(format_args!("`{}` is used but is a member of no type", def.name));
            }
            let signature = self.method_signature(method.def);
            self.member_ref(method.owner, &def.name, &signature)
        };
        self.references.methods.insert(method, token);
        token
    }

    pub fn array_method(&mut self, array: Type, method: ArrayMethod) -> Token {
        if let Some(&token) = self.references.array_methods.get(&(array, method)) {
            return token;
        }
        let TypeKind::Array { element, rank } = self.symbols.kind(array) else {
            self.fault("an element is taken from what is not an array");
            return Token::NIL;
        };
        let element = self.type_sig(element);
        let mut parameters = vec![TypeSig::Primitive(Primitive::I4); rank as usize];
        let (name, returns) = match method {
            ArrayMethod::Constructor => (".ctor", TypeSig::VOID),
            ArrayMethod::Get => ("Get", element),
            ArrayMethod::Address => ("Address", TypeSig::ByRef(Box::new(element))),
            ArrayMethod::Set => {
                parameters.push(element);
                ("Set", TypeSig::VOID)
            }
        };
        let signature = MethodSig { has_this: true, generic_arity: 0, returns, parameters };
        let token = self.member_ref(array, name, &signature.encode());
        self.references.array_methods.insert((array, method), token);
        token
    }
}
