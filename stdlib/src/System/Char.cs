using System.Globalization;
using System.Text;
using Minics;

namespace System;

public readonly partial struct Char
    : IComparable, IComparable<char>, IEquatable<char>, ISpanFormattable, ISpanParsable<char>, IConvertibleValue
{
    public const char MinValue = '\0';
    public const char MaxValue = '\uFFFF';
    private readonly char m_value;

    public static bool IsDigit(char c) => c < 128 ? IsAsciiDigit(c) : Unicode.Category(c) == UnicodeCategory.DecimalDigitNumber;

    public static bool IsDigit(string s, int index) =>
        IsHighSurrogate(s, index) ? Rune.IsDigit(RuneAt(s, index)) : IsDigit(s[index]);

    public static bool IsLetter(char c) => c < 128 ? IsAsciiLetter(c) : Unicode.Category(c) <= UnicodeCategory.OtherLetter;

    public static bool IsLetter(string s, int index) =>
        IsHighSurrogate(s, index) ? Rune.IsLetter(RuneAt(s, index)) : IsLetter(s[index]);

    public static bool IsLetterOrDigit(char c) =>
        c < 128
            ? IsAsciiLetterOrDigit(c)
            : Unicode.Category(c) is <= UnicodeCategory.OtherLetter or UnicodeCategory.DecimalDigitNumber;

    public static bool IsLetterOrDigit(string s, int index) =>
        IsHighSurrogate(s, index) ? Rune.IsLetterOrDigit(RuneAt(s, index)) : IsLetterOrDigit(s[index]);

    public static bool IsUpper(char c) =>
        c < 128 ? IsAsciiLetterUpper(c) : Unicode.Category(c) == UnicodeCategory.UppercaseLetter;

    public static bool IsUpper(string s, int index) =>
        IsHighSurrogate(s, index) ? Rune.IsUpper(RuneAt(s, index)) : IsUpper(s[index]);

    public static bool IsLower(char c) =>
        c < 128 ? IsAsciiLetterLower(c) : Unicode.Category(c) == UnicodeCategory.LowercaseLetter;

    public static bool IsLower(string s, int index) =>
        IsHighSurrogate(s, index) ? Rune.IsLower(RuneAt(s, index)) : IsLower(s[index]);

    public static bool IsWhiteSpace(char c) =>
        c < 128 ? c == ' ' || (uint)(c - '\t') <= '\r' - '\t' : c < '\u1680' ? c is '\u0085' or '\u00A0' : IsSeparator(c);

    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(At(s, index));

    public static bool IsNumber(char c) => IsIn(c, UnicodeCategory.DecimalDigitNumber, UnicodeCategory.OtherNumber);

    public static bool IsNumber(string s, int index) =>
        IsHighSurrogate(s, index) ? Rune.IsNumber(RuneAt(s, index)) : IsNumber(s[index]);

    public static bool IsSeparator(char c) => IsIn(c, UnicodeCategory.SpaceSeparator, UnicodeCategory.ParagraphSeparator);

    public static bool IsSeparator(string s, int index) => IsSeparator(At(s, index));

    public static bool IsPunctuation(char c) => IsIn(c, UnicodeCategory.ConnectorPunctuation, UnicodeCategory.OtherPunctuation);

    public static bool IsPunctuation(string s, int index) =>
        IsHighSurrogate(s, index) ? Rune.IsPunctuation(RuneAt(s, index)) : IsPunctuation(s[index]);

    public static bool IsSymbol(char c) => IsIn(c, UnicodeCategory.MathSymbol, UnicodeCategory.OtherSymbol);

    public static bool IsSymbol(string s, int index) =>
        IsHighSurrogate(s, index) ? Rune.IsSymbol(RuneAt(s, index)) : IsSymbol(s[index]);

    public static bool IsControl(char c) => c < ' ' || IsBetween(c, '\u007F', '\u009F');

    public static bool IsControl(string s, int index) => IsControl(At(s, index));

    public static bool IsSurrogate(char c) => (c & 0xF800) == 0xD800;

    public static bool IsSurrogate(string s, int index) => IsSurrogate(At(s, index));

    public static bool IsHighSurrogate(char c) => (c & 0xFC00) == 0xD800;

    public static bool IsHighSurrogate(string s, int index) => IsHighSurrogate(At(s, index));

    public static bool IsLowSurrogate(char c) => (c & 0xFC00) == 0xDC00;

    public static bool IsLowSurrogate(string s, int index) => IsLowSurrogate(At(s, index));

    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);

    public static bool IsAscii(char c) => c < 128;

    public static bool IsAsciiDigit(char c) => (uint)(c - '0') <= 9;

    public static bool IsAsciiLetter(char c) => (uint)((c | 0x20) - 'a') < 26;

    public static bool IsAsciiLetterUpper(char c) => (uint)(c - 'A') < 26;

    public static bool IsAsciiLetterLower(char c) => (uint)(c - 'a') < 26;

    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) || IsAsciiDigit(c);

    public static bool IsAsciiHexDigit(char c) => Chars.HexValue(c) >= 0;

    public static bool IsAsciiHexDigitUpper(char c) => IsAsciiDigit(c) || IsBetween(c, 'A', 'F');

    public static bool IsAsciiHexDigitLower(char c) => IsAsciiDigit(c) || IsBetween(c, 'a', 'f');

    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) =>
        IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);

    public static bool IsSurrogatePair(string s, int index) =>
        IsHighSurrogate(s, index) && index + 1 < s.Length && IsLowSurrogate(s[index + 1]);

    public static UnicodeCategory GetUnicodeCategory(char c) => Unicode.Category(c);

    public static UnicodeCategory GetUnicodeCategory(string s, int index) =>
        Unicode.Category(IsSurrogatePair(s, index) ? ConvertToUtf32(s, index) : s[index]);

    public static double GetNumericValue(char c) => IsAsciiDigit(c) ? c - '0' : Numerals.Value(c);

    public static double GetNumericValue(string s, int index) => Rune.GetNumericValue(RuneAt(s, index));

    public static char ToUpperInvariant(char c) => (char)Cases.Upper(c, CaseRules.Invariant);

    public static char ToLowerInvariant(char c) => (char)Cases.Lower(c, CaseRules.Invariant);

    public static char ToUpper(char c) =>
        (char)(c >= 128 || c == 'i' ? Cases.Change(c, true, Cases.Current) : Cases.Upper(c, CaseRules.Invariant));

    public static char ToLower(char c) =>
        (char)(c >= 128 || c == 'I' ? Cases.Change(c, false, Cases.Current) : Cases.Lower(c, CaseRules.Invariant));

    public static char ToUpper(char c, CultureInfo culture) => (char)Cases.Upper(c, Cases.In(culture));

    public static char ToLower(char c, CultureInfo culture) => (char)Cases.Lower(c, Cases.In(culture));

    public static string ConvertFromUtf32(int utf32)
    {
        if ((uint)utf32 > 0x10FFFF || (utf32 & ~0x7FF) == 0xD800)
            throw new ArgumentOutOfRangeException(
                nameof(utf32),
                "A valid UTF32 value is between 0x000000 and 0x10ffff, inclusive, and should not include surrogate codepoint values (0x00d800 ~ 0x00dfff).");
        return new Rune(utf32).ToString();
    }

    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate) =>
        IsSurrogatePair(highSurrogate, lowSurrogate)
            ? ((highSurrogate - 0xD7C0) << 10) + lowSurrogate - 0xDC00
            : throw new ArgumentOutOfRangeException(
                IsHighSurrogate(highSurrogate) ? nameof(lowSurrogate) : nameof(highSurrogate));

    public static int ConvertToUtf32(string s, int index) =>
        IsSurrogatePair(s, index)
            ? ConvertToUtf32(s[index], s[index + 1])
            : !IsSurrogate(s[index])
            ? s[index]
            : throw new ArgumentException("Found an unpaired surrogate at index: " + index + ".", nameof(s));

    public static char Parse(string s)
    {
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        return s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");
    }

    public static bool TryParse(string s, out char result)
    {
        bool single = s != null && s.Length == 1;
        result = single ? s[0] : '\0';
        return single;
    }

    public static string ToString(char c)
    {
        string text = string.Allocate(1);
        text._firstChar = c;
        return text;
    }

    public override string ToString() => ToString(m_value);

    public string ToString(IFormatProvider provider) => ToString(m_value);

    public TypeCode GetTypeCode() => TypeCode.Char;

    public bool Equals(char obj) => m_value == obj;

    public override int GetHashCode() => m_value | (m_value << 16);

    public int CompareTo(char value) => m_value - value;

    public override bool Equals(object obj) => obj is char other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString(m_value);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Chars.TryCopy(ToString(m_value), destination, out charsWritten);

    static char IParsable<char>.Parse(string s, IFormatProvider provider) => Parse(s);

    static bool IParsable<char>.TryParse(string s, IFormatProvider provider, out char result) => TryParse(s, out result);

    static char ISpanParsable<char>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s.ToString());

    static bool ISpanParsable<char>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out char result) =>
        TryParse(s.ToString(), out result);

    private static bool IsIn(char c, UnicodeCategory first, UnicodeCategory last) =>
        (uint)(Unicode.Category(c) - first) <= (uint)(last - first);

    private static char At(string s, int index)
    {
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        return (uint)index < (uint)s.Length ? s[index] : throw new ArgumentOutOfRangeException(nameof(index));
    }

    /// <summary>An unpaired surrogate is of no class that a caller asks about, and neither is NUL.</summary>
    internal static Rune RuneAt(string s, int index) =>
        IsSurrogate(s, index) && !IsSurrogatePair(s, index) ? default : Rune.GetRuneAt(s, index);
}
