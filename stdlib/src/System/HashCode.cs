using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

public struct HashCode
{
    /// <summary>2^64 over the golden ratio.</summary>
    private const ulong Odd = 0x9E3779B97F4A7C15;

    /// <summary>Odd, and different in each process, so that nobody can prepare values that collide.</summary>
    private static readonly ulong s_multiplier = (ulong)Host.RandomSeed() | 1;

    private ulong _state;

    public static int Combine<T1>(T1 value1)
    {
        ulong state = Mix(0, Equality.Hash(value1));
        return Finish(state);
    }

    public static int Combine<T1, T2>(T1 value1, T2 value2)
    {
        ulong state = Mix(0, Equality.Hash(value1));
        state = Mix(state, Equality.Hash(value2));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3)
    {
        ulong state = Mix(0, Equality.Hash(value1));
        state = Mix(state, Equality.Hash(value2));
        state = Mix(state, Equality.Hash(value3));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4)
    {
        ulong state = Mix(0, Equality.Hash(value1));
        state = Mix(state, Equality.Hash(value2));
        state = Mix(state, Equality.Hash(value3));
        state = Mix(state, Equality.Hash(value4));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5)
    {
        ulong state = Mix(0, Equality.Hash(value1));
        state = Mix(state, Equality.Hash(value2));
        state = Mix(state, Equality.Hash(value3));
        state = Mix(state, Equality.Hash(value4));
        state = Mix(state, Equality.Hash(value5));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4, T5, T6>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6)
    {
        ulong state = Mix(0, Equality.Hash(value1));
        state = Mix(state, Equality.Hash(value2));
        state = Mix(state, Equality.Hash(value3));
        state = Mix(state, Equality.Hash(value4));
        state = Mix(state, Equality.Hash(value5));
        state = Mix(state, Equality.Hash(value6));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7)
    {
        ulong state = Mix(0, Equality.Hash(value1));
        state = Mix(state, Equality.Hash(value2));
        state = Mix(state, Equality.Hash(value3));
        state = Mix(state, Equality.Hash(value4));
        state = Mix(state, Equality.Hash(value5));
        state = Mix(state, Equality.Hash(value6));
        state = Mix(state, Equality.Hash(value7));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8)
    {
        ulong state = Mix(0, Equality.Hash(value1));
        state = Mix(state, Equality.Hash(value2));
        state = Mix(state, Equality.Hash(value3));
        state = Mix(state, Equality.Hash(value4));
        state = Mix(state, Equality.Hash(value5));
        state = Mix(state, Equality.Hash(value6));
        state = Mix(state, Equality.Hash(value7));
        state = Mix(state, Equality.Hash(value8));
        return Finish(state);
    }

    public void Add<T>(T value) => _state = Mix(_state, Equality.Hash(value));

    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        _state = Mix(_state, comparer == null || value == null ? Equality.Hash(value) : comparer.GetHashCode(value));

    public int ToHashCode() => Finish(_state);

    public void AddBytes(ReadOnlySpan<byte> value)
    {
        for (; value.Length >= sizeof(int); value = value.Slice(sizeof(int)))
            Add(BitConverter.ToInt32(value));
        foreach (byte item in value)
            Add(item);
    }

    public override int GetHashCode() =>
        throw new NotSupportedException(
            "HashCode is a mutable struct and should not be compared with other HashCodes. "
                + "Use ToHashCode to retrieve the computed hash code.");

    public override bool Equals(object obj) =>
        throw new NotSupportedException(
            "HashCode is a mutable struct and should not be compared with other HashCodes.");

    /// <summary>
    /// A value changes only the lower half of the state, where the last product left its upper half. So a later value
    /// can undo an earlier one only by chance.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Mix(ulong state, int next)
    {
        ulong product = (state + (uint)next + Odd) * s_multiplier;
        return product << 32 | product >> 32;
    }

    /// <summary>A fixed multiplier spreads small keys evenly even where the seed does not.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Finish(ulong state) => (int)(state * Odd >> 32);
}
