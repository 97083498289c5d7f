namespace System.Buffers;

public class SearchValues<T> where T : IEquatable<T>
{
    internal readonly T[] _values;

    /// <summary>How strings are matched.</summary>
    internal readonly StringComparison _comparison;

    internal SearchValues(T[] values, StringComparison comparison = StringComparison.Ordinal) =>
        (_values, _comparison) = (values, comparison);

    public bool Contains(T value) =>
        value is string text
            ? Array.Exists(_values, other => text.Equals(other as string, _comparison))
            : Array.IndexOf(_values, value) >= 0;
}
