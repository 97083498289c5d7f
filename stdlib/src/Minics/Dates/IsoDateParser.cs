using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>Reads ISO 8601, and the parts of it that dates of no set format share.</summary>
internal static class IsoDateParser
{
    /// <summary>The length of yyyy-MM-dd.</summary>
    public const int DateLength = 10;

    /// <summary>Reads yyyy-MM-dd at the start of the text.</summary>
    public static bool ReadDate(ReadOnlySpan<char> text, ref DateFields fields)
    {
        if (text.Length < DateLength || text[4] != '-' || text[7] != '-')
            return false;
        int century = Pair(text, 0);
        int year = Pair(text, 2);
        fields.Year = 100 * century + year;
        fields.Month = Pair(text, 5);
        fields.Day = Pair(text, 8);
        return (century | year | fields.Month | fields.Day) >= 0;
    }

    /// <summary>Reads a text that is HH:mm:ss.</summary>
    public static bool ReadClock(ReadOnlySpan<char> text, ref DateFields fields)
    {
        if (text.Length != 8 || text[2] != ':' || text[5] != ':')
            return false;
        fields.Hour = Pair(text, 0);
        fields.Minute = Pair(text, 3);
        fields.Second = Pair(text, 6);
        return (fields.Hour | fields.Minute | fields.Second) >= 0;
    }

    /// <summary>Reads a text that is fffffff.</summary>
    public static bool ReadTicks(ReadOnlySpan<char> text, ref DateFields fields)
    {
        int first = Pair(text, 0);
        int second = Pair(text, 2);
        int third = Pair(text, 4);
        fields.Fraction = 100_000 * first + 1000 * second + 10 * third + (text[6] - '0');
        return (first | second | third) >= 0 && char.IsAsciiDigit(text[6]);
    }

    /// <summary>
    /// Reads all that follows the T: HH:mm[:ss[.f]] and an optional zone, with white space between the parts.
    /// </summary>
    public static bool ReadTime(ref Cursor text, ref DateFields fields)
    {
        if (!ReadPair(ref text, out fields.Hour) || !text.Skip(':') || !ReadPair(ref text, out fields.Minute))
            return false;
        fields.Second = 0;
        fields.Fraction = 0;
        if (text.Skip(':'))
        {
            text.SkipWhiteSpace();
            if (text.ReadDigits(2, out fields.Second) != 2)
                return false;
            if (SkipPoint(ref text))
            {
                if (!char.IsAsciiDigit(text.Next))
                    return false;
                fields.Fraction = ReadFraction(ref text);
            }
            text.SkipWhiteSpace();
        }
        if (text.Next is '+' or '-' && !ReadOffset(ref text, ref fields))
            return false;
        else if (text.Skip('Z') || text.Skip('z'))
            fields.SetUtc();
        text.SkipWhiteSpace();
        if (text.Next == '#' && !SkipWrapping(ref text))
            return false;
        text.SkipWhiteSpace();
        return text.IsAtEnd || !text.Rest.ContainsAnyExcept('\0');
    }

    public static bool SkipPoint(ref Cursor text) => text.Skip('.') || text.Skip(',');

    /// <summary>Reads any number of digits as a fraction of a second, to the nearest tick.</summary>
    public static int ReadFraction(ref Cursor text)
    {
        int start = text.At;
        int digits = text.ReadDigits(Patterns.FractionDigits, out int number);
        if (!char.IsAsciiDigit(text.Next))
            return number * Patterns.TicksPerDigit(digits);
        double fraction = 0;
        double unit = 0.1;
        for (text.At = start; char.IsAsciiDigit(text.Next); text.At++)
        {
            fraction += (text.Next - '0') * unit;
            unit *= 0.1;
        }
        return (int)Math.Round(fraction * TimeSpan.TicksPerSecond);
    }

    /// <summary>Reads a sign, and then h, hh, hmm or hhmm, or hours and minutes with a colon between them.</summary>
    public static bool ReadOffset(ref Cursor text, ref DateFields fields)
    {
        int sign = text.Text[text.At++] == '-' ? -1 : 1;
        int digits = text.ReadDigits(int.MaxValue, out int hours);
        int minutes = 0;
        if (digits is 3 or 4)
            (hours, minutes) = (hours / 100, hours % 100);
        else if (digits is not (1 or 2)
            || (text.Skip(':') && text.ReadDigits(int.MaxValue, out minutes) is not (1 or 2)))
            return false;
        fields.Offset = sign * (60 * hours + minutes) * TimeSpan.TicksPerMinute;
        fields.HasOffset = true;
        return minutes < 60;
    }

    /// <summary>
    /// Passes one of a pair of # that surround the whole text, as in Visual Basic, or the NULs that end it.
    /// </summary>
    public static bool SkipWrapping(ref Cursor text)
    {
        if (text.Next == '#')
        {
            text.At++;
            return text.Text.TrimEnd('\0').Trim() is ['#', .. var inner, '#'] && !inner.Contains('#')
                && !inner.Contains('\0');
        }
        if (text.Rest.ContainsAnyExcept('\0'))
            return false;
        text.At = text.Text.Length;
        return true;
    }

    private static bool ReadPair(ref Cursor text, out int number)
    {
        text.SkipWhiteSpace();
        bool isPair = text.ReadDigits(2, out number) == 2;
        text.SkipWhiteSpace();
        return isPair;
    }

    /// <summary>Negative unless both characters are digits.</summary>
    public static int Pair(ReadOnlySpan<char> text, int at)
    {
        uint tens = (uint)(text[at] - '0');
        uint ones = (uint)(text[at + 1] - '0');
        return tens <= 9 && ones <= 9 ? (int)(10 * tens + ones) : -1;
    }
}
