using System;

namespace Minics.Dates;

/// <summary>What the custom formats of dates and of time spans have in common.</summary>
internal static class Patterns
{
    /// <summary>Those of a tick.</summary>
    public const int FractionDigits = 7;

    public static Exception Invalid() => new FormatException("Input string was not in a correct format.");

    public static string UnmatchedQuote(char quote) =>
        "Cannot find a matching quote character for the character '" + quote + "'.";

    /// <summary>The ticks that the last of so many digits of a fraction counts.</summary>
    public static int TicksPerDigit(int digits) => digits switch
    {
        0 => 10_000_000,
        1 => 1_000_000,
        2 => 100_000,
        3 => 10_000,
        4 => 1_000,
        5 => 100,
        6 => 10,
        _ => 1
    };

    /// <summary>Writes a run of `f`, or of `F`, which drops trailing zeros. Gives whether any digit is left.</summary>
    public static bool WriteFraction(ref TextBuffer text, int ticks, char letter, int count)
    {
        if (count > FractionDigits)
            throw Invalid();
        int number = ticks / TicksPerDigit(count);
        for (; letter == 'F' && count > 0 && number % 10 == 0; count--)
            number /= 10;
        TextBuffer.WriteDigits(text.Extend(count), number);
        return count > 0;
    }

    /// <summary>Writes the literal whose quote or backslash comes just before an index, and gives its end.</summary>
    public static int WriteLiteral(ref TextBuffer text, scoped ReadOnlySpan<char> format, int at)
    {
        if (format[at - 1] == '\\' && at < format.Length)
        {
            text.Append(format[at]);
            return at + 1;
        }
        var pattern = new Cursor(format) { At = at };
        text.Append(ReadLiteral(ref pattern, format[at - 1]));
        return pattern.At;
    }

    /// <summary>Reads what follows a quote or a backslash that has just been read.</summary>
    public static ReadOnlySpan<char> ReadLiteral(scoped ref Cursor pattern, char opening)
    {
        if (TryReadLiteral(ref pattern, opening, out ReadOnlySpan<char> literal))
            return literal;
        throw pattern.At > pattern.Text.Length ? Invalid() : new FormatException(UnmatchedQuote(opening));
    }

    /// <summary>
    /// Fails if the pattern ends first. If it ends in a lone backslash, the cursor is left beyond it.
    /// </summary>
    public static bool TryReadLiteral(scoped ref Cursor pattern, char opening, out ReadOnlySpan<char> literal)
    {
        int start = pattern.At;
        literal = default;
        if (opening == '\\')
            pattern.At++;
        while (opening != '\\' && !pattern.IsAtEnd && pattern.Next != opening)
            pattern.At += pattern.Next == '\\' ? 2 : 1;
        int end = pattern.At;
        if (end > pattern.Text.Length || (opening != '\\' && !pattern.Skip(opening)))
            return false;
        literal = pattern.Text[start..end];
        if (opening != '\\' && literal.Contains('\\'))
            literal = Unescape(literal);
        return true;
    }

    /// <summary>The letters of the set that the pattern has outside its literals, each once and in order.</summary>
    public static string Letters(ReadOnlySpan<char> format, string set)
    {
        string found = "";
        for (var pattern = new Cursor(format); !pattern.IsAtEnd;)
        {
            char letter = format[pattern.At++];
            if (letter is '\\' or '\'' or '"')
                TryReadLiteral(ref pattern, letter, out _);
            else if (set.Contains(letter) && !found.Contains(letter) && (letter != 'd' || pattern.SkipRun('d') <= 2))
                found += letter;
        }
        return found;
    }

    /// <summary>Refuses a custom format that has a forbidden letter outside its literals.</summary>
    public static void Forbid(ReadOnlySpan<char> format, Func<char, bool> isForbidden)
    {
        for (var pattern = new Cursor(format); !pattern.IsAtEnd;)
        {
            char letter = format[pattern.At++];
            if (letter == '\\')
                ReadLiteral(ref pattern, letter);
            else if (letter is '\'' or '"')
            {
                int length = pattern.Rest.IndexOf(letter);
                pattern.At += length >= 0 ? length + 1 : throw new FormatException(UnmatchedQuote(letter));
            }
            else if (isForbidden(letter))
                throw Invalid();
        }
    }

    private static string Unescape(ReadOnlySpan<char> quoted)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        for (int i = 0; i < quoted.Length; i++)
            text.Append(quoted[i] == '\\' ? quoted[++i] : quoted[i]);
        return text.ToString();
    }
}
