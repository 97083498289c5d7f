using System.Globalization;
using Minics;

namespace System;

public static partial class MemoryExtensions
{
    public static ReadOnlySpan<char> AsSpan(this string text) =>
        (object)text == null ? default(ReadOnlySpan<char>) : new ReadOnlySpan<char>(ref text._firstChar, text._length);

    public static ReadOnlySpan<char> AsSpan(this string text, int start) => text.AsSpan(start, text.AsSpan().Length - start);

    public static ReadOnlySpan<char> AsSpan(this string text, int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)text.AsSpan().Length)
            Throw.OutOfRange(nameof(start));
        return text.AsSpan().Slice(start, length);
    }

    public static ReadOnlySpan<char> AsSpan(this string text, Index startIndex)
    {
        int start = startIndex.GetOffset(text.AsSpan().Length);
        if ((uint)start > (uint)text.AsSpan().Length || (text == null && startIndex.IsFromEnd))
            Throw.OutOfRange(nameof(startIndex));
        return text.AsSpan(start);
    }

    public static ReadOnlySpan<char> AsSpan(this string text, Range range)
    {
        ValueTuple<int, int> part = range.GetOffsetAndLength(LengthOf(text, IsEmptyAtStart(range)));
        return text.AsSpan(part.Item1, part.Item2);
    }

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span) =>
        Chars.Trim(span, default(ReadOnlySpan<char>), true, true);

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) =>
        Chars.Trim(span, new ReadOnlySpan<char>(ref trimChar, 1), true, true);

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Chars.Trim(span, trimChars, true, true);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span) =>
        Chars.Trim(span, default(ReadOnlySpan<char>), true, false);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar) =>
        Chars.Trim(span, new ReadOnlySpan<char>(ref trimChar, 1), true, false);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Chars.Trim(span, trimChars, true, false);

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span) =>
        Chars.Trim(span, default(ReadOnlySpan<char>), false, true);

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) =>
        Chars.Trim(span, new ReadOnlySpan<char>(ref trimChar, 1), false, true);

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Chars.Trim(span, trimChars, false, true);

    public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart().IsEmpty;

    public static bool Equals(this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        Chars.AreEqual(span, other, comparisonType);

    public static int CompareTo(this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        Chars.Compare(span, other, comparisonType);

    public static bool Contains(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        span.IndexOf(value, comparisonType) >= 0;

    public static int IndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        TextSearch.IndexOf(span, value, comparisonType);

    public static int LastIndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        TextSearch.LastIndexOf(span, value, comparisonType);

    public static bool StartsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        TextSearch.StartsWith(span, value, comparisonType);

    public static bool EndsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        TextSearch.EndsWith(span, value, comparisonType);

    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        Cases.ChangeInto(source, destination, true, CaseRules.Invariant);

    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        Cases.ChangeInto(source, destination, false, CaseRules.Invariant);

    public static ReadOnlyMemory<char> AsMemory(this string text) => new ReadOnlyMemory<char>(text, 0, text.AsSpan().Length);

    public static ReadOnlyMemory<char> AsMemory(this string text, int start) =>
        text.AsMemory(start, text.AsSpan().Length - start);

    public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) =>
        new ReadOnlyMemory<char>(text, start, text.AsSpan(start, length).Length);

    public static Span<char> Trim(this Span<char> span) => span.TrimStart().TrimEnd();

    public static Span<char> TrimStart(this Span<char> span) =>
        span.Slice(span.Length - TrimStart((ReadOnlySpan<char>)span).Length);

    public static Span<char> TrimEnd(this Span<char> span) => span.Slice(0, TrimEnd((ReadOnlySpan<char>)span).Length);

    public static int ToUpper(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
        Cases.ChangeInto(source, destination, true, culture?.TextInfo.CaseRules ?? Cases.Current);

    public static int ToLower(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
        Cases.ChangeInto(source, destination, false, culture?.TextInfo.CaseRules ?? Cases.Current);

    public static Text.SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new Text.SpanLineEnumerator(span);
}
