using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics.Dates;

/// <summary>Writes a date and time by a standard or a custom format. The offset is null for a DateTime.</summary>
internal static class DateFormatter
{
    private const string EnglishDays = "SunMonTueWedThuFriSat";
    private const string EnglishMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";
    public const int DateLength = 10;
    public const int EnglishDateLength = 16;
    public const int TimeLength = 8;

    public static string ToString(DateTime value, TimeSpan? offset, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        int length = FixedLength(value, offset, format);
        if (length == 0)
            return ToStringThroughStack(value, offset, format, provider);
        string result = string.Allocate(length);
        WriteFixed(new Span<char>(ref result._firstChar, length), value, offset, format[0]);
        return result;
    }

    public static bool TryFormat(
        DateTime value, TimeSpan? offset, Span<char> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        written = FixedLength(value, offset, format);
        if (written == 0 || written > destination.Length)
            return TryFormatThroughStack(value, offset, destination, out written, format, provider);
        WriteFixed(destination[..written], value, offset, format[0]);
        return true;
    }

    public static void Write(
        ref TextBuffer text, DateTime value, TimeSpan? offset, scoped ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        if (FixedLength(value, offset, format) is > 0 and int length)
            WriteFixed(text.Extend(length), value, offset, format[0]);
        else
            WriteByCulture(ref text, value, offset, format, DateNames.Of(provider));
    }

    /// <summary>yyyy-MM-dd</summary>
    public static void WriteDate(Span<char> chars, DateTime value)
    {
        value.Deconstruct(out int year, out int month, out int day);
        TextBuffer.WritePair(chars, 8, day);
        chars[7] = '-';
        TextBuffer.WritePair(chars, 5, month);
        chars[4] = '-';
        TextBuffer.WriteDigits(chars[..4], year);
    }

    /// <summary>ddd, dd MMM yyyy</summary>
    public static void WriteEnglishDate(Span<char> chars, DateTime value)
    {
        value.Deconstruct(out int year, out int month, out int day);
        TextBuffer.WriteDigits(chars.Slice(12, 4), year);
        TextBuffer.WritePair(chars, 5, day);
        WriteName(chars[..4], EnglishDays, (int)value.DayOfWeek, after: ',');
        WriteName(chars.Slice(8, 4), EnglishMonths, month - 1, after: ' ');
        chars[4] = ' ';
        chars[7] = ' ';
    }

    /// <summary>HH:mm:ss</summary>
    public static void WriteTime(Span<char> chars, DateTime value)
    {
        uint seconds = value.SecondOfDay;
        TextBuffer.WritePair(chars, 6, (int)(seconds % 60));
        chars[5] = ':';
        TextBuffer.WritePair(chars, 3, (int)(seconds / 60 % 60));
        chars[2] = ':';
        TextBuffer.WritePair(chars, 0, (int)(seconds / 3600));
    }

    /// <summary>.fffffff</summary>
    public static void WriteFraction(ref TextBuffer text, long ticks)
    {
        text.Append('.');
        TextBuffer.WriteDigits(text.Extend(Patterns.FractionDigits), (int)((ulong)ticks % TimeSpan.TicksPerSecond));
    }

    /// <summary>K</summary>
    public static void WriteKind(ref TextBuffer text, DateTime value, TimeSpan? offset)
    {
        if (offset.HasValue || value.Kind == DateTimeKind.Local)
            WriteOffset(ref text, offset ?? value.Offset, 3);
        else if (value.Kind == DateTimeKind.Utc)
            text.Append('Z');
    }

    /// <summary>z, zz or zzz</summary>
    public static void WriteOffset(ref TextBuffer text, TimeSpan offset, int count)
    {
        int minutes = (int)(Math.Abs(offset.Ticks) / TimeSpan.TicksPerMinute);
        text.Append(offset.Ticks < 0 ? '-' : '+');
        text.AppendPair(minutes / 60, isPadded: count > 1);
        if (count > 2)
        {
            text.Append(':');
            text.AppendPair(minutes % 60, isPadded: true);
        }
    }

    /// <summary>That of the formats that are the same in every culture, and otherwise zero.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int FixedLength(DateTime value, TimeSpan? offset, ReadOnlySpan<char> format) => format switch
    {
        ['o' or 'O'] when offset.HasValue || value.Kind == DateTimeKind.Local => 33,
        ['o' or 'O'] => value.Kind == DateTimeKind.Utc ? 28 : 27,
        ['s'] => 19,
        ['u'] => 20,
        ['r' or 'R'] => 29,
        _ => 0
    };

    private static void WriteFixed(Span<char> room, DateTime value, TimeSpan? offset, char format)
    {
        if (format is 'u' or 'r' or 'R' && offset.HasValue)
            value -= offset.GetValueOrDefault();
        if (format is 'r' or 'R')
        {
            WriteEnglishDate(room, value);
            room[EnglishDateLength] = ' ';
            WriteTime(room[(EnglishDateLength + 1)..], value);
            room[^4] = ' ';
            room[^3] = 'G';
            room[^2] = 'M';
            room[^1] = 'T';
            return;
        }
        WriteDate(room, value);
        room[DateLength] = format == 'u' ? ' ' : 'T';
        WriteTime(room[(DateLength + 1)..], value);
        if (format == 'u')
            room[^1] = 'Z';
        else if (format != 's')
        {
            var text = new TextBuffer(room[(DateLength + 1 + TimeLength)..]);
            WriteFraction(ref text, value.Ticks);
            WriteKind(ref text, value, offset);
        }
    }

    /// <summary>Each of the names has three letters.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void WriteName(Span<char> room, string names, int index, char after)
    {
        room[3] = after;
        room[2] = names[3 * index + 2];
        room[1] = names[3 * index + 1];
        room[0] = names[3 * index];
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string ToStringThroughStack(
        DateTime value, TimeSpan? offset, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, value, offset, format, provider);
        return text.ToString();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool TryFormatThroughStack(
        DateTime value, TimeSpan? offset, Span<char> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, value, offset, format, provider);
        return text.TryCopyTo(destination, out written);
    }

    private static void WriteByCulture(
        ref TextBuffer text, DateTime value, TimeSpan? offset, scoped ReadOnlySpan<char> format, DateNames names)
    {
        if (format.IsEmpty)
        {
            if (value.Days == 0 && !names.HasFirstDay)
            {
                format = offset.HasValue ? "yyyy-MM-ddTHH:mm:ss zzz" : "yyyy-MM-ddTHH:mm:ss";
                names = DateNames.Invariant;
            }
            else
                format = offset.HasValue ? names.OffsetPattern : names.Expand('G');
        }
        else if (format is ['U'])
        {
            value = offset.HasValue ? throw Patterns.Invalid() : value.ToUniversalTime();
            names = names.InGregorian;
            format = names.Expand('U');
        }
        else if (format.Length == 1)
            format = names.Expand(format[0]) ?? throw Patterns.Invalid();
        CustomDateFormatter.Write(ref text, value, offset, format, names);
    }
}
