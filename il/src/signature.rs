//! Signatures (ECMA-335 II.23.2), decoded and encoded.

use crate::Table;
use crate::Token;
use crate::bytes::{Cursor, Put};
use crate::error::{Result, bail, ensure};
use crate::schema::Coded;

macro_rules! primitives {
    ($($code:literal $name:ident $system:literal $keyword:literal,)*) => {
        /// A type that a signature names with one byte.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Primitive { $($name = $code),* }

        impl Primitive {
            pub(crate) fn from_code(code: u8) -> Option<Primitive> {
                match code {
                    $($code => Some(Primitive::$name),)*
                    _ => None,
                }
            }

            /// The primitive that has this name in the namespace `System`.
            pub fn from_name(name: &str) -> Option<Primitive> {
                match name {
                    $($system => Some(Primitive::$name),)*
                    _ => None,
                }
            }

            /// Its name in the namespace `System`.
            pub fn name(self) -> &'static str {
                match self { $(Primitive::$name => $system),* }
            }

            /// Its name in a listing.
            pub(crate) fn keyword(self) -> &'static str {
                match self { $(Primitive::$name => $keyword),* }
            }
        }
    };
}

primitives! {
    0x01 Void "Void" "void", 0x02 Bool "Boolean" "bool", 0x03 Char "Char" "char", 0x04 I1 "SByte" "int8",
    0x05 U1 "Byte" "uint8", 0x06 I2 "Int16" "int16", 0x07 U2 "UInt16" "uint16", 0x08 I4 "Int32" "int32",
    0x09 U4 "UInt32" "uint32", 0x0A I8 "Int64" "int64", 0x0B U8 "UInt64" "uint64", 0x0C R4 "Single" "float32",
    0x0D R8 "Double" "float64", 0x0E String "String" "string", 0x16 TypedByRef "TypedReference" "typedref",
    0x18 I "IntPtr" "native int", 0x19 U "UIntPtr" "native uint", 0x1C Object "Object" "object",
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeSig {
    Primitive(Primitive),
    /// A `TypeDef` or a `TypeRef`, with its type arguments if it is generic.
    Named {
        token: Token,
        is_value_type: bool,
        arguments: Vec<TypeSig>,
    },
    /// `!n`: a parameter of the enclosing type.
    TypeParam(u32),
    /// `!!n`: a parameter of the enclosing method.
    MethodParam(u32),
    /// `T[]`
    SzArray(Box<TypeSig>),
    /// `T[,]`. Sizes and lower bounds are not kept: C# gives none.
    Array {
        element: Box<TypeSig>,
        rank: u32,
    },
    ByRef(Box<TypeSig>),
    Pointer(Box<TypeSig>),
    FunctionPointer(Box<MethodSig>),
    /// `modreq` or `modopt`, as on `in` parameters, `init` accessors and `volatile` fields.
    Modified {
        required: bool,
        modifier: Token,
        inner: Box<TypeSig>,
    },
    Pinned(Box<TypeSig>),
}

/// The signature of a method or of a property.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MethodSig {
    pub has_this: bool,
    pub generic_arity: u32,
    pub returns: TypeSig,
    /// Without `this`.
    pub parameters: Vec<TypeSig>,
}

/// The signature of a `MemberRef`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MemberSig {
    Field(TypeSig),
    Method(MethodSig),
}

// The first byte of a signature: a kind or a calling convention, and flags above it.
const KIND: u8 = 0x0F;
const DEFAULT: u8 = 0x00;
const VARARG: u8 = 0x05;
const FIELD: u8 = 0x06;
const LOCALS: u8 = 0x07;
const PROPERTY: u8 = 0x08;
const UNMANAGED: u8 = 0x09;
const INSTANTIATION: u8 = 0x0A;
const GENERIC: u8 = 0x10;
const HAS_THIS: u8 = 0x20;

const MAX_RANK: u32 = 32;

/// The element types that are not a [`Primitive`] (ECMA-335 II.23.1.16).
pub(crate) mod element {
    pub const POINTER: u8 = 0x0F;
    pub const BY_REF: u8 = 0x10;
    pub const VALUE_TYPE: u8 = 0x11;
    pub const CLASS: u8 = 0x12;
    pub const TYPE_PARAM: u8 = 0x13;
    pub const ARRAY: u8 = 0x14;
    pub const GENERIC_INSTANCE: u8 = 0x15;
    pub const FUNCTION_POINTER: u8 = 0x1B;
    pub const SZ_ARRAY: u8 = 0x1D;
    pub const METHOD_PARAM: u8 = 0x1E;
    pub const REQUIRED_MODIFIER: u8 = 0x1F;
    pub const OPTIONAL_MODIFIER: u8 = 0x20;
    pub const PINNED: u8 = 0x45;
}

impl TypeSig {
    /// How deeply a type may nest.
    pub const MAX_DEPTH: u32 = 256;
    pub const VOID: TypeSig = TypeSig::Primitive(Primitive::Void);

    /// The type under any `Modified` and `Pinned`.
    pub fn unmodified(&self) -> &TypeSig {
        match self {
            TypeSig::Modified { inner, .. } | TypeSig::Pinned(inner) => inner.unmodified(),
            other => other,
        }
    }

    pub fn is_void(&self) -> bool {
        *self.unmodified() == TypeSig::VOID
    }

    /// Visits the type and every type in it, until one fails.
    pub(crate) fn try_for_each_part(
        &self,
        visit: &mut impl FnMut(&TypeSig) -> Result<()>,
    ) -> Result<()> {
        visit(self)?;
        match self {
            TypeSig::Primitive(_) | TypeSig::TypeParam(_) | TypeSig::MethodParam(_) => Ok(()),
            TypeSig::Named { arguments, .. } => {
                arguments.iter().try_for_each(|part| part.try_for_each_part(visit))
            }
            TypeSig::FunctionPointer(method) => {
                method.types().try_for_each(|part| part.try_for_each_part(visit))
            }
            TypeSig::SzArray(inner)
            | TypeSig::Array { element: inner, .. }
            | TypeSig::ByRef(inner)
            | TypeSig::Pointer(inner)
            | TypeSig::Modified { inner, .. }
            | TypeSig::Pinned(inner) => inner.try_for_each_part(visit),
        }
    }

    /// Decodes the blob of a `TypeSpec`.
    pub fn decode(blob: &[u8]) -> Result<TypeSig> {
        read_type(&mut cursor(blob), 0)
    }

    pub fn decode_field(blob: &[u8]) -> Result<TypeSig> {
        read_type(&mut after(FIELD, blob)?, 0)
    }

    pub fn decode_locals(blob: &[u8]) -> Result<Vec<TypeSig>> {
        read_list(&mut after(LOCALS, blob)?, 0)
    }

    /// Decodes the type arguments of a `MethodSpec`.
    pub fn decode_instantiation(blob: &[u8]) -> Result<Vec<TypeSig>> {
        read_list(&mut after(INSTANTIATION, blob)?, 0)
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.write(&mut out);
        out
    }

    pub fn encode_field(&self) -> Vec<u8> {
        let mut out = vec![FIELD];
        self.write(&mut out);
        out
    }

    pub fn encode_locals(locals: &[TypeSig]) -> Vec<u8> {
        let mut out = vec![LOCALS];
        write_list(locals, &mut out);
        out
    }

    pub fn encode_instantiation(arguments: &[TypeSig]) -> Vec<u8> {
        let mut out = vec![INSTANTIATION];
        write_list(arguments, &mut out);
        out
    }

    fn write(&self, out: &mut Vec<u8>) {
        let mut wrap = |code: u8, inner: &TypeSig| {
            out.push(code);
            inner.write(out);
        };
        match self {
            TypeSig::Pointer(inner) => wrap(element::POINTER, inner),
            TypeSig::ByRef(inner) => wrap(element::BY_REF, inner),
            TypeSig::SzArray(inner) => wrap(element::SZ_ARRAY, inner),
            TypeSig::Pinned(inner) => wrap(element::PINNED, inner),
            TypeSig::Array { element, rank } => {
                wrap(element::ARRAY, element);
                out.put_compressed(*rank);
                out.push(0);
                out.put_compressed(*rank);
                out.resize(out.len() + *rank as usize, 0);
            }
            TypeSig::Primitive(primitive) => out.push(*primitive as u8),
            TypeSig::Named { token, is_value_type, arguments } => {
                if !arguments.is_empty() {
                    out.push(element::GENERIC_INSTANCE);
                }
                out.push(if *is_value_type { element::VALUE_TYPE } else { element::CLASS });
                out.put_compressed(Coded::TypeDefOrRef.encode(*token));
                if !arguments.is_empty() {
                    write_list(arguments, out);
                }
            }
            TypeSig::TypeParam(number) => {
                out.push(element::TYPE_PARAM);
                out.put_compressed(*number);
            }
            TypeSig::MethodParam(number) => {
                out.push(element::METHOD_PARAM);
                out.put_compressed(*number);
            }
            TypeSig::FunctionPointer(method) => {
                out.push(element::FUNCTION_POINTER);
                out.extend(method.encode());
            }
            TypeSig::Modified { required, modifier, inner } => {
                out.push(if *required {
                    element::REQUIRED_MODIFIER
                } else {
                    element::OPTIONAL_MODIFIER
                });
                out.put_compressed(Coded::TypeDefOrRef.encode(*modifier));
                inner.write(out);
            }
        }
    }
}

impl MethodSig {
    /// Decodes the signature of a method or of a property.
    pub fn decode(blob: &[u8]) -> Result<MethodSig> {
        read_method(&mut cursor(blob), 0)
    }

    pub(crate) fn types(&self) -> impl Iterator<Item = &TypeSig> {
        std::iter::once(&self.returns).chain(&self.parameters)
    }

    pub fn encode(&self) -> Vec<u8> {
        self.encode_as(if self.generic_arity > 0 { GENERIC } else { DEFAULT })
    }

    pub fn encode_property(&self) -> Vec<u8> {
        self.encode_as(PROPERTY)
    }

    fn encode_as(&self, kind: u8) -> Vec<u8> {
        let mut out = vec![if self.has_this { kind | HAS_THIS } else { kind }];
        if kind == GENERIC {
            out.put_compressed(self.generic_arity);
        }
        out.put_compressed(self.parameters.len() as u32);
        self.returns.write(&mut out);
        self.parameters.iter().for_each(|parameter| parameter.write(&mut out));
        out
    }
}

impl MemberSig {
    pub fn decode(blob: &[u8]) -> Result<MemberSig> {
        if Self::is_field(blob) {
            TypeSig::decode_field(blob).map(MemberSig::Field)
        } else {
            MethodSig::decode(blob).map(MemberSig::Method)
        }
    }

    pub(crate) fn is_field(blob: &[u8]) -> bool {
        blob.first() == Some(&FIELD)
    }
}

fn cursor(blob: &[u8]) -> Cursor<'_> {
    Cursor::new(blob, "a signature")
}

fn after(kind: u8, blob: &[u8]) -> Result<Cursor<'_>> {
    let mut input = cursor(blob);
    ensure!(input.u8()? == kind, "a signature is of the wrong kind");
    Ok(input)
}

fn write_list(types: &[TypeSig], out: &mut Vec<u8>) {
    out.put_compressed(types.len() as u32);
    types.iter().for_each(|item| item.write(out));
}

fn read_list(input: &mut Cursor<'_>, depth: u32) -> Result<Vec<TypeSig>> {
    (0..input.count()?).map(|_| read_type(input, depth)).collect()
}

fn read_method(input: &mut Cursor<'_>, depth: u32) -> Result<MethodSig> {
    let kind = input.u8()?;
    ensure!(
        matches!(kind & KIND, DEFAULT..=VARARG | PROPERTY | UNMANAGED),
        "a signature is not that of a method"
    );
    let generic_arity = if kind & GENERIC != 0 { input.compressed()? } else { 0 };
    let count = input.count()?;
    let returns = read_type(input, depth)?;
    let parameters = (0..count).map(|_| read_type(input, depth)).collect::<Result<_>>()?;
    Ok(MethodSig { has_this: kind & HAS_THIS != 0, generic_arity, returns, parameters })
}

fn read_token(input: &mut Cursor<'_>) -> Result<Token> {
    match Coded::TypeDefOrRef.decode(input.compressed()?) {
        // A `TypeSpec` here could refer to itself.
        Some(token) if !token.is_nil() && token.table() != Some(Table::TypeSpec) => Ok(token),
        _ => bail!("a signature names a type that is neither defined nor referenced"),
    }
}

fn read_type(input: &mut Cursor<'_>, depth: u32) -> Result<TypeSig> {
    ensure!(depth <= TypeSig::MAX_DEPTH, "a signature nests more than {} deep", TypeSig::MAX_DEPTH);
    let inner = |input: &mut Cursor<'_>| read_type(input, depth + 1).map(Box::new);
    Ok(match input.u8()? {
        element::POINTER => TypeSig::Pointer(inner(input)?),
        element::BY_REF => TypeSig::ByRef(inner(input)?),
        code @ (element::VALUE_TYPE | element::CLASS) => TypeSig::Named {
            token: read_token(input)?,
            is_value_type: code == element::VALUE_TYPE,
            arguments: Vec::new(),
        },
        element::TYPE_PARAM => TypeSig::TypeParam(input.compressed()?),
        element::ARRAY => {
            let element = inner(input)?;
            let rank = input.compressed()?;
            ensure!((1..=MAX_RANK).contains(&rank), "a signature has an array of rank {rank}");
            // The sizes, then the lower bounds.
            for _ in 0..2 {
                for _ in 0..input.count()? {
                    input.compressed()?;
                }
            }
            TypeSig::Array { element, rank }
        }
        element::GENERIC_INSTANCE => {
            let code = input.u8()?;
            ensure!(
                matches!(code, element::VALUE_TYPE | element::CLASS),
                "a signature instantiates what is not a class or a struct"
            );
            let token = read_token(input)?;
            let arguments = read_list(input, depth + 1)?;
            ensure!(!arguments.is_empty(), "a signature instantiates a type with no arguments");
            TypeSig::Named { token, is_value_type: code == element::VALUE_TYPE, arguments }
        }
        element::FUNCTION_POINTER => {
            TypeSig::FunctionPointer(Box::new(read_method(input, depth + 1)?))
        }
        element::SZ_ARRAY => TypeSig::SzArray(inner(input)?),
        element::METHOD_PARAM => TypeSig::MethodParam(input.compressed()?),
        code @ (element::REQUIRED_MODIFIER | element::OPTIONAL_MODIFIER) => TypeSig::Modified {
            required: code == element::REQUIRED_MODIFIER,
            modifier: read_token(input)?,
            inner: inner(input)?,
        },
        element::PINNED => TypeSig::Pinned(inner(input)?),
        code => match Primitive::from_code(code) {
            Some(primitive) => TypeSig::Primitive(primitive),
            None => bail!("a signature has the unknown element type {code:#04x}"),
        },
    })
}
