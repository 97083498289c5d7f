using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>The door to parsing for DateTime, DateTimeOffset, DateOnly and TimeOnly.</summary>
internal static class DateParser
{
    public const DateTimeStyles AllStyles = (DateTimeStyles)0xFF;
    private const DateTimeStyles Assumptions = DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal;
    private const int RoundTripLength = 27;

    /// <summary>Refuses styles that contradict each other. `name` is that of the caller's parameter.</summary>
    public static void Check(DateTimeStyles styles, DateTarget target, string name)
    {
        if (styles != DateTimeStyles.None && Objection(styles, target) is { } message)
            throw new ArgumentException(message, name);
    }

    public static void Check(string[] formats)
    {
        if (formats == null)
            throw new ArgumentNullException(nameof(formats), "String reference not set to an instance of a String.");
    }

    public static ParsedDate Parse(
        ReadOnlySpan<char> text, IFormatProvider provider, DateTimeStyles styles, DateTarget target)
    {
        if (Refuses(styles, target))
            return new ParsedDate(DateFault.Unrecognized);
        DateNames names = DateNames.Of(provider);
        var fields = new DateFields(null, styles, target);
        if (target <= DateTarget.DateOnly && IsoDateParser.ReadDate(text, ref fields)
            && ReadAfterIsoDate(text, names, ref fields, target) && fields.Resolve() is { Succeeded: true } result)
            return result;
        return FreeDateParser.Parse(text, names, styles, target);
    }

    public static ParsedDate ParseExact(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles styles,
        DateTarget target)
    {
        if (text.IsEmpty || Refuses(styles, target))
            return new ParsedDate(DateFault.Unrecognized);
        if (format.IsEmpty)
            return BadSpecifier(format, target);
        return format.Length == 1
            ? ParseStandard(text, format, provider, styles, target)
            : ExactDateParser.Parse(text, format, DateNames.Of(provider), styles, target);
    }

    /// <summary>Reads by the first of the formats that fits.</summary>
    public static ParsedDate ParseExact(
        ReadOnlySpan<char> text, string[] formats, IFormatProvider provider, DateTimeStyles styles, DateTarget target)
    {
        if (text.IsEmpty || formats == null)
            return new ParsedDate(DateFault.Unrecognized);
        if (formats.Length == 0 && target <= DateTarget.DateTimeOffset)
            return new ParsedDate(DateFault.NoSpecifier);
        foreach (string format in formats)
        {
            if (string.IsNullOrEmpty(format))
                return new ParsedDate(DateFault.BadSpecifier);
            if (ParseExact(text, format, provider, styles, target) is { Succeeded: true } result)
                return result;
        }
        return new ParsedDate(DateFault.Unrecognized);
    }

    private static string Objection(DateTimeStyles styles, DateTarget target)
    {
        if (target >= DateTarget.DateOnly)
        {
            return (styles & ~DateTimeStyles.AllowWhiteSpaces) == 0
                ? null
                : "The only allowed values for the styles are AllowWhiteSpaces, AllowTrailingWhite, AllowLeadingWhite, "
                    + "and AllowInnerWhite.";
        }
        if ((styles & ~AllStyles) != 0)
            return "An undefined DateTimeStyles value is being used.";
        if ((styles & Assumptions) == Assumptions)
            return "The DateTimeStyles values AssumeLocal and AssumeUniversal cannot be used together.";
        if (target == DateTarget.DateTimeOffset)
        {
            return (styles & DateTimeStyles.NoCurrentDateDefault) == 0
                ? null
                : "The DateTimeStyles value 'NoCurrentDateDefault' is not allowed when parsing DateTimeOffset.";
        }
        bool movesKind = (styles & (Assumptions | DateTimeStyles.AdjustToUniversal)) != 0;
        return movesKind && (styles & DateTimeStyles.RoundtripKind) != 0
            ? "The DateTimeStyles value RoundtripKind cannot be used with the values AssumeLocal, AssumeUniversal or "
                + "AdjustToUniversal."
            : null;
    }

    /// <summary>Where the other types throw, DateOnly and TimeOnly only fail to try.</summary>
    private static bool Refuses(DateTimeStyles styles, DateTarget target) =>
        styles != DateTimeStyles.None && Objection(styles, target) != null;

    /// <summary>
    /// The quick path for what programs write most. With a T, the date means the same in every culture. Without one,
    /// it does wherever the calendar is Gregorian and a month comes straight after a leading year.
    /// </summary>
    private static bool ReadAfterIsoDate(
        ReadOnlySpan<char> text, DateNames names, ref DateFields fields, DateTarget target)
    {
        var rest = new Cursor(text) { At = IsoDateParser.DateLength };
        if (target != DateTarget.DateOnly && rest.Skip('T'))
            return IsoDateParser.ReadTime(ref rest, ref fields);
        if (rest.IsAtEnd || !names.ReadsIsoDates)
            return names.ReadsIsoDates;
        return target != DateTarget.DateOnly && rest.Skip(' ') && IsoDateParser.ReadClock(rest.Rest, ref fields);
    }

    private static ParsedDate ParseStandard(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles styles,
        DateTarget target)
    {
        char letter = format[0];
        if (target >= DateTarget.DateOnly && letter is 'o' or 'O' or 'r' or 'R')
            return ExactDateParser.Parse(text, PartPattern(letter, target), DateNames.Invariant, styles, target);
        if (letter is 'o' or 'O' && styles == DateTimeStyles.None)
            return ParseRoundTrip(text, target);
        if (letter is 'r' or 'R' && styles == DateTimeStyles.None)
        {
            var fields = new DateFields(null, styles, target) { HasOffset = target == DateTarget.DateTimeOffset };
            if (HttpDateParser.Read(text, ref fields) && fields.Resolve() is { Succeeded: true } quick)
                return quick;
        }
        DateNames names = letter switch
        {
            'o' or 'O' or 'r' or 'R' or 's' or 'u' => DateNames.Invariant,
            'U' => DateNames.Of(provider).InGregorian,
            _ => DateNames.Of(provider)
        };
        bool hasOffset = target == DateTarget.DateTimeOffset;
        string pattern = names.Expand(letter) ?? throw Patterns.Invalid();
        if (hasOffset && letter == 'U')
            return BadSpecifier(format, target);
        bool isUtc = letter == 'U' || (hasOffset && letter is 'r' or 'R' or 'u');
        ParsedDate result = ExactDateParser.Parse(text, pattern, names, styles, target, isUtc);
        bool namesNoCalendar = letter is 'r' or 'R' && styles == DateTimeStyles.None;
        return namesNoCalendar && result.Fault == DateFault.NotInCalendar ? new ParsedDate(result.Fault) : result;
    }

    /// <summary>yyyy-MM-ddTHH:mm:ss.fffffff, and then nothing, Z, or an offset with a colon.</summary>
    private static ParsedDate ParseRoundTrip(ReadOnlySpan<char> text, DateTarget target)
    {
        var fields = new DateFields(null, DateTimeStyles.None, target);
        if (text.Length < RoundTripLength || !IsoDateParser.ReadDate(text, ref fields) || text[10] != 'T'
            || !IsoDateParser.ReadClock(text.Slice(11, 8), ref fields) || text[19] != '.'
            || !IsoDateParser.ReadTicks(text.Slice(20, Patterns.FractionDigits), ref fields))
            return new ParsedDate(DateFault.Unrecognized);
        var rest = new Cursor(text) { At = RoundTripLength };
        if (rest.Skip('Z'))
            fields.SetUtc();
        else if (rest.Rest is ['+' or '-', _, .., ':', _, _] && !IsoDateParser.ReadOffset(ref rest, ref fields))
            return new ParsedDate(DateFault.Unrecognized);
        ParsedDate result = fields.Resolve();
        return !rest.IsAtEnd || result.Fault == DateFault.NotInCalendar
            ? new ParsedDate(DateFault.Unrecognized)
            : result;
    }

    private static string PartPattern(char letter, DateTarget target) =>
        target == DateTarget.DateOnly
            ? letter is 'o' or 'O' ? "yyyy-MM-dd" : "ddd, dd MMM yyyy"
            : letter is 'o' or 'O' ? "HH:mm:ss'.'fffffff" : "HH:mm:ss";

    private static ParsedDate BadSpecifier(ReadOnlySpan<char> format, DateTarget target) =>
        target >= DateTarget.DateOnly
            ? new ParsedDate(DateFault.Unrecognized)
            : new ParsedDate(DateFault.BadSpecifier, format.ToString());
}
