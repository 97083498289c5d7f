namespace System.Buffers;

public class SearchValues<T> where T : IEquatable<T>
{
    internal readonly T[] _values;

    internal SearchValues(T[] values) => _values = values;

    public bool Contains(T value) => Array.IndexOf(_values, value) >= 0;
}
