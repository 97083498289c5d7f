using System.Runtime.InteropServices;
using Minics;

namespace System;

/// <summary>
/// A seeded generator is Knuth's subtractive one, with the constants that give .NET's sequence. An unseeded one
/// is SplitMix64.
/// </summary>
public partial class Random
{
    private const int Modulus = int.MaxValue;
    private const int Lag = 55;
    private const int ShortLag = 21;
    private const ulong Stride = 0x9E3779B97F4A7C15;

    private static Random s_shared;

    /// <summary>The state of <see cref="Shared"/> on each thread. Zero until it is seeded.</summary>
    [ThreadStatic]
    private static ulong t_sharedState;

    /// <summary>Null when there is no seed.</summary>
    private readonly int[] _history;

    private bool _isShared;
    private int _oldest;
    private ulong _state;

    public Random() => _state = (ulong)Host.RandomSeed();

    public Random(int Seed)
    {
        _history = new int[Lag];
        int previous = _history[Lag - 1] = 161803398 - (Seed == int.MinValue ? int.MaxValue : Math.Abs(Seed)), next = 1;
        for (int i = 1; i < Lag; i++)
        {
            _history[ShortLag * i % Lag - 1] = next;
            int difference = Subtract(previous, next);
            previous = next;
            next = difference;
        }
        for (int i = 0; i < 4 * Lag; i++)
            _history[i % Lag] = Subtract(_history[i % Lag], _history[(i + 31) % Lag]);
    }

    public static Random Shared => s_shared ?? Once.Set(ref s_shared, new Random { _isShared = true });

    /// <summary>Whether no sequence is promised, and no derived class expects its methods to be called.</summary>
    private bool IsPlainUnseeded => _history == null && Intrinsics.TypeOf(this) == Intrinsics.HandleOf<Random>();

    public virtual int Next() => _history != null ? NextSeeded() : (int)Below(int.MaxValue);

    public virtual int Next(int maxValue)
    {
        if (maxValue < 0)
            ArgumentOutOfRangeException.ThrowIfNegative(maxValue, nameof(maxValue));
        return IsPlainUnseeded ? (int)ScaledBelow((uint)maxValue) : (int)(Sample() * maxValue);
    }

    public virtual int Next(int minValue, int maxValue)
    {
        if (minValue > maxValue)
            Reversed();
        long range = (long)maxValue - minValue;
        if (IsPlainUnseeded)
            return (int)ScaledBelow((ulong)range) + minValue;
        return (int)((long)((range <= int.MaxValue || _history == null ? Sample() : WideSample()) * range) + minValue);
    }

    public virtual long NextInt64() => NextInt64(0, long.MaxValue);

    public virtual long NextInt64(long maxValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(maxValue, nameof(maxValue));
        return NextInt64(0, maxValue);
    }

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue)
            Reversed();
        return (long)Below((ulong)(maxValue - minValue)) + minValue;
    }

    public virtual double NextDouble() => Sample();

    public virtual float NextSingle()
    {
        float value = (float)Sample();
        return value < 1 ? value : NextSingle();
    }

    public virtual void NextBytes(byte[] buffer)
    {
        ArgumentNullException.ThrowIfNull(buffer, nameof(buffer));
        if (_history == null)
        {
            FillUnseeded(buffer);
            return;
        }
        for (int i = 0; i < buffer.Length; i++)
            buffer[i] = (byte)NextSeeded();
    }

    public virtual void NextBytes(Span<byte> buffer)
    {
        if (IsPlainUnseeded)
        {
            FillUnseeded(buffer);
            return;
        }
        for (int i = 0; i < buffer.Length; i++)
            buffer[i] = (byte)Next();
    }

    public void Shuffle<T>(T[] values)
    {
        ArgumentNullException.ThrowIfNull(values, nameof(values));
        // Elements only change places, so an array of a derived type is safe.
        Shuffle(new Span<T>(ref MemoryMarshal.GetArrayDataReference(values), values.Length));
    }

    public void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            T value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }

    public T[] GetItems<T>(T[] choices, int length) =>
        GetItems(new ReadOnlySpan<T>(choices ?? throw new ArgumentNullException(nameof(choices))), length);

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        var items = new T[length];
        GetItems(choices, new Span<T>(items));
        return items;
    }

    public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty)
            throw NoChoices();
        for (int i = 0; i < destination.Length; i++)
            destination[i] = choices[Next(choices.Length)];
    }

    public string GetString(ReadOnlySpan<char> choices, int length) =>
        choices.IsEmpty ? throw NoChoices() : new string(GetItems(choices, length));

    protected virtual double Sample() =>
        _history != null ? NextSeeded() * (1.0 / Modulus) : (long)(NextBits() >> 11) * (1.0 / (1L << 53));

    public void GetHexString(Span<char> destination, bool lowercase = false) =>
        GetHexString(destination.Length, lowercase).CopyTo(destination);

    public string GetHexString(int stringLength, bool lowercase = false) =>
        GetString(lowercase ? "0123456789abcdef" : "0123456789ABCDEF", stringLength);

    private static int Subtract(int left, int right) => left - right < 0 ? left - right + Modulus : left - right;

    private static ulong Scramble(ulong bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    private static Exception NoChoices() => new ArgumentException("Span may not be empty.", "choices");

    private static void Reversed() =>
        throw new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");

    private int NextSeeded()
    {
        int at = _oldest, other = at + ShortLag;
        int difference = _history[at] - _history[other < Lag ? other : other - Lag];
        _oldest = at + 1 < Lag ? at + 1 : 0;
        return _history[at] = difference == Modulus ? Modulus - 1 : Subtract(difference, 0);
    }

    private double WideSample()
    {
        int magnitude = NextSeeded();
        return ((NextSeeded() % 2 == 0 ? -magnitude : magnitude) + (Modulus - 1.0)) / (2.0 * Modulus - 1);
    }

    private ulong NextBits()
    {
        if (_history != null)
            return (ulong)Next(1 << 22) + ((ulong)Next(1 << 22) << 22) + ((ulong)Next(1 << 20) << 44);
        return Scramble(Advance(1) + Stride);
    }

    /// <summary>Takes so many steps of an unseeded generator, and gives its state before them.</summary>
    private ulong Advance(int steps)
    {
        if (_isShared && t_sharedState == 0)
            t_sharedState = (ulong)Host.RandomSeed();
        ulong distance = (ulong)steps * Stride;
        return (_isShared ? t_sharedState += distance : _state += distance) - distance;
    }

    private void FillUnseeded(Span<byte> buffer)
    {
        Span<ulong> words = MemoryMarshal.Cast<byte, ulong>(buffer);
        ulong state = Advance(words.Length);
        for (int i = 0; i < words.Length; i++)
            words[i] = Scramble(state += Stride);
        ulong bits = NextBits();
        for (int i = words.Length * sizeof(ulong); i < buffer.Length; i++, bits >>= 8)
            buffer[i] = (byte)bits;
    }

    private ulong Below(ulong limit)
    {
        if (limit <= 1)
            return 0;
        if (_history == null)
            return ScaledBelow(limit);
        int unused = Numerics.BitOperations.LeadingZeroCount(limit - 1);
        ulong value;
        do
            value = NextBits() >> unused;
        while (value >= limit);
        return value;
    }

    /// <summary>Lemire's method: the upper half of a product, drawn again in the rare case that would be unfair.</summary>
    private ulong ScaledBelow(ulong limit)
    {
        ulong bits;
        do
            bits = NextBits();
        while (bits * limit < limit && bits * limit < (0 - limit) % limit);
        return Intrinsics.MultiplyHigh(bits, limit);
    }
}
