//! From the types in signatures to interned types.

use minics_il::{self as il, Primitive, TypeSig};
use smallvec::SmallVec;

use super::{Reader, attributes, types};
use crate::symbols::{CustomModifier, Symbols, Type, TypeKind, TypeParameterId};

/// What `!n` and `!!n` stand for.
#[derive(Clone, Debug, Default)]
pub(super) struct GenericContext {
    of_type: SmallVec<[TypeParameterId; 4]>,
    of_method: SmallVec<[TypeParameterId; 4]>,
}

impl GenericContext {
    pub fn new(of_type: &[TypeParameterId], of_method: &[TypeParameterId]) -> Self {
        GenericContext { of_type: of_type.into(), of_method: of_method.into() }
    }
}

/// The type of a field, a parameter or a result.
pub(super) struct Slot {
    pub ty: Type,
    pub is_by_ref: bool,
    pub modifiers: Vec<CustomModifier>,
}

impl Slot {
    pub fn has_modifier(&self, symbols: &Symbols, name: &str) -> bool {
        self.modifiers.iter().any(|modifier| symbols[modifier.ty].name == name)
    }
}

#[derive(Clone, Copy)]
pub(super) struct SignatureReader<'s> {
    pub reader: Reader<'s>,
    pub context: &'s GenericContext,
}

impl SignatureReader<'_> {
    /// `row` is where the names of its tuple elements are kept.
    pub fn slot(self, mut signature: &TypeSig, row: il::Token) -> Slot {
        let mut modifiers = Vec::new();
        while let TypeSig::Modified { required, modifier, inner } = signature {
            modifiers.push(CustomModifier {
                required: *required,
                ty: types::definition(self.reader, *modifier),
            });
            signature = inner;
        }
        let (target, is_by_ref) = if let TypeSig::ByRef(target) = signature {
            (&**target, true)
        } else {
            (signature, false)
        };
        Slot { ty: self.with_names(self.ty(target), row), is_by_ref, modifiers }
    }

    /// A `TypeDef`, a `TypeRef` or a `TypeSpec`.
    pub fn token(self, token: il::Token) -> Type {
        match token.id() {
            Some(id) => TypeSig::decode(self.reader.assembly.type_spec(id).signature)
                .map_or(Type::UNSUPPORTED, |s| self.ty(s.unmodified())),
            None => self.named(token, &[]),
        }
    }

    fn named(self, token: il::Token, arguments: &[TypeSig]) -> Type {
        let symbols = self.reader.symbols;
        let def = types::definition(self.reader, token);
        let arguments: SmallVec<[Type; 4]> =
            arguments.iter().map(|argument| self.ty(argument)).collect();
        if arguments.len() != symbols[def].type_parameters.len()
            || arguments.contains(&Type::UNSUPPORTED)
        {
            return Type::UNSUPPORTED;
        }
        symbols.named(def, &arguments)
    }

    fn ty(self, signature: &TypeSig) -> Type {
        let symbols = self.reader.symbols;
        let parameter = |parameters: &[TypeParameterId], number: u32| {
            parameters
                .get(number as usize)
                .map_or(Type::UNSUPPORTED, |&parameter| symbols.parameter_type(parameter))
        };
        let array = |element: Type, rank: u32| {
            if element == Type::UNSUPPORTED { element } else { symbols.array(element, rank) }
        };
        match signature {
            TypeSig::Primitive(primitive) => primitive_type(*primitive),
            TypeSig::Named { token, arguments, .. } => self.named(*token, arguments),
            TypeSig::TypeParam(number) => parameter(&self.context.of_type, *number),
            TypeSig::MethodParam(number) => parameter(&self.context.of_method, *number),
            TypeSig::SzArray(element) => array(self.ty(element), 1),
            TypeSig::Array { element, rank: rank @ 2.. } => array(self.ty(element), *rank),
            _ => Type::UNSUPPORTED,
        }
    }

    /// Gives the tuples in `ty` the names that `row`'s `TupleElementNames` attribute lists.
    pub fn with_names(self, ty: Type, row: il::Token) -> Type {
        let symbols = self.reader.symbols;
        if ty.keyword().is_some() || row.is_nil() {
            return ty;
        }
        match attributes::tuple_element_names(self.reader, row) {
            Some(names) => apply_names(symbols, ty, &mut names.as_slice()),
            None => ty,
        }
    }
}

/// The names come in preorder: those of a tuple, then those inside its elements.
fn apply_names(symbols: &Symbols, ty: Type, names: &mut &[Option<String>]) -> Type {
    match symbols.kind(ty) {
        TypeKind::Array { element, rank } => {
            symbols.array(apply_names(symbols, element, names), rank)
        }
        TypeKind::Named { def, arguments } => {
            let count = symbols.tuple_elements(ty).map_or(0, |elements| elements.len());
            let own = names.split_off(..count).unwrap_or_default();
            let arguments: Vec<Type> =
                arguments.iter().map(|&argument| apply_names(symbols, argument, names)).collect();
            symbols.with_tuple_names(symbols.named(def, &arguments), own)
        }
        _ => ty,
    }
}

pub(super) fn primitive_type(primitive: Primitive) -> Type {
    match primitive {
        Primitive::Void => Type::VOID,
        Primitive::Bool => Type::BOOLEAN,
        Primitive::Char => Type::CHAR,
        Primitive::I1 => Type::SBYTE,
        Primitive::U1 => Type::BYTE,
        Primitive::I2 => Type::INT16,
        Primitive::U2 => Type::UINT16,
        Primitive::I4 => Type::INT32,
        Primitive::U4 => Type::UINT32,
        Primitive::I8 => Type::INT64,
        Primitive::U8 => Type::UINT64,
        Primitive::R4 => Type::SINGLE,
        Primitive::R8 => Type::DOUBLE,
        Primitive::String => Type::STRING,
        Primitive::I => Type::INTPTR,
        Primitive::U => Type::UINTPTR,
        Primitive::Object => Type::OBJECT,
        Primitive::TypedByRef => Type::UNSUPPORTED,
    }
}
