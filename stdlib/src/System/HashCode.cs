using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

public struct HashCode
{
    private int _state;

    public static int Combine<T1>(T1 value1) => Mix(0, Equality.Hash(value1));

    public static int Combine<T1, T2>(T1 value1, T2 value2) => Mix(Combine(value1), Equality.Hash(value2));

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) => Mix(Combine(value1, value2), Equality.Hash(value3));

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Mix(Combine(value1, value2, value3), Equality.Hash(value4));

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) =>
        Mix(Combine(value1, value2, value3, value4), Equality.Hash(value5));

    public static int Combine<T1, T2, T3, T4, T5, T6>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) =>
        Mix(Combine(value1, value2, value3, value4, value5), Equality.Hash(value6));

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7) =>
        Mix(Combine(value1, value2, value3, value4, value5, value6), Equality.Hash(value7));

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8) =>
        Mix(Combine(value1, value2, value3, value4, value5, value6, value7), Equality.Hash(value8));

    public void Add<T>(T value) => _state = Mix(_state, Equality.Hash(value));

    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        _state = Mix(_state, comparer == null || value == null ? Equality.Hash(value) : comparer.GetHashCode(value));

    public int ToHashCode() => _state;

    public void AddBytes(ReadOnlySpan<byte> value)
    {
        foreach (byte item in value)
            Add(item);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Mix(int state, int next)
    {
        uint mixed = (uint)(state + next + 1) * 0x9E3779B1;
        return (int)(mixed ^ (mixed >> 15));
    }
}
