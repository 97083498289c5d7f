using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>A character class. Its answers for ASCII are worked out once, by Seal.</summary>
internal sealed class CharSet
{
    public const int DigitCategories = 1 << (int)UnicodeCategory.DecimalDigitNumber;

    public const int WordCategories = LetterCategories | DigitCategories
        | 1 << (int)UnicodeCategory.NonSpacingMark | 1 << (int)UnicodeCategory.ConnectorPunctuation;

    /// <summary>The ranges of `\w` under the ECMAScript option.</summary>
    public const string ScriptWordRanges = "09AZ__az\u0130\u0130";

    private const int LetterCategories = 0x1F;
    private const int CasedCategories = 0x07;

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

    /// <summary>A bit for each of the first 64 characters, and of the next.</summary>
    public ulong Low;

    public ulong High;

    /// <summary>The first and the last character of each range.</summary>
    private char[] _ranges = new char[2];

    private int _rangesLength;

    /// <summary>Whether a character can be in a name, or make a word boundary.</summary>
    public static bool IsWord(char c) =>
        c < 128
            ? char.IsAsciiLetterOrDigit(c) || c == '_'
            : (WordCategories >> (int)char.GetUnicodeCategory(c) & 1) != 0 || c == '\u200C' || c == '\u200D';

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
        for (int c = 0; c < 64; c++)
        {
            Low |= Test((char)c) ? 1UL << c : 0;
            High |= Test((char)(c + 64)) ? 1UL << c : 0;
        }
        return this;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Contains(char c) => c < 128 ? ((c < 64 ? Low : High) >> c & 1) != 0 : Test(c);

    private bool Test(char c) => Lists(c) != IsNegated && (Subtracted == null || !Subtracted.Test(c));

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
        return Categories != 0 && (Categories >> (int)char.GetUnicodeCategory(c) & 1) != 0;
    }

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
