//! The numeric types, with `bool` and `char`.

macro_rules! primitives {
    ($($name:ident $metadata:ident $size:literal $keyword:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Primitive { $($name),* }

        impl Primitive {
            pub fn size(self) -> u32 {
                match self { $(Primitive::$name => $size),* }
            }

            pub(super) fn keyword(self) -> &'static str {
                match self { $(Primitive::$name => $keyword),* }
            }

            pub(super) fn in_metadata(self) -> minics_il::Primitive {
                match self { $(Primitive::$name => minics_il::Primitive::$metadata),* }
            }

            pub(super) fn from_metadata(primitive: minics_il::Primitive) -> Option<Primitive> {
                match primitive {
                    $(minics_il::Primitive::$metadata => Some(Primitive::$name),)*
                    _ => None,
                }
            }
        }
    };
}

primitives! {
    Boolean Bool 1 "bool", Char Char 2 "char", I8 I1 1 "sbyte", U8 U1 1 "byte", I16 I2 2 "short", U16 U2 2 "ushort",
    I32 I4 4 "int", U32 U4 4 "uint", I64 I8 8 "long", U64 U8 8 "ulong", ISize I 8 "nint", USize U 8 "nuint",
    F32 R4 4 "float", F64 R8 8 "double",
}

impl Primitive {
    /// The signed form of an integer type. Arrays of integers that differ only in sign can be cast
    /// to each other.
    pub(super) fn signed_integer(self) -> Option<Primitive> {
        use Primitive::*;
        match self {
            I8 | U8 => Some(I8),
            I16 | U16 => Some(I16),
            I32 | U32 => Some(I32),
            I64 | U64 => Some(I64),
            ISize | USize => Some(ISize),
            Boolean | Char | F32 | F64 => None,
        }
    }
}
