namespace System.Globalization;

public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => char.GetUnicodeCategory(ch);

    public static double GetNumericValue(char ch) => char.GetNumericValue(ch);

    public static int GetDecimalDigitValue(char ch) => char.IsDigit(ch) ? (int)char.GetNumericValue(ch) : -1;
}
