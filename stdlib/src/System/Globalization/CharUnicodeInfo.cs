using Minics;

namespace System.Globalization;

public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => char.GetUnicodeCategory(ch);

    public static double GetNumericValue(char ch) => char.GetNumericValue(ch);

    public static int GetDecimalDigitValue(char ch) => char.IsDigit(ch) ? (int)char.GetNumericValue(ch) : -1;

    public static int GetDigitValue(char ch) =>
        GetNumericValue(ch) is >= 0 and <= 9 and var value && value % 1 == 0 ? (int)value : -1;

    public static UnicodeCategory GetUnicodeCategory(int codePoint) => Unicode.Category(codePoint);

    public static UnicodeCategory GetUnicodeCategory(string s, int index) => char.GetUnicodeCategory(s, index);

    public static double GetNumericValue(string s, int index) => char.GetNumericValue(s, index);

    public static int GetDecimalDigitValue(string s, int index) => GetDecimalDigitValue(s[index]);
}
