using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics.Dates;

/// <summary>
/// Reads a time span. There are two notations, and `Parse` takes either:
/// <code>
/// invariant = ["-"] (days | [days "."] hours ":" minutes [":" [seconds] ["." fraction]])
/// general   = ["-"] (days | [days ":"] hours ":" minutes [":" [seconds] [point fraction]])
/// </code>
/// The point is the culture's. Three numbers between colons are days, hours and minutes if the first is too large for
/// hours.
/// </summary>
internal static class DurationParser
{
    private const int MostNumbers = 5;

    /// <summary>No part of a time span needs more bits than this.</summary>
    private const int LargestNumber = (1 << 28) - 1;

    /// <summary>What separates two numbers.</summary>
    private enum Separator
    {
        Colon = 1,
        Dot,
        Point,

        /// <summary>A colon and then the dot or the point: a fraction with no seconds.</summary>
        ColonDot,
        ColonPoint,
        Other
    }

    public static ParsedDuration Parse(ReadOnlySpan<char> text, IFormatProvider provider) =>
        ParseStandard(text, provider, allowsInvariant: true, isLong: false);

    public static ParsedDuration ParseExact(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, IFormatProvider provider, TimeSpanStyles styles) =>
        format switch
        {
            [] => DurationFault.BadSpecifier,
            ['c' or 't' or 'T'] => ParseConstant(text),
            ['g' or 'G'] => ParseStandard(text, provider, allowsInvariant: false, isLong: format[0] == 'G'),
            [var letter] => new ParsedDuration(0, DurationFault.BadSpecifier, letter),
            _ => ParseCustom(text, format, styles == TimeSpanStyles.AssumeNegative)
        };

    /// <summary>Reads by the first of the formats that fits.</summary>
    public static ParsedDuration ParseExact(
        ReadOnlySpan<char> text, string[] formats, IFormatProvider provider, TimeSpanStyles styles)
    {
        if (text.IsEmpty || formats == null)
            return DurationFault.Unrecognized;
        foreach (string format in formats)
        {
            ParsedDuration result = ParseExact(text, format, provider, styles);
            if (result.Succeeded || string.IsNullOrEmpty(format))
                return result;
        }
        return formats.Length == 0 ? DurationFault.NoSpecifier : DurationFault.Unrecognized;
    }

    private static ParsedDuration ParseStandard(
        ReadOnlySpan<char> input, IFormatProvider provider, bool allowsInvariant, bool isLong)
    {
        var text = new Cursor(input.Trim());
        InlineArray6<int> numbers = default;
        InlineArray5<Separator> separators = default;
        ReadOnlySpan<char> sign = ReadSeparator(ref text);
        int count = 0;
        int lastDigits = 0;
        bool isEnded = false;
        while (!text.IsAtEnd)
        {
            lastDigits = text.ReadDigits(int.MaxValue, out numbers[count]);
            if (numbers[count] > LargestNumber)
                return DurationFault.Overflow;
            if (count == MostNumbers)
                return DurationFault.Unrecognized;
            isEnded = text.IsAtEnd;
            separators[count++] = isEnded ? default : Classify(ReadSeparator(ref text), provider);
        }
        if (!isEnded || sign is not ([] or ['-']) || (isLong && count < MostNumbers))
            return DurationFault.Unrecognized;

        bool isNegative = !sign.IsEmpty;
        ParsedDuration result = DurationFault.Unrecognized;
        for (int reading = allowsInvariant ? 0 : 2; reading < 4 && !result.Succeeded; reading++)
        {
            bool isGeneral = reading >= 2;
            bool hasDays = reading % 2 == 1;
            ReadOnlySpan<Separator> between = ((ReadOnlySpan<Separator>)separators)[..(count - 1)];
            ParsedDuration next = Interpret(isNegative, numbers, between, lastDigits, isGeneral, hasDays, provider);
            if (next.Fault != DurationFault.Unrecognized)
                result = next;
        }
        return result;
    }

    /// <summary>Takes the numbers in one notation, with days or without.</summary>
    private static ParsedDuration Interpret(
        bool isNegative, ReadOnlySpan<int> numbers, ReadOnlySpan<Separator> separators, int lastDigits, bool isGeneral,
        bool hasDays, IFormatProvider provider)
    {
        int days = 0;
        if (separators.IsEmpty)
            return ParsedDuration.Of(isNegative, numbers[0], 0, 0, 0, 0);
        if (hasDays)
        {
            if (separators[0] != (isGeneral ? Separator.Colon : Separator.Dot))
                return DurationFault.Unrecognized;
            days = numbers[0];
            numbers = numbers[1..];
            separators = separators[1..];
        }
        if (separators is [_, .., var last] && last != Separator.Colon)
        {
            bool wantsDot = !isGeneral || DateNames.Of(provider).DecimalSeparator == ".";
            if (wantsDot != last is Separator.Dot or Separator.ColonDot)
                return DurationFault.Unrecognized;
        }
        (int seconds, int fraction) = separators switch
        {
            [Separator.Colon] => (0, 0),
            [Separator.Colon, Separator.Colon] => (numbers[2], 0),
            [Separator.Colon, Separator.ColonDot or Separator.ColonPoint] => (0, Fraction(numbers[2], lastDigits)),
            [Separator.Colon, Separator.Colon, Separator.Dot or Separator.Point] =>
                (numbers[2], Fraction(numbers[3], lastDigits)),
            _ => (-1, 0)
        };
        return seconds < 0
            ? DurationFault.Unrecognized
            : ParsedDuration.Of(isNegative, days, numbers[0], numbers[1], seconds, fraction);
    }

    /// <summary>
    /// In ticks. More than seven digits are rounded if they start with a zero, and otherwise give -1.
    /// </summary>
    private static int Fraction(int number, int digits)
    {
        if (digits <= Patterns.FractionDigits)
            return number * Patterns.TicksPerDigit(digits);
        if (digits == Integers.Length(number, false))
            return -1;
        return (int)Math.Round(number / Math.Pow(10, digits - Patterns.FractionDigits), MidpointRounding.AwayFromZero);
    }

    private static ReadOnlySpan<char> ReadSeparator(scoped ref Cursor text)
    {
        int start = text.At;
        while (!text.IsAtEnd && !char.IsAsciiDigit(text.Next))
            text.At++;
        return text.Text[start..text.At];
    }

    private static Separator Classify(ReadOnlySpan<char> text, IFormatProvider provider) => text switch
    {
        [':'] => Separator.Colon,
        ['.'] => Separator.Dot,
        [':', '.'] => Separator.ColonDot,
        _ when text.SequenceEqual(DateNames.Of(provider).DecimalSeparator) => Separator.Point,
        [':', .. var rest] when rest.SequenceEqual(DateNames.Of(provider).DecimalSeparator) => Separator.ColonPoint,
        _ => Separator.Other
    };

    /// <summary>
    /// The format "c": the invariant notation, in which a part that is too large is refused as it is met.
    /// </summary>
    private static ParsedDuration ParseConstant(ReadOnlySpan<char> input)
    {
        var text = new Cursor(input.Trim(" \t"));
        bool isNegative = text.Skip('-');
        Cursor ahead = text;
        ahead.ReadDigits(int.MaxValue, out _);
        DurationFault fault = DurationFault.None;
        int days = ahead.Next == ':' ? 0 : ReadPart(ref text, TimeSpan.MaxValue.Days, ref fault);
        (int hours, int minutes, int seconds, int fraction) = (0, 0, 0, 0);
        if (ahead.Next == ':' || text.Skip('.'))
        {
            hours = ReadPart(ref text, 23, ref fault);
            if (!text.Skip(':'))
                return fault == DurationFault.None ? DurationFault.Unrecognized : fault;
            minutes = ReadPart(ref text, 59, ref fault);
            if (text.Skip(':'))
            {
                seconds = text.Next == '.' ? 0 : ReadPart(ref text, 59, ref fault);
                if (text.Skip('.'))
                {
                    int digits = text.ReadDigits(Patterns.FractionDigits, out int number);
                    fraction = number * Patterns.TicksPerDigit(digits);
                }
            }
        }
        if (fault != DurationFault.None)
            return fault;
        ParsedDuration result = ParsedDuration.Of(isNegative, days, hours, minutes, seconds, fraction);
        return result.Succeeded && !text.IsAtEnd ? DurationFault.Unrecognized : result;
    }

    /// <summary>Keeps the first fault.</summary>
    private static int ReadPart(ref Cursor text, int most, ref DurationFault fault)
    {
        int digits = text.ReadDigits(int.MaxValue, out int number);
        if (fault == DurationFault.None && (digits == 0 || number > most))
            fault = digits == 0 ? DurationFault.Unrecognized : DurationFault.Overflow;
        return number;
    }

    private static ParsedDuration ParseCustom(ReadOnlySpan<char> input, ReadOnlySpan<char> format, bool isNegative)
    {
        const string Parts = "dhmsf";
        var text = new Cursor(input);
        InlineArray5<int> values = default;
        int seen = 0;
        for (var pattern = new Cursor(format); !pattern.IsAtEnd;)
        {
            char letter = format[pattern.At++];
            if (letter is '\\' or '\'' or '"')
            {
                if (!Patterns.TryReadLiteral(ref pattern, letter, out ReadOnlySpan<char> literal))
                    return new ParsedDuration(
                        0, letter == '\\' ? DurationFault.Mismatch : DurationFault.UnmatchedQuote, letter);
                if (!text.Skip(literal))
                    return DurationFault.Mismatch;
            }
            else if (letter != '%' || pattern.IsAtEnd || pattern.Next == '%')
            {
                int part = Parts.IndexOf(letter == 'F' ? 'f' : letter);
                if (part < 0 || (seen & 1 << part) != 0)
                    return DurationFault.Mismatch;
                if (!ReadRun(ref text, letter, pattern.SkipRun(letter), out values[part]))
                    return DurationFault.Mismatch;
                seen |= 1 << part;
            }
        }
        return text.IsAtEnd
            ? ParsedDuration.Of(isNegative, values[0], values[1], values[2], values[3], values[4])
            : DurationFault.Unrecognized;
    }

    /// <summary>
    /// A run takes a digit for each letter, but a lone d, h, m or s takes as many as its part can have.
    /// </summary>
    private static bool ReadRun(ref Cursor text, char letter, int count, out int value)
    {
        bool isFraction = letter is 'f' or 'F';
        int widest = isFraction ? Patterns.FractionDigits : letter == 'd' ? 8 : 2;
        int digits = text.ReadDigits(count == 1 && !isFraction ? widest : count, out value);
        if (letter == 'F' && text.At == 0 && !text.IsAtEnd)
            text.At++; // At the very start, an absent fraction takes a character's place.
        if (isFraction)
            value *= Patterns.TicksPerDigit(digits);
        return count <= widest && (digits >= count || letter == 'F');
    }
}
