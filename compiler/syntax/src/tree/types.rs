//! Types and names, as written.

use super::{Argument, ExprId, Ident, TypeSyntaxId};
use crate::Span;

#[derive(Clone, Debug)]
pub enum TypeSyntaxKind<'a> {
    Missing,
    Predefined(PredefinedType),
    /// `A` or `A<T>`. `var`, `dynamic`, `nint` and `nuint` are ordinary names.
    Name(SimpleName<'a>),
    /// `left.name`
    Qualified {
        left: TypeSyntaxId,
        name: SimpleName<'a>,
    },
    /// `alias::name`, where the alias may be `global`.
    AliasQualified {
        alias: Box<Ident<'a>>,
        name: SimpleName<'a>,
    },
    /// Nested as the type is: `int[][,]` is an array of rank 1 whose element is `int[,]`.
    Array {
        element: TypeSyntaxId,
        rank: u32,
    },
    Nullable(TypeSyntaxId),
    Tuple(Vec<TupleTypeElement<'a>>),
    Pointer(TypeSyntaxId),
    /// `delegate*<int, void>`
    FunctionPointer,
    /// A type argument left out, as in `typeof(List<>)`.
    Omitted,
}

/// An identifier with its type arguments, if any.
#[derive(Clone, Debug)]
pub struct SimpleName<'a> {
    pub ident: Ident<'a>,
    pub type_arguments: TypeArguments,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct TupleTypeElement<'a> {
    pub ty: TypeSyntaxId,
    pub name: Option<Ident<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PredefinedType {
    Bool,
    Byte,
    SByte,
    Char,
    Short,
    UShort,
    Int,
    UInt,
    Long,
    ULong,
    Float,
    Double,
    Decimal,
    Object,
    String,
    Void,
}

/// One attribute; `[A, B] [C]` makes three.
#[derive(Clone, Debug)]
pub struct Attribute<'a> {
    /// The `return` of `[return: A]`.
    pub target: Option<Ident<'a>>,
    pub name: TypeSyntaxId,
    /// Those for the constructor.
    pub arguments: Vec<Argument<'a>>,
    /// Each `Name = value`.
    pub assignments: Vec<(Ident<'a>, ExprId)>,
    pub span: Span,
}

/// Few names have any, so these take one word of a node.
#[derive(Clone, Debug, Default)]
pub struct TypeArguments(Option<Box<Box<[TypeSyntaxId]>>>);

impl From<Vec<TypeSyntaxId>> for TypeArguments {
    fn from(list: Vec<TypeSyntaxId>) -> Self {
        TypeArguments(Some(Box::new(list.into())))
    }
}

impl std::ops::Deref for TypeArguments {
    type Target = [TypeSyntaxId];

    fn deref(&self) -> &[TypeSyntaxId] {
        self.0.as_deref().map_or(&[], |list| list)
    }
}
