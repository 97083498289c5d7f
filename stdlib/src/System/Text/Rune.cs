using System.Globalization;
using Minics;

namespace System.Text;

public readonly partial struct Rune
    : IComparable, IComparable<Rune>, IEquatable<Rune>, ISpanFormattable
{
    public Rune(char ch) => Value = IsValid(ch) ? ch : throw new ArgumentOutOfRangeException(nameof(ch));

    public Rune(char highSurrogate, char lowSurrogate) : this(char.ConvertToUtf32(highSurrogate, lowSurrogate)) { }

    public Rune(int value) => Value = IsValid(value) ? value : throw new ArgumentOutOfRangeException(nameof(value));

    public Rune(uint value) : this((int)value) { }

    public static explicit operator Rune(uint value) => new Rune(value);

    public static explicit operator Rune(char ch) => new Rune(ch);

    public static explicit operator Rune(int value) => new Rune(value);

    public static Rune ReplacementChar => new Rune(0xFFFD);

    public int Value { get; }

    public bool IsAscii => Value < 0x80;

    public bool IsBmp => Value < 0x10000;

    public int Plane => Value >> 16;

    public int Utf16SequenceLength => IsBmp ? 1 : 2;

    public int Utf8SequenceLength => IsAscii ? 1 : Value < 0x800 ? 2 : IsBmp ? 3 : 4;

    public static bool operator ==(Rune left, Rune right) => left.Value == right.Value;
    public static bool operator !=(Rune left, Rune right) => left.Value != right.Value;

    public static bool operator <(Rune left, Rune right) => left.Value < right.Value;

    public static bool operator >(Rune left, Rune right) => left.Value > right.Value;

    public static bool operator <=(Rune left, Rune right) => left.Value <= right.Value;
    public static bool operator >=(Rune left, Rune right) => left.Value >= right.Value;

    public static bool IsValid(int value) => (uint)value <= 0x10FFFF && (value & ~0x7FF) != 0xD800;

    public static Rune GetRuneAt(string input, int index) =>
        TryGetRuneAt(input, index, out Rune value)
            ? value
            : throw new ArgumentException(
                "Cannot extract a Unicode scalar value from the specified index in the input.", nameof(index));

    public static UnicodeCategory GetUnicodeCategory(Rune value) => Unicode.Category(value.Value);

    public static bool IsLetter(Rune value) => GetUnicodeCategory(value) <= UnicodeCategory.OtherLetter;

    public static bool IsDigit(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.DecimalDigitNumber;

    public static bool IsLetterOrDigit(Rune value) => IsLetter(value) || IsDigit(value);

    public static bool IsUpper(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.UppercaseLetter;

    public static bool IsLower(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.LowercaseLetter;

    public static bool IsWhiteSpace(Rune value) => value.IsBmp && char.IsWhiteSpace((char)value.Value);

    public static Rune ToUpperInvariant(Rune value) => new Rune(Cases.Upper(value.Value, CaseRules.Invariant));

    public static Rune ToLowerInvariant(Rune value) => new Rune(Cases.Lower(value.Value, CaseRules.Invariant));

    public static Rune ToUpper(Rune value, CultureInfo culture) =>
        new Rune(Cases.Upper(value.Value, Cases.In(culture)));

    public static Rune ToLower(Rune value, CultureInfo culture) =>
        new Rune(Cases.Lower(value.Value, Cases.In(culture)));

    public int CompareTo(Rune other) => Value - other.Value;

    public bool Equals(Rune other) => this == other;

    public override bool Equals(object obj) => obj is Rune other && this == other;

    public override int GetHashCode() => Value;

    public override string ToString()
    {
        string text = string.Allocate(Utf16SequenceLength);
        TryEncodeToUtf16(new Span<char>(ref text._firstChar, text._length), out _);
        return text;
    }

    public static bool IsControl(Rune value) => value.IsBmp && char.IsControl((char)value.Value);

    public static bool IsNumber(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.DecimalDigitNumber and <= UnicodeCategory.OtherNumber;

    public static bool IsSeparator(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.SpaceSeparator and <= UnicodeCategory.ParagraphSeparator;

    public static bool IsPunctuation(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.ConnectorPunctuation and <= UnicodeCategory.OtherPunctuation;

    public static bool IsSymbol(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.MathSymbol and <= UnicodeCategory.OtherSymbol;

    public static double GetNumericValue(Rune value) =>
        value.IsBmp ? char.GetNumericValue((char)value.Value) : Numerals.Value(value.Value);

    public static bool TryCreate(int value, out Rune result)
    {
        result = IsValid(value) ? new Rune(value) : default;
        return IsValid(value);
    }

    public static bool IsValid(uint value) => IsValid((int)value);

    public static bool TryCreate(uint value, out Rune result) => TryCreate((int)value, out result);

    public static bool TryCreate(char ch, out Rune result) => TryCreate((int)ch, out result);

    public static bool TryCreate(char highSurrogate, char lowSurrogate, out Rune result) =>
        TryCreate(
            char.IsSurrogatePair(highSurrogate, lowSurrogate) ? char.ConvertToUtf32(highSurrogate, lowSurrogate) : -1,
            out result);

    public static bool TryGetRuneAt(string input, int index, out Rune value)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        if ((uint)index >= (uint)input.Length)
            throw Errors.IndexMustBeLess(nameof(index));
        return TryCreate(input[index], out value)
            || index + 1 < input.Length && TryCreate(input[index], input[index + 1], out value);
    }

    public bool TryEncodeToUtf16(Span<char> destination, out int charsWritten)
    {
        charsWritten = Utf16SequenceLength <= destination.Length ? Utf16SequenceLength : 0;
        if (charsWritten == 1)
            destination[0] = (char)Value;
        if (charsWritten == 2)
        {
            destination[0] = (char)(0xD7C0 + (Value >> 10));
            destination[1] = (char)(0xDC00 + (Value & 0x3FF));
        }
        return charsWritten > 0;
    }

    public bool TryEncodeToUtf8(Span<byte> destination, out int bytesWritten)
    {
        int length = Utf8SequenceLength;
        bytesWritten = length <= destination.Length ? length : 0;
        if (bytesWritten == 0)
            return false;
        int bits = Value;
        for (int i = length - 1; i > 0; i--, bits >>= 6)
            destination[i] = (byte)(0x80 | bits & 0x3F);
        // The first of several bytes starts with a one for each.
        destination[0] = (byte)(length == 1 ? bits : 0xFF00 >> length | bits);
        return true;
    }

    public int EncodeToUtf16(Span<char> destination)
    {
        if (!TryEncodeToUtf16(destination, out int written))
            Throw.DestinationTooShort();
        return written;
    }

    public int EncodeToUtf8(Span<byte> destination)
    {
        if (!TryEncodeToUtf8(destination, out int written))
            Throw.DestinationTooShort();
        return written;
    }

    int IComparable.CompareTo(object obj) => Order.CompareBoxed(this, obj);

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryEncodeToUtf16(destination, out charsWritten);
}
