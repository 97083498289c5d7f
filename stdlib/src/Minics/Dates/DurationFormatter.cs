using System;

namespace Minics.Dates;

/// <summary>Writes a time span by a standard or a custom format.</summary>
internal static class DurationFormatter
{
    public static void Write(
        ref TextBuffer text, long ticks, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        ulong magnitude = (ulong)(ticks < 0 ? -ticks : ticks);
        int days = (int)(magnitude / TimeSpan.TicksPerDay);
        var time = new DateTime((long)(magnitude % TimeSpan.TicksPerDay));
        if (format.Length > 1)
        {
            WriteCustom(ref text, days, time, format);
            return;
        }
        if (ticks < 0)
            text.Append('-');
        switch (format.IsEmpty ? 'c' : format[0])
        {
            case 'c' or 't' or 'T':
                if (days > 0)
                    WriteDays(ref text, days, '.');
                DateFormatter.WriteTime(text.Extend(DateFormatter.TimeLength), time);
                if (Fraction(time) != 0)
                    DateFormatter.WriteFraction(ref text, time.Ticks);
                break;
            case 'g':
                if (days > 0)
                    WriteDays(ref text, days, ':');
                text.AppendPair(time.Hour, isPadded: false);
                text.Append(':');
                text.AppendPair(time.Minute, isPadded: true);
                text.Append(':');
                text.AppendPair(time.Second, isPadded: true);
                if (Fraction(time) != 0)
                    WriteFraction(ref text, time, 'F', provider);
                break;
            case 'G':
                WriteDays(ref text, days, ':');
                DateFormatter.WriteTime(text.Extend(DateFormatter.TimeLength), time);
                WriteFraction(ref text, time, 'f', provider);
                break;
            default:
                throw Patterns.Invalid();
        }
    }

    private static int Fraction(DateTime time) => (int)((ulong)time.Ticks % TimeSpan.TicksPerSecond);

    private static void WriteDays(ref TextBuffer text, int days, char separator)
    {
        text.AppendDigits(days, 1);
        text.Append(separator);
    }

    private static void WriteFraction(ref TextBuffer text, DateTime time, char letter, IFormatProvider provider)
    {
        text.Append(DateNames.Of(provider).DecimalSeparator);
        Patterns.WriteFraction(ref text, Fraction(time), letter, Patterns.FractionDigits);
    }

    private static void WriteCustom(ref TextBuffer text, int days, DateTime time, scoped ReadOnlySpan<char> format)
    {
        for (var pattern = new Cursor(format); !pattern.IsAtEnd;)
        {
            char letter = format[pattern.At++];
            int count = char.IsAsciiLetter(letter) ? pattern.SkipRun(letter) : 1;
            switch (letter)
            {
                case 'd' when count <= 8:
                    text.AppendDigits(days, count);
                    break;
                case 'h' when count <= 2:
                    text.AppendPair(time.Hour, isPadded: count == 2);
                    break;
                case 'm' when count <= 2:
                    text.AppendPair(time.Minute, isPadded: count == 2);
                    break;
                case 's' when count <= 2:
                    text.AppendPair(time.Second, isPadded: count == 2);
                    break;
                case 'f' or 'F':
                    Patterns.WriteFraction(ref text, Fraction(time), letter, count);
                    break;
                case '\\' or '\'' or '"':
                    pattern.At = Patterns.WriteLiteral(ref text, format, pattern.At);
                    break;
                case '%' when !pattern.IsAtEnd && pattern.Next != '%':
                    WriteCustom(ref text, days, time, format.Slice(pattern.At++, 1));
                    break;
                default:
                    throw Patterns.Invalid();
            }
        }
    }
}
