using System;
using System.Runtime.CompilerServices;
using System.Text;

namespace Minics;

/// <summary>The algorithms on text that strings, spans and builders share.</summary>
internal static class Chars
{
    public const string WhiteSpace =
        "\t\n\v\f\r \u0085\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000";

    public static ReadOnlySpan<char> Required(string s)
    {
        if ((object)s == null)
            Throw.Null(nameof(s));
        return new ReadOnlySpan<char>(ref s._firstChar, s._length);
    }

    public static bool TryCopy(string text, Span<char> destination, out int written)
    {
        bool fits = text.AsSpan().TryCopyTo(destination);
        written = fits ? text.Length : 0;
        return fits;
    }

    public static bool TryCopy(string text, Span<byte> destination, out int written) =>
        Encoding.UTF8.TryGetBytes(text, destination, out written);

    public static string FromUtf8(ReadOnlySpan<byte> text) => Encoding.UTF8.GetString(text);

    /// <summary>Whether every surrogate is half of a pair.</summary>
    public static bool IsWellFormed(string text)
    {
        ref byte nowhere = ref Unsafe.NullRef<byte>();
        Transcoding.Encode(
            Transcoding.Utf16, ref text._firstChar, text._length, ref nowhere, Transcoding.Counting, out var progress);
        return progress.Stop == Encodings.Stop.Done;
    }

    /// <summary>The value of a hexadecimal digit, or -1.</summary>
    public static int HexValue(char c) =>
        char.IsAsciiDigit(c) ? c - '0' : (uint)((c | 0x20) - 'a') < 6 ? (c | 0x20) - 'a' + 10 : -1;

    /// <summary>
    /// Copies between places that do not overlap. A short text takes two moves, which may overlap each other.
    /// </summary>
    public static void Copy(ref char source, ref char destination, int count)
    {
        if (count > 8)
            Heap.Move(
                ref Unsafe.As<char, byte>(ref destination), ref Unsafe.As<char, byte>(ref source), (nint)count * 2);
        else if (count >= 4)
        {
            Unsafe.As<char, long>(ref destination) = Unsafe.As<char, long>(ref source);
            Unsafe.As<char, long>(ref Unsafe.Add(ref destination, count - 4)) =
                Unsafe.As<char, long>(ref Unsafe.Add(ref source, count - 4));
        }
        else if (count > 0)
        {
            destination = source;
            Unsafe.Add(ref destination, count >> 1) = Unsafe.Add(ref source, count >> 1);
            Unsafe.Add(ref destination, count - 1) = Unsafe.Add(ref source, count - 1);
        }
    }

    public static bool Same(ref char left, ref char right, int length)
    {
        if (length >= 2 * Runs.Long)
            return Runs.AreSame(
                ref Unsafe.As<char, byte>(ref left), ref Unsafe.As<char, byte>(ref right), (nint)length * 2);
        int i = 0;
        for (; i + 4 <= length; i += 4)
        {
            if (
                Unsafe.As<char,
                long>(ref Unsafe.Add(ref left, i)) != Unsafe.As<char,
                long>(ref Unsafe.Add(ref right, i)))
                return false;
        }
        for (; i < length; i++)
        {
            if (Unsafe.Add(ref left, i) != Unsafe.Add(ref right, i))
                return false;
        }
        return true;
    }

    public static int CompareOrdinal(ReadOnlySpan<char> left, ReadOnlySpan<char> right)
    {
        int common = Math.Min(left.Length, right.Length);
        for (int i = 0; i < common; i++)
        {
            if (left[i] != right[i])
                return left[i] - right[i];
        }
        return left.Length - right.Length;
    }

    public static int Compare(ReadOnlySpan<char> left, ReadOnlySpan<char> right, StringComparison comparisonType)
    {
        bool ignoreCase = IgnoresCase(comparisonType);
        if (comparisonType == StringComparison.Ordinal)
            return CompareOrdinal(left, right);
        if (comparisonType == StringComparison.OrdinalIgnoreCase)
            return Cases.Compare(ref left._reference, left.Length, ref right._reference, right.Length);
        nint order = Collation.For(comparisonType);
        return Collation.Compare(
            order, ref left._reference, left.Length, ref right._reference, right.Length, Collation.Options(ignoreCase));
    }

    public static void Check(StringComparison comparisonType)
    {
        if ((uint)comparisonType > (uint)StringComparison.OrdinalIgnoreCase)
            Throw.BadComparison();
    }

    public static bool IgnoresCase(StringComparison comparisonType)
    {
        Check(comparisonType);
        return ((int)comparisonType & 1) != 0;
    }

    public static bool MatchesAt(ReadOnlySpan<char> text, int index, ReadOnlySpan<char> value, bool ignoreCase)
    {
        if (index < 0 || text.Length - index < value.Length)
            return false;
        return ignoreCase
            ? Cases.Compare(
                ref Unsafe.Add(ref text._reference, index), value.Length, ref value._reference, value.Length) == 0
            : Same(ref Unsafe.Add(ref text._reference, index), ref value._reference, value.Length);
    }

    public static int IndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> value, bool ignoreCase)
    {
        if (value.IsEmpty)
            return 0;
        if (ignoreCase)
            return Cases.IndexOf(ref text._reference, text.Length, ref value._reference, value.Length, fromEnd: false);
        if (text.Length >= Runs.Long)
            return Runs.IndexOfText(ref text._reference, text.Length, ref value._reference, value.Length);
        char first = value[0];
        for (int i = 0; i <= text.Length - value.Length; i++)
        {
            if (text[i] == first && MatchesAt(text, i, value, false))
                return i;
        }
        return -1;
    }

    public static int LastIndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> value, bool ignoreCase)
    {
        if (ignoreCase || value.IsEmpty)
            return Cases.IndexOf(ref text._reference, text.Length, ref value._reference, value.Length, fromEnd: true);
        char first = value[0];
        for (int i = text.Length - value.Length; i >= 0; i--)
        {
            if (text[i] == first && MatchesAt(text, i, value, false))
                return i;
        }
        return -1;
    }

    /// <summary>Whether a character is in a set, where the empty set stands for white space.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsIn(char c, ReadOnlySpan<char> set) =>
        set.Length == 1 ? c == set[0] : set.IsEmpty ? char.IsWhiteSpace(c) : set.Contains(c);

    public static ReadOnlySpan<char> Trim(ReadOnlySpan<char> text, ReadOnlySpan<char> set, bool start, bool end)
    {
        int from = 0, to = text.Length;
        while (start && from < to && IsIn(text[from], set))
            from++;
        while (end && from < to && IsIn(text[to - 1], set))
            to--;
        return text.Slice(from, to - from);
    }
}
