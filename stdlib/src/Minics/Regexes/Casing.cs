using System;
using System.Globalization;

namespace Minics.Regexes;

/// <summary>
/// Which characters differ only in case. Cultures disagree about the letter I, and about nothing else.
/// </summary>
internal sealed class Casing
{
    /// <summary>The letters of ASCII that may have a case beyond it.</summary>
    public const string IrregularLetters = "IiKk";

    private const char DottedI = '\u0130';
    private const char DotlessI = '\u0131';
    private const char Kelvin = '\u212A';

    public static readonly Casing Invariant = new Casing("Ii", "iI");
    private static readonly Casing s_usual = new Casing("Ii\u0130", "i\u0130I");
    private static readonly Casing s_turkic = new Casing("Ii\u0130\u0131", "\u0131\u0130iI");

    private readonly string _formsOfI;
    private readonly string _nextFormsOfI;

    private Casing(string formsOfI, string nextFormsOfI)
    {
        _formsOfI = formsOfI;
        _nextFormsOfI = nextFormsOfI;
    }

    public static Casing Current => CultureInfo.CurrentCulture.Name switch
    {
        "" => Invariant,
        "tr" or "az" or ['t', 'r', '-', ..] or ['a', 'z', '-', ..] => s_turkic,
        _ => s_usual,
    };

    /// <summary>A character's cases form a ring, and this is the next in it.</summary>
    public char Next(char c)
    {
        if (c is 'I' or 'i' or DottedI or DotlessI)
            return _formsOfI.Contains(c) ? _nextFormsOfI[_formsOfI.IndexOf(c)] : c;
        if (c < 128)
            return c == 'k' ? Kelvin : char.IsAsciiLetter(c) ? (char)(c ^ 0x20) : c;
        int index = Sorting.Search<char>(RegexFacts.Cased, 0, c, null);
        return index < 0 ? c : RegexFacts.NextCases[index];
    }

    public bool AreAlike(char left, char right)
    {
        char other = Next(left);
        while (other != right && other != left)
            other = Next(other);
        return other == right;
    }
}
