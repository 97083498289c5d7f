namespace Minics.Dates;

/// <summary>The type that a text is parsed as.</summary>
internal enum DateTarget : byte
{
    DateTime,
    DateTimeOffset,
    DateOnly,
    TimeOnly
}
