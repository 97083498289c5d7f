using System;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>The characters of a pattern: escapes, numbers, names and character classes.</summary>
internal class PatternReader
{
    public readonly string Text;
    public int Position;
    protected RegexOptions _options;

    public PatternReader(string text, RegexOptions options)
    {
        Text = text;
        _options = options;
    }

    public bool AtEnd => Position == Text.Length;

    protected char Peek(int ahead = 0) => Position + ahead < Text.Length ? Text[Position + ahead] : '\0';

    protected bool Has(RegexOptions option) => (_options & option) != 0;

    public bool Take(char c)
    {
        bool isNext = !AtEnd && Text[Position] == c;
        Position += isNext ? 1 : 0;
        return isNext;
    }

    protected Exception Fault(string problem) =>
        new RegexParseException("Invalid pattern '" + Text + "' at offset " + Position + ". " + problem, Position);

    protected int Number()
    {
        long value = 0;
        while (char.IsAsciiDigit(Peek()))
        {
            value = value * 10 + (Text[Position++] - '0');
            if (value > int.MaxValue)
                throw Fault("Quantifier and capture group numbers must be less than or equal to Int32.MaxValue.");
        }
        return (int)value;
    }

    protected string Name()
    {
        int start = Position;
        bool isNumber = char.IsAsciiDigit(Peek());
        while (isNumber ? char.IsAsciiDigit(Peek()) : CharSet.IsWord(Peek()))
            Position++;
        return Text.Substring(start, Position - start);
    }

    /// <summary>The character that the escape after a backslash stands for.</summary>
    public char Escape()
    {
        if (AtEnd)
            throw Fault("Illegal \\ at end of pattern.");
        char c = Text[Position++];
        int named = "abefnrtv".IndexOf(c);
        if (named >= 0)
            return "\a\b\u001B\f\n\r\t\v"[named];
        if (c == 'x' || c == 'u')
            return Hexadecimal(c == 'x' ? 2 : 4);
        if (c >= '0' && c <= '7')
        {
            int value = c - '0';
            for (int i = 1; i < 3 && Peek() >= '0' && Peek() <= '7'; i++)
                value = value * 8 + (Text[Position++] - '0');
            return (char)(value & 0xFF);
        }
        if (c == 'c')
        {
            if (AtEnd)
                throw Fault("Missing control character.");
            int control = char.ToUpperInvariant(Text[Position++]) - '@';
            return (uint)control < 32 ? (char)control : throw Fault("Unrecognized control character.");
        }
        return CharSet.IsWord(c) && !Has(RegexOptions.ECMAScript) ? throw Fault("Unrecognized escape sequence \\" + c + ".") : c;
    }

    /// <summary>The class that the escape after a backslash stands for, or null if it is no such escape.</summary>
    protected CharSet ClassEscape()
    {
        char c = Peek();
        if ("dDsSwWpP".IndexOf(c) < 0)
            return null;
        Position++;
        bool isAscii = Has(RegexOptions.ECMAScript);
        CharSet set = (char)(c | 0x20) switch
        {
            'd' =>
                isAscii ? new CharSet().Add('0', '9') : new CharSet { Categories = 1 << (int)UnicodeCategory.DecimalDigitNumber },
            's' => isAscii ? new CharSet().Add('\t', '\r').Add(' ', ' ') : new CharSet { HasSpaces = true },
            'w' =>
                isAscii
                    ? new CharSet().Add('0', '9').Add('A', 'Z').Add('a', 'z').Add('_', '_')
                    : new CharSet { Categories = CharSet.WordCategories },
            _ => Property()
        };
        set.IsNegated = c < 'a';
        return set;
    }

    /// <summary>The class after an opening bracket.</summary>
    protected CharSet Class()
    {
        var set = new CharSet { IsNegated = Take('^'), IgnoresCase = Has(RegexOptions.IgnoreCase) };
        for (bool isFirst = true; isFirst || !Take(']'); isFirst = false)
        {
            if (AtEnd)
                throw Fault("Unterminated [] set.");
            if (!isFirst && Peek() == '-' && Peek(1) == '[')
            {
                Position += 2;
                set.Subtracted = Class();
                if (!AtEnd && Peek() != ']')
                    throw Fault("A subtraction must be the last element in a character class.");
                continue;
            }
            CharSet part = ClassMember(out char first);
            char last = first;
            if (part != null)
            {
                set.Add(part);
                continue;
            }
            if (Peek() == '-' && Position + 1 < Text.Length && Peek(1) != ']' && Peek(1) != '[')
            {
                Position++;
                if (ClassMember(out last) != null)
                    throw Fault("Cannot include class \\" + Text[Position - 1] + " in character range.");
                if (last < first)
                    throw Fault("[x-y] range in reverse order.");
            }
            set.Add(first, last);
        }
        return set;
    }

    private CharSet ClassMember(out char single)
    {
        single = Text[Position++];
        if (single != '\\' || AtEnd)
            return null;
        CharSet part = ClassEscape();
        if (part == null)
            single = Escape();
        return part;
    }

    private CharSet Property()
    {
        int end = Text.IndexOf('}', Position);
        if (Text.Length - Position < 3 || (Peek() == '{' && end < 0))
            throw Fault("Incomplete \\p{X} character escape.");
        if (Text[Position++] != '{')
            throw Fault("Malformed \\p{X} character escape.");
        string name = Text.Substring(Position, end - Position);
        Position = end + 1;
        CharSet set = CharSet.Named(name);
        if (set == null)
            throw name.StartsWith("Is", StringComparison.Ordinal)
                ? Errors.Unsupported("the Unicode block " + name + " in a pattern")
                : Fault("Unknown property '" + name + "'.");
        set.IgnoresCase = Has(RegexOptions.IgnoreCase);
        return set;
    }

    private char Hexadecimal(int digits)
    {
        int value = 0;
        for (bool hasRoom = Text.Length - Position >= digits; digits > 0; digits--)
        {
            int digit = hasRoom ? "0123456789abcdef".IndexOf(char.ToLowerInvariant(Text[Position++])) : -1;
            value = digit >= 0 ? value * 16 + digit : throw Fault("Insufficient or invalid hexadecimal digits.");
        }
        return (char)value;
    }
}
