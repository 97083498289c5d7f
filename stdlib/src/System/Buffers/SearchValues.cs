using System.Numerics;
using Minics;
using Minics.Searches;

namespace System.Buffers;

public static class SearchValues
{
    /// <summary>Up to this many characters beyond a byte, comparing with each beats testing every such character.</summary>
    private const int MostWideCompared = 16;

    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => OfPlain(values);

    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => OfPlain(values);

    public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType)
    {
        if (comparisonType is not (StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase))
            throw new ArgumentException(
                "Only Ordinal and OrdinalIgnoreCase comparisons are supported.", nameof(comparisonType));
        return new StringValues(values, comparisonType == StringComparison.OrdinalIgnoreCase);
    }

    private static SearchValues<T> OfPlain<T>(ReadOnlySpan<T> values) where T : IEquatable<T>
    {
        T[] copy = values.ToArray();
        uint low = char.MaxValue;
        uint high = 0;
        foreach (T value in copy)
        {
            low = Math.Min(low, (uint)Enums.Bits(value));
            high = Math.Max(high, (uint)Enums.Bits(value));
        }
        var bits = new ulong[high / 64 + 1];
        foreach (T value in copy)
            bits[Enums.Bits(value) / 64] |= 1ul << (int)Enums.Bits(value);
        int distinct = 0;
        foreach (ulong word in bits)
            distinct += BitOperations.PopCount(word);
        if (distinct == high - low + 1)
            return new ValueRange<T>(low, high);
        bool isWide = Intrinsics.Same<T, char>() && high >= ByteSet.Top;
        if (copy.Length <= (isWide ? MostWideCompared : Searching.MostCompared))
            return new SearchValues<T>(copy);
        return new ValueSet<T>(copy, bits);
    }
}
