namespace Minics;

/// <summary>What the 128 bits of a number mean. A narrower integer is extended by its sign.</summary>
internal enum NumberKind
{
    Unsigned,

    // A signed integer's kind is its size.
    SByte = 1,
    Int16 = 2,
    Int32 = 4,
    Int64 = 8,
    Int128 = 16,

    Decimal,
    Double,
    Single,

    /// <summary>The bits of the double that has its value.</summary>
    Half,
}
