using System;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>A character class. Its answers for ASCII are worked out once, by Seal.</summary>
internal sealed class CharSet
{
    public const int WordCategories = 0x1F | 1 << (int)UnicodeCategory.NonSpacingMark
        | 1 << (int)UnicodeCategory.SpacingCombiningMark | 1 << (int)UnicodeCategory.DecimalDigitNumber
        | 1 << (int)UnicodeCategory.ConnectorPunctuation;

    /// <summary>In the order of UnicodeCategory.</summary>
    private const string CategoryNames = "LuLlLtLmLoMnMcMeNdNlNoZsZlZpCcCfCsCoPcPdPsPePiPfPoSmScSkSoCn";

    public bool IsNegated;
    public bool IgnoresCase;
    public bool HasSpaces;

    /// <summary>A bit for each UnicodeCategory.</summary>
    public int Categories;

    public CharSet Subtracted;

    /// <summary>The first and the last character of each range.</summary>
    private string _ranges = "";

    private List<CharSet> _parts;

    /// <summary>A bit for each of the first 64 characters, and of the next.</summary>
    public ulong Low;
    public ulong High;

    public static bool IsWord(char c) =>
        c < 128
            ? char.IsAsciiLetterOrDigit(c) || c == '_'
            : (WordCategories >> (int)char.GetUnicodeCategory(c) & 1) != 0 || c == '\u200C' || c == '\u200D';

    /// <summary>The class of a category such as `Lu` or `L`, or of one of the common blocks; null for any other name.</summary>
    public static CharSet Named(string name)
    {
        var set = new CharSet();
        for (int i = 0; i < CategoryNames.Length && name.Length > 0; i += 2)
        {
            if (CategoryNames.AsSpan(i, 2).StartsWith(name.AsSpan()))
                set.Categories |= 1 << (i / 2);
        }
        set._ranges = name switch
        {
            "IsBasicLatin" => "\u0000\u007F",
            "IsLatin-1Supplement" => "\u0080\u00FF",
            "IsLatinExtended-A" => "\u0100\u017F",
            "IsCombiningDiacriticalMarks" => "\u0300\u036F",
            "IsGreek" => "\u0370\u03FF",
            "IsCyrillic" => "\u0400\u04FF",
            "IsHebrew" => "\u0590\u05FF",
            "IsArabic" => "\u0600\u06FF",
            "IsHiragana" => "\u3040\u309F",
            "IsKatakana" => "\u30A0\u30FF",
            "IsCJKUnifiedIdeographs" => "\u4E00\u9FFF",
            _ => ""
        };
        return set.Categories == 0 && set._ranges.Length == 0 ? null : set;
    }

    public CharSet Add(char first, char last)
    {
        _ranges = _ranges + first + last;
        return this;
    }

    public void Add(CharSet part) => (_parts = _parts ?? new List<CharSet>()).Add(part);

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

    private bool Test(char c)
    {
        bool isListed = Lists(c) || (IgnoresCase && (Lists(char.ToLowerInvariant(c)) || Lists(char.ToUpperInvariant(c))));
        return isListed != IsNegated && (Subtracted == null || !Subtracted.Test(c));
    }

    private bool Lists(char c)
    {
        for (int i = 0; i < _ranges.Length; i += 2)
        {
            if (_ranges[i] <= c && c <= _ranges[i + 1])
                return true;
        }
        for (int i = 0; _parts != null && i < _parts.Count; i++)
        {
            if (_parts[i].Test(c))
                return true;
        }
        return (HasSpaces && char.IsWhiteSpace(c))
            || (Categories != 0 && (Categories >> (int)char.GetUnicodeCategory(c) & 1) != 0);
    }
}
