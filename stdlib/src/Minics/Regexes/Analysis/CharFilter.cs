using System;
using System.Globalization;

namespace Minics.Regexes;

/// <summary>
/// Some characters, in a form that can be joined and compared. It is exact for ASCII. Beyond that it has a list, and
/// whole kinds of characters, which may take in more than was meant.
/// </summary>
internal sealed class CharFilter(ulong low, ulong high, int kinds, string others)
{
    /// <summary>White space is a kind, and so is the rest of each UnicodeCategory.</summary>
    private const int SpaceKind = 1 << 30;

    private const int CategoryKinds = SpaceKind - 1;
    private const int AllKinds = SpaceKind | CategoryKinds;

    private const int CategoriesWithSpaces = 1 << (int)UnicodeCategory.SpaceSeparator
        | 1 << (int)UnicodeCategory.Control | 1 << (int)UnicodeCategory.LineSeparator
        | 1 << (int)UnicodeCategory.ParagraphSeparator;

    private const int MostOthers = 256;

    public static readonly CharFilter Any = new CharFilter(ulong.MaxValue, ulong.MaxValue, AllKinds, "");
    public static readonly CharFilter None = new CharFilter(0, 0, 0, "");

    /// <summary>A bit for each of the first 64 characters, and of the next.</summary>
    public readonly ulong Low = low;

    public readonly ulong High = high;

    private readonly int _kinds = kinds;
    private readonly string _others = others;
    private double _frequency = -1;

    /// <summary>Whether Members has all that it admits. The filter of a class is then exact.</summary>
    public bool IsListed => _kinds == 0;

    public bool IsAscii => IsListed && _others.Length == 0;

    public bool IsAny => (Low & High) == ulong.MaxValue && _kinds == AllKinds;

    /// <summary>The members that it lists: those of ASCII in order, and then the others.</summary>
    public string Members => field ??= AsciiText(Low, High) + _others;

    /// <summary>The characters of ASCII that it does not admit.</summary>
    public string AsciiStrangers => AsciiText(~Low, ~High);

    /// <summary>A guess at the share of a text's characters that it admits.</summary>
    public double Frequency => _frequency >= 0 ? _frequency : _frequency = Frequencies.Of(this);

    public static CharFilter Of(CharSet set, bool isComplement)
    {
        (int kinds, string others) = BeyondAscii(set, isComplement);
        return isComplement ? new(~set.Low, ~set.High, kinds, others) : new(set.Low, set.High, kinds, others);
    }

    public bool Admits(char c) =>
        c < 128
            ? ((c < 64 ? Low : High) >> c & 1) != 0
            : _kinds == AllKinds || _others.Contains(c) || (_kinds != 0 && (_kinds & KindOf(c)) != 0);

    /// <summary>Whether it admits the next character, or there is none, which is -1.</summary>
    public bool Allows(int next) => next < 0 || Admits((char)next);

    public bool Overlaps(CharFilter other) =>
        (Low & other.Low | High & other.High) != 0 || (_kinds & other._kinds) != 0
        || AdmitsAny(other._others) || other.AdmitsAny(_others);

    public bool ListsSameAs(CharFilter other) =>
        IsListed && other.IsListed && Low == other.Low && High == other.High && _others == other._others;

    public CharFilter Union(CharFilter other)
    {
        if (this == None || other == Any)
            return other;
        int kinds = _kinds | other._kinds;
        string others = _others;
        foreach (char c in other._others)
            others = With(others, c);
        return others.Length > MostOthers
            ? new CharFilter(Low | other.Low, High | other.High, AllKinds, "")
            : new CharFilter(Low | other.Low, High | other.High, kinds, others);
    }

    /// <summary>A class of characters that it does not admit. If it is listed, that is all of them.</summary>
    public CharSet Complement()
    {
        var set = new CharSet
        {
            Low = ~Low,
            High = ~High,
            IsNegated = true,
            Categories = _kinds & CategoryKinds,
            HasSpaces = (_kinds & SpaceKind) != 0,
        };
        foreach (char c in _others)
            set.Add(c, c);
        return set;
    }

    private static int KindOf(char c) => char.IsWhiteSpace(c) ? SpaceKind : 1 << (int)char.GetUnicodeCategory(c);

    private static string With(string list, char c) => list.Contains(c) ? list : list + c;

    private static string AsciiText(ulong low, ulong high)
    {
        char[] text = new char[128];
        int length = 0;
        for (int c = 0; c < 128; c++)
        {
            if (((c < 64 ? low : high) >> c & 1) != 0)
                text[length++] = (char)c;
        }
        return new string(text, 0, length);
    }

    private static (int Kinds, string Others) BeyondAscii(CharSet set, bool isComplement)
    {
        if (set.Parts != null)
            return OfUnion(set.Parts, isComplement);
        if (set.Subtracted != null && isComplement)
            return (AllKinds, "");
        return set.IsNegated == isComplement ? Listed(set, isComplement) : (UnlistedKinds(set), "");
    }

    private static (int Kinds, string Others) OfUnion(CharSet[] parts, bool isComplement)
    {
        CharFilter inside = None;
        int outside = AllKinds;
        foreach (CharSet part in parts)
        {
            inside = inside.Union(part.Inside);
            outside &= part.Outside._others.Length == 0 ? part.Outside._kinds : AllKinds;
        }
        return isComplement ? (outside, "") : (inside._kinds, inside._others);
    }

    /// <summary>What a class has between its brackets, were it not negated.</summary>
    private static (int Kinds, string Others) Listed(CharSet set, bool isComplement)
    {
        int kinds = set.HasNonSpaces ? CategoryKinds : set.Categories & CategoryKinds;
        if (set.HasSpaces || (set.Categories & CategoriesWithSpaces) != 0)
            kinds |= SpaceKind;
        string others = "";
        foreach (char letter in set.Casing == null ? "" : Casing.IrregularLetters)
            IncludeCases(letter);
        ReadOnlySpan<char> ranges = set.Ranges;
        int budget = MostOthers;
        for (int i = 0; i < ranges.Length; i += 2)
        {
            for (int c = Math.Max((int)ranges[i], 128); c <= ranges[i + 1]; c++)
            {
                if (--budget < 0)
                    return (AllKinds, "");
                IncludeCases((char)c);
            }
        }
        return (kinds, others);

        void IncludeCases(char first)
        {
            char c = first;
            do
            {
                if (c >= 128 && set.Test(c) != isComplement)
                    others = With(others, c);
                c = set.Casing?.Next(c) ?? c;
            }
            while (c != first);
        }
    }

    /// <summary>The kinds of which a class does not have every character between its brackets.</summary>
    private static int UnlistedKinds(CharSet set)
    {
        int kinds = set.HasNonSpaces ? 0 : ~set.Categories & CategoryKinds;
        bool hasSpaces = set.HasSpaces || (set.Categories & CategoriesWithSpaces) == CategoriesWithSpaces;
        return hasSpaces ? kinds : kinds | SpaceKind;
    }

    private bool AdmitsAny(string characters)
    {
        foreach (char c in characters)
        {
            if (Admits(c))
                return true;
        }
        return false;
    }
}
