namespace System.Buffers;

public static class SearchValues
{
    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new SearchValues<char>(values.ToArray());

    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new SearchValues<byte>(values.ToArray());

    public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType) =>
        comparisonType >= StringComparison.Ordinal
            ? new SearchValues<string>(values.ToArray(), comparisonType)
            : throw new ArgumentException(
                "Only Ordinal and OrdinalIgnoreCase comparisons are supported.", nameof(comparisonType));
}
