using System;

namespace Minics.Dates;

/// <summary>A time span that was read, or why it could not be.</summary>
/// <param name="Detail">The format or the quote that the fault's message names.</param>
internal readonly record struct ParsedDuration(long Ticks, DurationFault Fault = DurationFault.None, char Detail = '\0')
{
    private const int MostDays = 10675199;

    public bool Succeeded => Fault == DurationFault.None;

    public static implicit operator ParsedDuration(DurationFault fault) => new ParsedDuration(0, fault);

    /// <summary>The fraction is in ticks.</summary>
    public static ParsedDuration Of(bool isNegative, int days, int hours, int minutes, int seconds, int fraction)
    {
        if (days > MostDays || hours > 23 || minutes > 59 || seconds > 59 || fraction < 0)
            return DurationFault.Overflow;
        ulong wholeSeconds = (ulong)(days * TimeSpan.SecondsPerDay + (hours * 60 + minutes) * 60 + seconds);
        ulong magnitude = wholeSeconds * TimeSpan.TicksPerSecond + (ulong)fraction;
        if (magnitude > (isNegative ? 1UL << 63 : long.MaxValue))
            return DurationFault.Overflow;
        return new ParsedDuration(isNegative ? -(long)magnitude : (long)magnitude);
    }

    public bool TryGet(out TimeSpan result)
    {
        result = new TimeSpan(Ticks);
        return Succeeded;
    }

    public TimeSpan OrThrow(ReadOnlySpan<char> text) =>
        Succeeded ? new TimeSpan(Ticks) : throw Failure(text.ToString());

    private Exception Failure(string text) => Fault switch
    {
        DurationFault.Overflow => new OverflowException(
            $"The TimeSpan string '{text}' could not be parsed because at least one of the numeric components is out "
            + "of range or contains too many digits."),
        DurationFault.Mismatch => Patterns.Invalid(),
        DurationFault.BadSpecifier =>
            new FormatException($"Format specifier '{(Detail == '\0' ? "" : Detail)}' was invalid."),
        DurationFault.NoSpecifier => new FormatException("No format specifiers were provided."),
        DurationFault.UnmatchedQuote => new FormatException(Patterns.UnmatchedQuote(Detail)),
        _ => new FormatException($"String '{text}' was not recognized as a valid TimeSpan.")
    };
}
