namespace Minics.Dates;

/// <summary>Why a text is not a date.</summary>
internal enum DateFault : byte
{
    None,
    Unrecognized,
    UnknownWord,
    NotInCalendar,
    WrongDayOfWeek,
    DateOutOfRange,
    UtcOutOfRange,
    OffsetOutOfRange,
    NoYear,
    BadSpecifier,
    NoSpecifier,
    UnmatchedQuote,
    RepeatedField,
    BadCulturePattern,
    OtherParts
}
