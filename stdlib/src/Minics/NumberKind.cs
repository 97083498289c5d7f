namespace Minics;

/// <summary>What the 128 bits of a number mean. A narrower integer is extended by its sign.</summary>
internal enum NumberKind
{
    Unsigned,
    SByte,
    Int16,
    Int32,
    Int64,
    Int128,
    Decimal,
    Double,
    Single,

    /// <summary>The bits of the double that has its value.</summary>
    Half,
}
