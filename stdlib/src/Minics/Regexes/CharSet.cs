using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>
/// A character class. Seal works out its answers for ASCII, and others are remembered as they are asked.
/// </summary>
internal sealed class CharSet
{
    public const int DigitCategories = 1 << (int)UnicodeCategory.DecimalDigitNumber;

    public const int WordCategories = LetterCategories | DigitCategories
        | 1 << (int)UnicodeCategory.NonSpacingMark | 1 << (int)UnicodeCategory.ConnectorPunctuation;

    /// <summary>The ranges of `\w` under the ECMAScript option.</summary>
    public const string ScriptWordRanges = "09AZ__az\u0130\u0130";

    private const int LetterCategories = 0x1F;
    private const int CasedCategories = 0x07;

    /// <summary>The bits of High that stand for capitals. Those of the small letters are 32 further up.</summary>
    private const ulong Capitals = 0x7FFFFFE;

    private const ulong LowDigits = 0x3FFUL << '0';
    private const ulong HighWords = Capitals | Capitals << 32 | 1UL << ('_' - 64);
    private const ulong LowSpaces = 0x1FUL << '\t' | 1UL << ' ';

    private const byte Unasked = 0;
    private const byte Member = 1;
    private const byte Stranger = 2;

    /// <summary>In the order of UnicodeCategory.</summary>
    private const string CategoryNames = "LuLlLtLmLoMnMcMeNdNlNoZsZlZpCcCfCsCoPcPdPsPePiPfPoSmScSkSoCn";

    public bool IsNegated;

    /// <summary>Set if the ranges take in the other cases of their members.</summary>
    public Casing Casing;

    public bool HasSpaces;
    public bool HasNonSpaces;

    /// <summary>A bit for each UnicodeCategory.</summary>
    public int Categories;

    public CharSet Subtracted;

    /// <summary>If it is a union, the sets that it joins. It then has no other members.</summary>
    public CharSet[] Parts;

    /// <summary>A bit for each of the first 64 characters, and of the next.</summary>
    public ulong Low;

    public ulong High;

    /// <summary>The first and the last character of each range.</summary>
    private char[] _ranges = new char[2];

    private int _rangesLength;

    /// <summary>
    /// The answers beyond ASCII, by a character's high byte and then its low. Racing threads lose only time.
    /// </summary>
    private byte[][] _answers;

    /// <summary>A filter that admits the members.</summary>
    public CharFilter Inside => field ??= CharFilter.Of(this, isComplement: false);

    /// <summary>A filter that admits all other characters.</summary>
    public CharFilter Outside => field ??= CharFilter.Of(this, isComplement: true);

    public bool IsEverything => Outside is { IsListed: true, Members: "" };

    public ReadOnlySpan<char> Ranges => _ranges.AsSpan(0, _rangesLength);

    /// <summary>Whether a character can be in a name, or make a word boundary.</summary>
    public static bool IsWord(char c) =>
        c < 128
            ? char.IsAsciiLetterOrDigit(c) || c == '_'
            : Shorthands.Word.ContainsBeyondAscii(c) || c == '\u200C' || c == '\u200D';

    public static bool IsScriptWord(char c) => c < 128 ? IsWord(c) : c == '\u0130';

    public CharSet Add(char first, char last)
    {
        if (_rangesLength == _ranges.Length)
            _ranges = Blocks.Resized(_ranges, _rangesLength, 2 * _rangesLength);
        _ranges[_rangesLength++] = first;
        _ranges[_rangesLength++] = last;
        return this;
    }

    /// <summary>Adds ranges that are given in order, or else all that lies between them.</summary>
    public void AddRanges(string ranges, bool isComplement)
    {
        int next = 0;
        for (int i = 0; i < ranges.Length; i += 2)
        {
            if (!isComplement)
                Add(ranges[i], ranges[i + 1]);
            else if (next < ranges[i])
                Add((char)next, (char)(ranges[i] - 1));
            next = ranges[i + 1] + 1;
        }
        if (isComplement && next <= char.MaxValue)
            Add((char)next, char.MaxValue);
    }

    public void AddCategories(int categories, bool isComplement) =>
        Categories |= isComplement ? ~categories : categories;

    /// <summary>
    /// Adds a category such as `Lu` or `L`, or a block such as `IsGreek`, if there is one of the name.
    /// </summary>
    public bool TryAddNamed(string name, bool isComplement)
    {
        int categories = 0;
        for (int i = 0; i < CategoryNames.Length && name.Length > 0; i += 2)
        {
            if (CategoryNames.AsSpan(i, 2).StartsWith(name.AsSpan()))
                categories |= 1 << (i / 2);
        }
        if (Casing != null && (categories & CasedCategories) != 0)
            categories |= CasedCategories;
        if (categories != 0)
        {
            AddCategories(categories, isComplement);
            return true;
        }
        int block = RegexFacts.Blocks.IndexOf(" " + name + "=", StringComparison.Ordinal);
        if (block >= 0)
            AddRanges(RegexFacts.Blocks.Substring(block + name.Length + 2, 2), isComplement);
        return block >= 0;
    }

    public CharSet Seal()
    {
        for (int i = 0; i < _rangesLength; i += 2)
        {
            Low |= Bits(_ranges[i], _ranges[i + 1]);
            High |= Bits(_ranges[i] - 64, _ranges[i + 1] - 64);
        }
        if (Casing != null)
            IncludeCases();
        if (Categories != 0)
            IncludeCategories();
        Low |= (HasSpaces ? LowSpaces : 0) | (HasNonSpaces ? ~LowSpaces : 0);
        High |= HasNonSpaces ? ulong.MaxValue : 0;
        if (IsNegated)
        {
            Low = ~Low;
            High = ~High;
        }
        if (Subtracted != null)
        {
            Low &= ~Subtracted.Seal().Low;
            High &= ~Subtracted.High;
        }
        return this;
    }

    /// <summary>The union of sets that are sealed.</summary>
    public static CharSet Union(CharSet[] parts)
    {
        var union = new CharSet { Parts = parts };
        foreach (CharSet part in parts)
        {
            union.Low |= part.Low;
            union.High |= part.High;
        }
        return union;
    }

    /// <summary>The characters of ASCII that it lacks.</summary>
    public CharSet AsciiComplement() => new CharSet { Low = ~Low, High = ~High };

    /// <summary>Some of its members, of which a filter admits none.</summary>
    public CharSet Without(CharFilter filter)
    {
        CharSet rest = filter.IsAscii ? Union([this]) : new CharSet();
        rest.Low = Low & ~filter.Low;
        rest.High = High & ~filter.High;
        return rest;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Contains(char c) => c < 128 ? ((c < 64 ? Low : High) >> c & 1) != 0 : ContainsBeyondAscii(c);

    public bool ContainsBeyondAscii(char c)
    {
        byte answer = _answers?[c >> 8]?[c & 0xFF] ?? Unasked;
        return answer == Unasked ? Remember(c) : answer == Member;
    }

    /// <summary>Works out the answer for a character beyond ASCII.</summary>
    public bool Test(char c)
    {
        if (Parts == null)
            return Lists(c) != IsNegated && (Subtracted == null || !Subtracted.Test(c));
        foreach (CharSet part in Parts)
        {
            if (part.Test(c))
                return true;
        }
        return false;
    }

    /// <summary>The bits from one to another, as far as a word has them.</summary>
    private static ulong Bits(int first, int last) =>
        first > 63 || last < 0 || first > last
            ? 0
            : ulong.MaxValue << Math.Max(first, 0) & ulong.MaxValue >> (63 - Math.Min(last, 63));

    private void IncludeCases()
    {
        ulong letters = (High | High >> 32) & Capitals;
        High |= letters | letters << 32;
        foreach (char letter in Casing.IrregularLetters)
            High = Lists(letter) ? High | 1UL << letter : High & ~(1UL << letter);
    }

    private void IncludeCategories()
    {
        if (Categories is DigitCategories or WordCategories)
        {
            Low |= LowDigits;
            High |= Categories == WordCategories ? HighWords : 0;
            return;
        }
        for (int c = 0; c < 64; c++)
        {
            Low |= IsInCategories((char)c) ? 1UL << c : 0;
            High |= IsInCategories((char)(c + 64)) ? 1UL << c : 0;
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool Remember(char c)
    {
        bool isMember = Test(c);
        byte[][] pages = _answers ??= new byte[256][];
        byte[] page = pages[c >> 8] ??= new byte[256];
        page[c & 0xFF] = isMember ? Member : Stranger;
        return isMember;
    }

    private bool Lists(char c)
    {
        if (IsInRanges(c))
            return true;
        if (Casing != null)
        {
            for (char other = Casing.Next(c); other != c; other = Casing.Next(other))
            {
                if (IsInRanges(other))
                    return true;
            }
        }
        if ((HasSpaces || HasNonSpaces) && (char.IsWhiteSpace(c) ? HasSpaces : HasNonSpaces))
            return true;
        return Categories != 0 && IsInCategories(c);
    }

    private bool IsInCategories(char c) => (Categories >> (int)char.GetUnicodeCategory(c) & 1) != 0;

    private bool IsInRanges(char c)
    {
        for (int i = 0; i < _rangesLength; i += 2)
        {
            if (_ranges[i] <= c && c <= _ranges[i + 1])
                return true;
        }
        return false;
    }
}
