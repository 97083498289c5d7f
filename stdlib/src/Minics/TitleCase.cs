using System;
using System.Globalization;

namespace Minics;

/// <summary>
/// Gives each word a capital and puts the rest of it in small letters. A word that has no small letter is taken for an
/// acronym and is left alone, as far as its first apostrophe.
/// </summary>
internal static class TitleCase
{
    public static string Of(string text, CaseRules casing, bool isDutch)
    {
        string lower = Cases.Changed(text, false, casing);
        string upper = Cases.Changed(text, true, casing);
        char[] result = text.ToCharArray();
        for (int start = 0, end; start < text.Length; start = end)
        {
            end = Next(text, start);
            if (char.GetUnicodeCategory(text, start) > UnicodeCategory.OtherLetter)
                continue;
            if (isDutch && text.AsSpan(start).StartsWith("ij", StringComparison.OrdinalIgnoreCase))
                end++;
            upper.CopyTo(start, result, start, end - start);
            result[start] = TitleForm(result[start]);
            int rest = end;
            int firstToLower = char.IsLower(text, start) ? rest : text.Length;
            for (; end < text.Length && IsInWord(text, end); end = Next(text, end))
            {
                if (firstToLower == text.Length && (text[end] == '\'' || char.IsLower(text, end)))
                    firstToLower = text[end] == '\'' ? end : rest;
            }
            if (firstToLower < end)
                lower.CopyTo(firstToLower, result, firstToLower, end - firstToLower);
        }
        return new string(result);
    }

    private static int Next(string text, int index) => index + (char.IsSurrogatePair(text, index) ? 2 : 1);

    private static bool IsInWord(string text, int index) =>
        text[index] == '\''
        || char.GetUnicodeCategory(text, index) is <= UnicodeCategory.OtherNumber
            or UnicodeCategory.Surrogate or UnicodeCategory.PrivateUse or UnicodeCategory.OtherNotAssigned;

    /// <summary>The four digraphs that have a form with one capital.</summary>
    private static char TitleForm(char capital) => capital is 'Ǆ' or 'Ǉ' or 'Ǌ' or 'Ǳ' ? (char)(capital + 1) : capital;
}
