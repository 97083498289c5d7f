using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// An integer in the formats that are only padded digits: D, X and B. Those take less time than a call to a native.
/// </summary>
internal readonly struct IntegerDigits
{
    /// <summary>Zero if the format is another, or the culture has a minus of its own.</summary>
    public readonly int Length;

    private readonly long _bits;
    private readonly char _letter;
    private readonly bool _isSigned;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public IntegerDigits(long bits, int size, bool signed, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        _bits = bits;
        _isSigned = signed;
        _letter = format.IsEmpty ? 'D' : format[0];
        int width = format.Length <= 1 ? 0 : Width(format);
        if (width < 0)
            return;
        if ((_letter | 0x20) == 'd')
        {
            bool isNegative = signed && bits < 0;
            if (!isNegative || Numbers.IsPlain(Numbers.Symbols(provider)))
                Length = Math.Max(Integers.Length(bits, signed), isNegative ? width + 1 : width);
        }
        else if ((_letter | 0x20) is 'x' or 'b')
        {
            _bits = bits & (-1L >>> (64 - 8 * size));
            int highest = BitOperations.Log2((ulong)_bits);
            Length = Math.Max(BitsInDigit == 1 ? highest + 1 : highest / 4 + 1, width);
        }
    }

    public bool IsWritable => Length > 0;

    private int BitsInDigit => (_letter | 0x20) == 'x' ? 4 : 1;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Write(ref char destination)
    {
        if ((_letter | 0x20) == 'd')
            Integers.Write(_bits, _isSigned, ref destination, Length);
        else
            WriteBits((ulong)_bits, BitsInDigit, isUpper: _letter == 'X', ref destination, Length);
    }

    /// <summary>Fills a length with the last digits in a base that is a power of two.</summary>
    public static void WriteBits(ulong bits, int bitsInDigit, bool isUpper, ref char destination, int length)
    {
        ref char digits = ref (isUpper ? "0123456789ABCDEF" : "0123456789abcdef")._firstChar;
        int mask = (1 << bitsInDigit) - 1;
        for (int at = length - 1; at >= 0; at--)
        {
            Unsafe.Add(ref destination, at) = Unsafe.Add(ref digits, (int)bits & mask);
            bits >>= bitsInDigit;
        }
    }

    /// <summary>The one or two digits after the letter, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Width(ReadOnlySpan<char> format)
    {
        uint ones = (uint)(format[^1] - '0');
        uint tens = format.Length == 2 ? 0 : (uint)(format[1] - '0');
        return format.Length <= 3 && ones <= 9 && tens <= 9 ? (int)(10 * tens + ones) : -1;
    }
}
