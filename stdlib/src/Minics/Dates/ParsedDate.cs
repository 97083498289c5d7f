using System;

namespace Minics.Dates;

/// <summary>A date that was read, or why it could not be. The value and the offset are zero after a fault.</summary>
internal readonly struct ParsedDate
{
    public readonly DateTime Value;
    public readonly short OffsetMinutes;
    public readonly DateFault Fault;

    /// <summary>What the fault's message names: an index, a letter, a format or a calendar.</summary>
    private readonly object _detail;

    public ParsedDate(DateTime value, long offsetTicks = 0)
    {
        Value = value;
        OffsetMinutes = (short)(offsetTicks / TimeSpan.TicksPerMinute);
    }

    public ParsedDate(DateFault fault, object detail = null)
    {
        Fault = fault;
        _detail = detail;
    }

    public bool Succeeded => Fault == DateFault.None;

    public ParsedDate OrThrow(ReadOnlySpan<char> text, DateTarget target) =>
        Succeeded ? this : throw new FormatException(Message(text.ToString(), target));

    private string Message(string text, DateTarget target)
    {
        string type = target is DateTarget.DateOnly or DateTarget.TimeOnly ? target.ToString() : nameof(DateTime);
        string unrecognized = $"String '{text}' was not recognized as a valid {type}";
        return Fault switch
        {
            DateFault.OtherParts => $"String '{text}' contains parts which are not specific to the {type}.",
            DateFault.NoSpecifier => "No format specifiers were provided.",
            DateFault.BadSpecifier when type != nameof(DateTime) => "Format specifier was invalid.",
            DateFault.BadSpecifier => $"Format specifier '{_detail}' was invalid.",
            _ when type != nameof(DateTime) => unrecognized + ".",
            DateFault.UnknownWord =>
                $"The string '{text}' was not recognized as a valid DateTime. "
                + $"There is an unknown word starting at index '{_detail}'.",
            DateFault.NotInCalendar =>
                $"The DateTime represented by the string '{text}' is not supported in calendar '{_detail}'.",
            DateFault.WrongDayOfWeek => unrecognized + " because the day of week was incorrect.",
            DateFault.DateOutOfRange => $"The DateTime represented by the string '{text}' is out of range.",
            DateFault.UtcOutOfRange =>
                $"The UTC representation of the date '{text}' falls outside the year range 1-9999.",
            DateFault.OffsetOutOfRange =>
                $"The time zone offset of string '{text}' must be within plus or minus 14 hours.",
            DateFault.NoYear =>
                $"There must be at least a partial date with a year present in the input string '{text}'.",
            DateFault.UnmatchedQuote => Patterns.UnmatchedQuote((char)_detail),
            DateFault.RepeatedField => $"DateTime pattern '{_detail}' appears more than once with different values.",
            DateFault.BadCulturePattern => $"Could not determine the order of year, month, and date from '{_detail}'.",
            _ => unrecognized + "."
        };
    }
}
