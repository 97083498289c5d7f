using System;

namespace Minics.Encodings;

/// <summary>The parts of arrays that encodings take, checked under the names of the caller's parameters.</summary>
internal static class Ranges
{
    public static Span<T> Whole<T>(T[] array, string arrayName)
    {
        ArgumentNullException.ThrowIfNull(array, arrayName);
        return array;
    }

    public static Span<T> Part<T>(T[] array, int index, int count, string arrayName, string indexName, string countName)
    {
        Check(Whole(array, arrayName).Length, index, count, arrayName, indexName, countName);
        return new Span<T>(array, index, count);
    }

    public static Span<T> From<T>(T[] array, int index, string arrayName, string indexName) =>
        (uint)index <= (uint)Whole(array, arrayName).Length
            ? array.AsSpan(index)
            : throw Errors.IndexMustBeAtMost(indexName);

    public static void Check(int length, int index, int count, string wholeName, string indexName, string countName)
    {
        if ((index | count) < 0)
            throw Errors.Negative(index < 0 ? indexName : countName);
        if (count > length - index)
            throw new ArgumentOutOfRangeException(
                wholeName, "Index and count must refer to a location within the buffer.");
    }

    public static Exception TooSmall(string name) =>
        new ArgumentException("The output buffer is too small to contain the result.", name);
}
