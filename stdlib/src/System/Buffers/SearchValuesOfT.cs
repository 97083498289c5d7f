using Minics;

namespace System.Buffers;

/// <summary>
/// This class compares each item with each value, which suits a few. Those derived from it do better for more.
/// </summary>
public class SearchValues<T> where T : IEquatable<T>
{
    private readonly T[] _values;

    internal SearchValues(T[] values) => _values = values;

    public bool Contains(T value) => Holds(value);

    internal virtual bool Holds(T value) => Searching.Contains<T>(_values, value);

    internal virtual int Find(ReadOnlySpan<T> items, Seek seek) => Searching.FindAny<T>(items, _values, null, seek);
}
