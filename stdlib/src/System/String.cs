using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;
using Minics;

namespace System;

/// <summary>The JIT turns each constructor into a call of the Ctor with the same parameters.</summary>
public sealed partial class String
    : IComparable, Collections.IEnumerable, IConvertibleValue, IEnumerable<char>, IComparable<string>,
    IEquatable<string>, ICloneable, ISpanParsable<string>
{
    public static readonly string Empty = "";
    internal readonly int _length;
    internal char _firstChar;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public extern String(char[] value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public extern String(char[] value, int startIndex, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public extern String(char c, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public extern String(ReadOnlySpan<char> value);

    public int Length => _length;

    /// <summary>The characters of a string that is being made.</summary>
    private Span<char> Unfinished => new Span<char>(ref _firstChar, _length);

    [IndexerName("Chars")]
    public char this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if ((uint)index >= (uint)_length)
                Faults.IndexOutOfRange(index, _length);
            return Unsafe.Add(ref _firstChar, (nint)(uint)index);
        }
    }

    public static implicit operator ReadOnlySpan<char>(string value) =>
        (object)value == null
            ? default(ReadOnlySpan<char>)
            : new ReadOnlySpan<char>(ref value._firstChar, value._length);

    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Equals(string a, string b) =>
        (object)a == b
            || ((object)a != null && (object)b != null && a._length == b._length
            && Minics.Chars.Same(ref a._firstChar, ref b._firstChar, a._length));

    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        comparisonType switch
        {
            StringComparison.Ordinal => a == b,
            StringComparison.OrdinalIgnoreCase => Cases.AreSame(a, b),
            _ => Compare(a, b, comparisonType) == 0
        };

    public static bool IsNullOrEmpty(string value) => (object)value == null || value._length == 0;

    public static bool IsNullOrWhiteSpace(string value) => value.AsSpan().IsWhiteSpace();

    public static int Compare(string strA, string strB) => Compare(strA, strB, StringComparison.CurrentCulture);

    public static int Compare(string strA, string strB, bool ignoreCase) =>
        Compare(strA, strB, ignoreCase ? StringComparison.CurrentCultureIgnoreCase : StringComparison.CurrentCulture);

    public static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture) =>
        Compare(strA, strB, culture, Collation.Options(ignoreCase));

    public static int Compare(string strA, string strB, CultureInfo culture, CompareOptions options) =>
        OrderOf(culture).Compare(strA, strB, options);

    public static int Compare(string strA, string strB, StringComparison comparisonType)
    {
        if (comparisonType == StringComparison.Ordinal)
            return CompareOrdinal(strA, strB);
        if ((object)strA != strB && (object)strA != null && (object)strB != null)
            return Minics.Chars.Compare(strA, strB, comparisonType);
        Minics.Chars.Check(comparisonType);
        return CompareNulls(strA, strB);
    }

    public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, false);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase, null);

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, bool ignoreCase, CultureInfo culture) =>
        Compare(strA, indexA, strB, indexB, length, culture, Collation.Options(ignoreCase));

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, CultureInfo culture, CompareOptions options)
    {
        int lengthA = (object)strA == null ? length : Math.Min(length, strA._length - indexA);
        int lengthB = (object)strB == null ? length : Math.Min(length, strB._length - indexB);
        return OrderOf(culture).Compare(strA, indexA, lengthA, strB, indexB, lengthB, options);
    }

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType)
    {
        Minics.Chars.Check(comparisonType);
        if ((object)strA == null || (object)strB == null)
            return CompareNulls(strA, strB);
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        if (indexA < 0 || indexB < 0)
            throw Errors.IndexMustBeAtMost(indexA < 0 ? nameof(indexA) : nameof(indexB));
        if (indexA > strA._length || indexB > strB._length)
            throw Errors.IndexMustBeAtMost(indexA > strA._length ? nameof(indexA) : nameof(indexB));
        return Minics.Chars.Compare(strA.AtMost(indexA, length), strB.AtMost(indexB, length), comparisonType);
    }

    public static int CompareOrdinal(string strA, string strB)
    {
        if ((object)strA == null || (object)strB == null)
            return CompareNulls(strA, strB);
        return strA._firstChar != strB._firstChar ? strA._firstChar - strB._firstChar : CompareRest(strA, strB);
    }

    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, StringComparison.Ordinal);

    public static string Intern(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        return Throw.IfOutOfMemory(Heap.Intern(str, true));
    }

    public static string IsInterned(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        return Heap.Intern(str, false);
    }

    public static string Copy(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        return FromChars(ref str._firstChar, str._length);
    }

    public static string Create<TState>(int length, TState state, Buffers.SpanAction<char, TState> action)
        where TState : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(action, nameof(action));
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        if (length == 0)
            return "";
        string result = Allocate(length);
        action(new Span<char>(ref result._firstChar, length), state);
        return result;
    }

    public static string Create(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("provider")] ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static string Create(
        IFormatProvider provider,
        Span<char> initialBuffer,
        [InterpolatedStringHandlerArgument("provider", "initialBuffer")] ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public bool Equals(string value) => Equals(this, value);

    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);

    public override bool Equals(object obj) => Equals(this, obj as string);

    public override int GetHashCode() => Hashes.Ordinal(ref _firstChar, _length);

    public int GetHashCode(StringComparison comparisonType) => GetHashCode(this, comparisonType);

    public static int GetHashCode(ReadOnlySpan<char> value) => Hashes.Ordinal(ref value._reference, value.Length);

    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Hashes.Of(value, comparisonType);

    public int CompareTo(string strB) =>
        (object)strB == null
            ? 1
            : Collation.Compare(Collation.Current, ref _firstChar, _length, ref strB._firstChar, strB._length, 0);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public object Clone() => this;

    public TypeCode GetTypeCode() => TypeCode.String;

    public override string ToString() => this;

    public string ToString(IFormatProvider provider) => this;

    public ref readonly char GetPinnableReference() => ref _firstChar;

    public char[] ToCharArray() => this.AsSpan().ToArray();

    public char[] ToCharArray(int startIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)startIndex, (uint)_length, nameof(startIndex));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, _length - length, nameof(startIndex));
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        return this.AsSpan(startIndex, length).ToArray();
    }

    public void CopyTo(Span<char> destination) => this.AsSpan().CopyTo(destination);

    public bool TryCopyTo(Span<char> destination) => this.AsSpan().TryCopyTo(destination);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(destination, nameof(destination));
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        ArgumentOutOfRangeException.ThrowIfNegative(sourceIndex, nameof(sourceIndex));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(sourceIndex, _length - count, nameof(sourceIndex));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(
            destinationIndex, destination.Length - count, nameof(destinationIndex));
        ArgumentOutOfRangeException.ThrowIfNegative(destinationIndex, nameof(destinationIndex));
        Minics.Chars.Copy(
            ref Unsafe.Add(ref _firstChar, sourceIndex), ref destination.AsSpan(destinationIndex)._reference, count);
    }

    public CharEnumerator GetEnumerator() => new CharEnumerator(this);

    public StringRuneEnumerator EnumerateRunes() => new StringRuneEnumerator(this);

    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    static string IParsable<string>.Parse(string s, IFormatProvider provider) =>
        s ?? throw new ArgumentNullException(nameof(s));

    static bool IParsable<string>.TryParse(string s, IFormatProvider provider, out string result) =>
        (result = s) != null;

    static string ISpanParsable<string>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => s.ToString();

    static bool ISpanParsable<string>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out string result) =>
        (result = s.ToString()) != null;

    internal static string Allocate(int length) => Heap.NewString(length);

    internal static string FromChars(ref char first, int length)
    {
        if (length == 0)
            return "";
        string result = Allocate(length);
        Minics.Chars.Copy(ref first, ref result._firstChar, length);
        return result;
    }

    private static string Ctor(char[] value) => Ctor(new ReadOnlySpan<char>(value));

    private static string Ctor(ReadOnlySpan<char> value) => FromChars(ref value._reference, value.Length);

    private static string Ctor(char[] value, int startIndex, int length) =>
        Ctor(Throw.CheckedPart(value, startIndex, length, nameof(value), nameof(startIndex), nameof(length)));

    private static string Ctor(char c, int count)
    {
        if (count < 0)
            ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        string result = Allocate(count);
        result.Unfinished.Fill(c);
        return result;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int CompareRest(string strA, string strB)
    {
        if ((object)strA == strB)
            return 0;
        int common = Minics.Chars.CommonPrefix(strA, strB);
        if (common < strA._length && common < strB._length)
            return strA[common] - strB[common];
        // .NET compares characters in pairs, so it can set a prefix's terminator against the next character.
        int next = common % 2 == 0 && common > 0
            ? 0
            : (strA._length > common ? strA[common] : 0) - (strB._length > common ? strB[common] : 0);
        return next != 0 ? next : strA._length - strB._length;
    }

    /// <summary>The order of two strings that are the same one, or of which one is null.</summary>
    private static int CompareNulls(string strA, string strB) =>
        (object)strA == strB ? 0 : (object)strA == null ? -1 : 1;

    private ReadOnlySpan<char> AtMost(int index, int length) => this.AsSpan(index, Math.Min(length, _length - index));
}
