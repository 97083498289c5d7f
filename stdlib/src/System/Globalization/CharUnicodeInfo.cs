using Minics;

namespace System.Globalization;

public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => char.GetUnicodeCategory(ch);

    public static UnicodeCategory GetUnicodeCategory(int codePoint) =>
        (uint)codePoint <= 0x10FFFF
            ? Unicode.Category(codePoint)
            : throw new ArgumentOutOfRangeException(nameof(codePoint));

    public static UnicodeCategory GetUnicodeCategory(string s, int index) => char.GetUnicodeCategory(s, index);

    public static double GetNumericValue(char ch) => char.GetNumericValue(ch);

    public static double GetNumericValue(string s, int index) => char.GetNumericValue(s, index);

    public static int GetDecimalDigitValue(char ch) => char.IsDigit(ch) ? GetDigitValue(ch) : -1;

    public static int GetDecimalDigitValue(string s, int index) =>
        char.IsDigit(s, index) ? GetDigitValue(s, index) : -1;

    public static int GetDigitValue(char ch) => Numerals.Digit(ch);

    public static int GetDigitValue(string s, int index) => Numerals.Digit(char.RuneAt(s, index).Value);
}
