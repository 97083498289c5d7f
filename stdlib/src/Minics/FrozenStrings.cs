using System;
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Finds the keys of a frozen collection of strings, by a hash of just their lengths and their ends. It is made only for keys
/// that this tells apart.
/// </summary>
internal sealed class FrozenStrings
{
    private const int CharsAtAnEnd = sizeof(ulong) / sizeof(char);
    private const int SlotsForAKey = 3;
    private const int MostKeys = 1 << 24;

    /// <summary>How far from its own slot a key may lie, and how far they may on average.</summary>
    private const int LongestProbe = 48;
    private const int LongestMeanProbe = 1;

    private readonly Slot[] _slots;
    private readonly int _shift;

    /// <summary>The bit of each character that tells the case of a letter, if case is ignored.</summary>
    private readonly ulong _caseBits;

    /// <summary>A bit for the length of each key, modulo 64.</summary>
    private ulong _lengths;

    private FrozenStrings(int count, bool ignoresCase)
    {
        int bits = 1 + BitOperations.Log2((uint)(SlotsForAKey * count));
        _slots = new Slot[(1 << bits) + LongestProbe + 1];
        _shift = 32 - bits;
        _caseBits = ignoresCase ? 0x0020_0020_0020_0020UL : 0;
    }

    /// <summary>Null unless the keys are strings that suit it, compared ordinally.</summary>
    public static FrozenStrings Of<T>(ReadOnlySpan<T> keys, IEqualityComparer<T> comparer)
    {
        if (!Intrinsics.Same<T, string>() || keys.Length > MostKeys)
            return null;
        bool ignoresCase = ReferenceEquals(comparer, StringComparer.OrdinalIgnoreCase);
        if (!ignoresCase && comparer != EqualityComparer<T>.Default && !ReferenceEquals(comparer, StringComparer.Ordinal))
            return null;
        var strings = new FrozenStrings(keys.Length, ignoresCase);
        long probes = 0;
        for (int i = 0; i < keys.Length; i++)
        {
            // Only the cases of ASCII differ by one bit, and no other character is equal to one of them.
            if ((object)keys[i] is not string key || (ignoresCase && key.AsSpan().ContainsAnyExceptInRange('\0', '\x7F')))
                return null;
            int probe = strings.Add(key, i);
            probes += probe;
            if (probe == LongestProbe)
                return null;
        }
        return probes <= LongestMeanProbe * keys.Length ? strings : null;
    }

    /// <summary>The index of a key, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Find(string text)
    {
        if ((_lengths >> text.Length & 1) == 0)
            return -1;
        uint hash = Hash(text);
        for (uint at = hash >> _shift; _slots[at].Key is { } key; at++)
        {
            if (_slots[at].Hash != hash)
                continue;
            if (key == text || (_caseBits != 0 && key.Equals(text, StringComparison.OrdinalIgnoreCase)))
                return _slots[at].Index;
        }
        return -1;
    }

    /// <summary>Gives how far the key lies from its own slot. The last slot stays empty.</summary>
    private int Add(string key, int index)
    {
        uint hash = Hash(key);
        int own = (int)(hash >> _shift);
        int probe = 0;
        while (probe < LongestProbe && _slots[own + probe].Key != null)
            probe++;
        _slots[own + probe] = new Slot { Key = key, Hash = hash, Index = index };
        _lengths |= 1UL << key.Length;
        return probe;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private uint Hash(string text)
    {
        const ulong Odd = 0x9E3779B97F4A7C15, OtherOdd = 0xBF58476D1CE4E5B9;
        ref char first = ref text._firstChar;
        int length = text.Length;
        ulong start, end = 0;
        if (length >= CharsAtAnEnd)
        {
            start = Unsafe.As<char, ulong>(ref first);
            end = Unsafe.As<char, ulong>(ref Unsafe.Add(ref first, length - CharsAtAnEnd));
        }
        else
            start = length == 0 ? 0 : first | (ulong)text[length / 2] << 16 | (ulong)text[length - 1] << 32;
        ulong mixed = ((start | _caseBits) + (uint)length) * Odd ^ (end | _caseBits) * OtherOdd;
        return (uint)((mixed ^ mixed >> 32) * Odd >> 32);
    }

    private struct Slot
    {
        public string Key;
        public uint Hash;
        public int Index;
    }
}
