using Minics;

namespace System;

public readonly struct Index : IEquatable<Index>
{
    /// <summary>Complemented when it counts from the end.</summary>
    private readonly int _value;

    public Index(int value, bool fromEnd = false)
    {
        if (value < 0)
            Negative(value);
        _value = fromEnd ? ~value : value;
    }

    public static Index Start => new Index(0);

    public static Index End => new Index(0, true);

    public int Value => _value < 0 ? ~_value : _value;

    public bool IsFromEnd => _value < 0;

    public static implicit operator Index(int value) => new Index(value);

    public static Index FromStart(int value) => new Index(value);

    public static Index FromEnd(int value) => new Index(value, true);

    public int GetOffset(int length) => _value < 0 ? length + _value + 1 : _value;

    public bool Equals(Index other) => _value == other._value;

    public override bool Equals(object value) => value is Index other && Equals(other);

    public override int GetHashCode() => _value;

    public override string ToString() => IsFromEnd ? "^" + Value : Value.ToString();

    private static void Negative(int value) => throw Errors.Negative(nameof(value));
}
