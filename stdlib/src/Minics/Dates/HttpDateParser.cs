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
        int month = MonthIndex(text[8], text[9], text[10]);
        fields.Year = 100 * century + year;
        fields.Month = month + 1;
        fields.Day = IsoDateParser.Pair(text, 5);
        fields.Weekday = Weekday(text[0], text[1], text[2]);
        return (century | year | month | fields.Day | fields.Weekday) >= 0 && IsoDateParser.ReadClock(time, ref fields);
    }

    private static int Weekday(char first, char second, char third) => (first, second, third) switch
    {
        ('S', 'u', 'n') => 0,
        ('M', 'o', 'n') => 1,
        ('T', 'u', 'e') => 2,
        ('W', 'e', 'd') => 3,
        ('T', 'h', 'u') => 4,
        ('F', 'r', 'i') => 5,
        ('S', 'a', 't') => 6,
        _ => -1
    };

    private static int MonthIndex(char first, char second, char third) => (first, second, third) switch
    {
        ('J', 'a', 'n') => 0,
        ('F', 'e', 'b') => 1,
        ('M', 'a', 'r') => 2,
        ('A', 'p', 'r') => 3,
        ('M', 'a', 'y') => 4,
        ('J', 'u', 'n') => 5,
        ('J', 'u', 'l') => 6,
        ('A', 'u', 'g') => 7,
        ('S', 'e', 'p') => 8,
        ('O', 'c', 't') => 9,
        ('N', 'o', 'v') => 10,
        ('D', 'e', 'c') => 11,
        _ => -1
    };
}
