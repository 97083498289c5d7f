namespace System.Buffers;

public static class SearchValues
{
    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new SearchValues<char>(values.ToArray());

    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new SearchValues<byte>(values.ToArray());

    public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType)
    {
        if (comparisonType is not (StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase))
            throw new ArgumentException(
                "Only Ordinal and OrdinalIgnoreCase comparisons are supported.", nameof(comparisonType));
        foreach (string value in values)
            ArgumentNullException.ThrowIfNull(value, nameof(values));
        return new SearchValues<string>(values.ToArray(), comparisonType);
    }
}
