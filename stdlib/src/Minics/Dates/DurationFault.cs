namespace Minics.Dates;

/// <summary>Why a text is not a time span.</summary>
internal enum DurationFault : byte
{
    None,
    Unrecognized,
    Overflow,

    /// <summary>The text does not fit a custom format, or the format is no format.</summary>
    Mismatch,
    BadSpecifier,
    NoSpecifier,
    UnmatchedQuote
}
