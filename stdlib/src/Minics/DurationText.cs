using System;
using System.Globalization;
using System.Text;

namespace Minics;

/// <summary>TimeSpan to text and back.</summary>
internal static class DurationText
{
    public static string Format(TimeSpan value, string format, IFormatProvider provider)
    {
        var text = new StringBuilder();
        if (format == null || format.Length <= 1)
        {
            if (value.Ticks < 0)
                text.Append('-');
            format = Standard(value, string.IsNullOrEmpty(format) ? 'c' : format[0], provider);
        }
        for (var pattern = new Pattern(format); pattern.MoveNext();)
            text.Append(
                pattern.Letter switch
                {
                    '\0' => pattern.Literal,
                    'd' => pattern.Padded(value.Days, 8),
                    'h' or 'm' or 's' when pattern.Count > 2 => throw Pattern.Invalid(),
                    'h' => pattern.Padded(value.Hours, 2),
                    'm' => pattern.Padded(value.Minutes, 2),
                    's' => pattern.Padded(value.Seconds, 2),
                    'f' => pattern.Fraction(value.Ticks),
                    'F' => pattern.Fraction(value.Ticks),
                    _ => throw Pattern.Invalid()
                });
        return text.ToString();
    }

    /// <summary>Reads by the first of the formats that fits, or freely if there are none.</summary>
    public static TimeSpan? Read(string input, string[] formats, IFormatProvider provider, bool mustSucceed)
    {
        TimeSpan result = default;
        bool overflows = false;
        Predicate<string> fits = format => format?.Length > 1
            ? TryParseExact(input ?? "", format, out result)
            : TryParse(AsInvariant(input, formats == null ? "" : format, provider), out result, out overflows);
        if (Array.Exists(formats ?? ["c"], fits))
            return result;
        if (!mustSucceed)
            return null;
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        throw overflows
            ? new OverflowException(
                "The TimeSpan string '" + input + "' could not be parsed because at least one of the numeric components is out of "
                + "range or contains too many digits.")
            : new FormatException("String '" + input + "' was not recognized as a valid TimeSpan.");
    }

    /// <summary>The text with a dot before its fraction, or null if it lacks the shape of a standard format. "" takes any shape.</summary>
    private static string AsInvariant(string text, string format, IFormatProvider provider)
    {
        if (text == null)
            return null;
        string[] parts = text.Split(':');
        string point = Point(provider);
        bool hasFraction = parts[^1].Contains(point);
        bool isLocal = !parts[0].Contains('.') && (point == "." || !parts[^1].Contains('.'));
        bool fits = format switch
        {
            "" => parts.Length < 4 || isLocal,
            "c" or "t" or "T" => parts.Length < 4 && (point == "." || !hasFraction) && !LeadsWithDays(parts),
            "g" => isLocal,
            "G" => isLocal && parts.Length == 4 && hasFraction,
            _ => false
        };
        return fits ? text.Replace(point, ".") : null;
    }

    private static string Point(IFormatProvider provider) => NumberFormatInfo.GetInstance(provider).NumberDecimalSeparator;

    /// <summary>Three fields are days, hours and minutes when the first cannot be hours.</summary>
    private static bool LeadsWithDays(string[] parts) => parts.Length == 3 && int.TryParse(parts[0], out int first) && first > 23;

    /// <summary>Reads [-]d, [-][d.]h:m[:s[.f]] or [-]d:h:m:s[.f].</summary>
    private static bool TryParse(string text, out TimeSpan result, out bool overflows)
    {
        overflows = false;
        result = default(TimeSpan);
        text = text == null ? "" : text.Trim();
        bool negative = text.StartsWith('-');
        string[] parts = text.Substring(negative ? 1 : 0).Split(':');
        string[] fields = { "0", "0", "0", "0", "0" };
        int dot = parts[parts.Length - 1].IndexOf('.');
        if (dot >= 0 && parts.Length > 2)
        {
            fields[4] = parts[parts.Length - 1].Substring(dot + 1).PadRight(7, '0');
            parts[parts.Length - 1] = parts[parts.Length - 1].Substring(0, dot);
        }
        if (parts.Length > 4)
            return false;
        bool leadsWithDays = parts.Length == 1 || parts.Length == 4 || LeadsWithDays(parts);
        parts.CopyTo(fields, leadsWithDays ? 0 : 1);
        if (!leadsWithDays && parts[0].Contains('.'))
            parts[0].Split('.', 2).CopyTo(fields, 0);
        int[] limits = { 10675199, 24, 60, 60, 10000000 };
        long ticks = 0;
        for (int i = 0; i < fields.Length; i++)
        {
            if (!int.TryParse(fields[i], NumberStyles.None, null, out int number) || (overflows = number >= limits[i]))
                return false;
            ticks = ticks * limits[i] + number;
        }
        result = new TimeSpan(negative ? -ticks : ticks);
        return true;
    }

    private static string Standard(TimeSpan value, char letter, IFormatProvider provider)
    {
        bool fraction = value.Ticks % TimeSpan.TicksPerSecond != 0;
        if (letter == 'c' || letter == 't' || letter == 'T')
            return (value.Days != 0 ? "d'.'" : "") + "hh':'mm':'ss" + (fraction ? "'.'fffffff" : "");
        if (letter == 'g')
            return (value.Days != 0 ? "d':'" : "") + "h':'mm':'ss" + (fraction ? "'" + Point(provider) + "'FFFFFFF" : "");
        return letter == 'G' ? "d':'hh':'mm':'ss'" + Point(provider) + "'fffffff" : throw Pattern.Invalid();
    }

    private static bool TryParseExact(string text, string format, out TimeSpan result)
    {
        result = default(TimeSpan);
        long ticks = 0;
        int at = 0;
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            if (pattern.Letter == '\0')
            {
                if (!Chars.MatchesAt(text, at, pattern.Literal, false))
                    return false;
                at += pattern.Literal.Length;
                continue;
            }
            int field = "dhmsfF".IndexOf(pattern.Letter), start = at, number = 0;
            int widest = field == 0 ? 8 : field >= 4 ? pattern.Count : 2;
            while (at < text.Length && at - start < widest && char.IsAsciiDigit(text[at]))
                number = 10 * number + text[at++] - '0';
            if (field < 0 || (field < 5 && at - start < pattern.Count)
                || (field >= 1 && field <= 3 && number >= (field == 1 ? 24 : 60)))
                return false;
            ticks += number * (
                field switch
                {
                    0 => TimeSpan.TicksPerDay,
                    1 => TimeSpan.TicksPerHour,
                    2 => TimeSpan.TicksPerMinute,
                    3 => TimeSpan.TicksPerSecond,
                    _ => (long)Math.Pow(10, 7 - (at - start))
                });
        }
        if (at == text.Length)
            result = new TimeSpan(ticks);
        return at == text.Length;
    }
}
