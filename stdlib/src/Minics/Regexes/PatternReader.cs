using System;
using System.Text.RegularExpressions;
using static System.Text.RegularExpressions.RegexParseError;

namespace Minics.Regexes;

/// <summary>The characters of a pattern: escapes, numbers, names and character classes.</summary>
internal class PatternReader
{
    /// <summary>How deeply groups, or subtractions from a class, may nest.</summary>
    private const int MaximumDepth = 1000;

    public readonly string Text;
    public int Position;

    protected RegexOptions _options;

    /// <summary>
    /// Whether this is the first reading, which does not yet ask if a range or a reference makes sense.
    /// </summary>
    protected bool _isSurvey;

    private int _depth;

    public PatternReader(string text, RegexOptions options)
    {
        Text = text;
        _options = options;
    }

    public bool AtEnd => Position == Text.Length;

    /// <summary>The casing that the pattern has taken from the current culture, if it has needed one.</summary>
    public Casing CultureCasing { get; protected set; }

    /// <summary>Null where case counts.</summary>
    protected Casing Casing =>
        !Has(RegexOptions.IgnoreCase) ? null
        : Has(RegexOptions.CultureInvariant) ? Casing.Invariant
        : CultureCasing ??= Casing.Current;

    public char Peek(int ahead = 0) => Position + ahead < Text.Length ? Text[Position + ahead] : '\0';

    public bool Has(RegexOptions option) => (_options & option) != 0;

    public bool Take(char c)
    {
        bool isNext = !AtEnd && Text[Position] == c;
        Position += isNext ? 1 : 0;
        return isNext;
    }

    public int Number()
    {
        long value = 0;
        while (char.IsAsciiDigit(Peek()))
        {
            value = value * 10 + (Text[Position++] - '0');
            if (value > int.MaxValue)
                throw Fault(QuantifierOrCaptureGroupOutOfRange);
        }
        return (int)value;
    }

    /// <summary>A group's name, or its number with no leading zeros. It is empty if neither comes next.</summary>
    public string Name()
    {
        if (char.IsAsciiDigit(Peek()))
            return Number().ToString();
        int start = Position;
        while (CharSet.IsWord(Peek()))
            Position++;
        return Text.Substring(start, Position - start);
    }

    /// <summary>The character that the escape after a backslash stands for.</summary>
    public char Escape()
    {
        if (AtEnd)
            throw Fault(UnescapedEndingBackslash);
        char c = Text[Position++];
        int named = "abefnrtv".IndexOf(c);
        if (named >= 0)
            return "\a\b\u001B\f\n\r\t\v"[named];
        if (c == 'x' || c == 'u')
            return Hexadecimal(c == 'x' ? 2 : 4);
        if (c >= '0' && c <= '7')
            return Octal(c - '0');
        if (c == 'c')
            return Control();
        return CharSet.IsWord(c) && !Has(RegexOptions.ECMAScript) ? throw Fault(UnrecognizedEscape, c) : c;
    }

    /// <summary>The rest of the text, with each escape turned into its character.</summary>
    public string Unescaped()
    {
        var result = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        while (!AtEnd)
        {
            if (!Take('\\'))
                result.Append(Text[Position++]);
            else if (!AtEnd)
                result.Append(Escape());
        }
        return result.ToString();
    }

    protected Exception Fault(RegexParseError error, object subject = null)
    {
        string message = $"Invalid pattern '{Text}' at offset {Position}. {ParseErrors.Describe(error, subject)}";
        return new RegexParseException(message, error, Position);
    }

    protected void Descend()
    {
        if (++_depth > MaximumDepth)
            throw Errors.Unsupported("groups or classes nested more than " + MaximumDepth + " deep in a pattern");
    }

    protected void Ascend() => _depth--;

    /// <summary>Whether the escape that goes on with this letter stands for a class.</summary>
    protected static bool NamesClass(char c) => "dDsSwWpP".IndexOf(c) >= 0;

    /// <summary>Adds the class that the escape after a backslash stands for.</summary>
    protected void AddClassEscape(CharSet set)
    {
        bool isComplement = Peek() < 'a';
        char kind = (char)(Text[Position++] | 0x20);
        if (kind == 'p')
            AddProperty(set, isComplement);
        else if (Has(RegexOptions.ECMAScript))
            set.AddRanges(kind == 'd' ? "09" : kind == 's' ? "\t\r  " : CharSet.ScriptWordRanges, isComplement);
        else if (kind != 's')
            set.AddCategories(kind == 'd' ? CharSet.DigitCategories : CharSet.WordCategories, isComplement);
        else if (isComplement)
            set.HasNonSpaces = true;
        else
            set.HasSpaces = true;
    }

    /// <summary>The class after an opening bracket.</summary>
    protected CharSet Class()
    {
        var set = new CharSet { IsNegated = Take('^'), Casing = Casing };
        bool mayBeEmpty = set.IsNegated && Has(RegexOptions.ECMAScript);
        for (bool isFirst = !mayBeEmpty; isFirst || !Take(']'); isFirst = false)
        {
            if (AtEnd)
                throw Fault(UnterminatedBracket);
            if (!isFirst && Peek() == '-' && Peek(1) == '[')
                Subtraction(set);
            else
                AddMember(set);
        }
        return set;
    }

    private void Subtraction(CharSet set)
    {
        Position += 2;
        Descend();
        set.Subtracted = Class();
        Ascend();
        if (!AtEnd && Peek() != ']' && !_isSurvey)
            throw Fault(ExclusionGroupNotLast);
    }

    /// <summary>Adds a character, a range or a class escape.</summary>
    private void AddMember(CharSet set)
    {
        if (Peek() == '\\' && NamesClass(Peek(1)))
        {
            Position++;
            AddClassEscape(set);
            return;
        }
        bool isEscapedHyphen = Peek() == '\\' && Peek(1) == '-';
        char first = ClassCharacter();
        char last = first;
        if (!isEscapedHyphen && Peek() == '-' && Position + 1 < Text.Length && Peek(1) != ']' && Peek(1) != '[')
        {
            Position++;
            if (Peek() == '\\' && NamesClass(Peek(1)))
            {
                if (_isSurvey)
                    return;
                Position += 2;
                throw Fault(ShorthandClassInCharacterRange, Text[Position - 1]);
            }
            last = ClassCharacter();
            if (last < first && !_isSurvey)
                throw Fault(ReversedCharacterRange);
        }
        set.Add(first, last);
    }

    private char ClassCharacter()
    {
        char c = Text[Position++];
        return c == '\\' && !AtEnd ? Escape() : c;
    }

    private void AddProperty(CharSet set, bool isComplement)
    {
        if (Text.Length - Position < 3)
            throw Fault(InvalidUnicodePropertyEscape);
        if (Text[Position++] != '{')
            throw Fault(MalformedUnicodePropertyEscape);
        int start = Position;
        while (CharSet.IsWord(Peek()) || Peek() == '-')
            Position++;
        string name = Text.Substring(start, Position - start);
        if (AtEnd || Text[Position++] != '}')
            throw Fault(InvalidUnicodePropertyEscape);
        if (!set.TryAddNamed(name, isComplement))
            throw Fault(UnrecognizedUnicodeProperty, name);
    }

    /// <summary>Up to three digits. ECMAScript stops before the value can leave a byte.</summary>
    private char Octal(int value)
    {
        for (int i = 1; i < 3 && Peek() >= '0' && Peek() <= '7'; i++)
        {
            if (value >= 0x20 && Has(RegexOptions.ECMAScript))
                break;
            value = value * 8 + (Text[Position++] - '0');
        }
        return (char)(value & 0xFF);
    }

    private char Control()
    {
        if (AtEnd)
            throw Fault(MissingControlCharacter);
        char letter = Text[Position++];
        int control = (char.IsAsciiLetterLower(letter) ? letter - 0x20 : letter) - '@';
        return (uint)control < 32 ? (char)control : throw Fault(UnrecognizedControlCharacter);
    }

    private char Hexadecimal(int digits)
    {
        if (Text.Length - Position < digits)
            throw Fault(InsufficientOrInvalidHexDigits);
        int value = 0;
        for (; digits > 0; digits--)
        {
            char digit = Text[Position++];
            if (!char.IsAsciiHexDigit(digit))
                throw Fault(InsufficientOrInvalidHexDigits);
            value = value * 16 + (digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
        }
        return (char)value;
    }
}
