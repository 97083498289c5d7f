using System;

namespace Minics;

[Flags]
internal enum TypeTraits
{
    None = 0,
    ValueType = 1,
    Enum = 2,
    Interface = 4,
    Array = 8,
    Abstract = 16,
    Sealed = 32,
    Nullable = 64,
    GenericDefinition = 128,
    GenericParameter = 256,

    /// <summary>An enum with FlagsAttribute.</summary>
    FlagsEnum = 512,

    /// <summary>A reference type, or a struct that holds a reference.</summary>
    HoldsReferences = 1024,

    InlineArray = 2048,
    ByRefLike = 4096,

    /// <summary>A type parameter appears in it.</summary>
    Open = 8192,

    /// <summary>This and the next are added by a type's object, whose traits are thus never None.</summary>
    Known = 16384,

    Generic = 32768,
}
