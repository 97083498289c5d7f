using System;

namespace Minics.Dates;

/// <summary>The quick path for the dates of RFC 1123, as in "Tue, 05 Mar 2024 14:07:09 GMT".</summary>
internal static class HttpDateParser
{
    /// <summary>Fails on anything but that very shape, in that very case.</summary>
    public static bool Read(ReadOnlySpan<char> text, ref DateFields fields)
    {
        if (text is not [_, _, _, ',', ' ', _, _, ' ', _, _, _, ' ', _, _, _, _, ' ', .. var time, ' ', 'G', 'M', 'T'])
            return false;
        int century = IsoDateParser.Pair(text, 12);
        int year = IsoDateParser.Pair(text, 14);
        int month = IndexOf(text[8..], DateFormatter.EnglishMonths);
        fields.Year = 100 * century + year;
        fields.Month = month + 1;
        fields.Day = IsoDateParser.Pair(text, 5);
        fields.Weekday = IndexOf(text, DateFormatter.EnglishDays);
        return (century | year | month | fields.Day | fields.Weekday) >= 0 && IsoDateParser.ReadClock(time, ref fields);
    }

    private static int IndexOf(ReadOnlySpan<char> text, string names)
    {
        for (int at = 0; at < names.Length; at += 3)
        {
            if (names[at] == text[0] && names[at + 1] == text[1] && names[at + 2] == text[2])
                return at / 3;
        }
        return -1;
    }
}
