using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// An integer in the formats that are only padded digits: D, X and B. Those take less time than a call to a native.
/// </summary>
internal readonly struct IntegerDigits
{
    /// <summary>Zero if the natives must write it: in another format, or with a culture's own minus.</summary>
    public readonly int Length;

    /// <summary>How the natives take the number, with the next.</summary>
    public readonly NumberKind Kind;
    public readonly long High;

    private readonly long _bits;
    private readonly char _letter;

    /// <summary>Zero for decimal digits.</summary>
    private readonly int _bitsInDigit;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public IntegerDigits(long bits, int size, bool signed, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        Kind = signed ? (NumberKind)size : NumberKind.Unsigned;
        High = signed ? bits >> 63 : 0;
        _bits = bits;
        _letter = format.Length == 0 ? 'D' : format[0];
        uint ones = format.Length < 2 ? 0 : (uint)(format[^1] - '0');
        uint tens = format.Length < 3 ? 0 : (uint)(format[1] - '0');
        if (format.Length > 3 || ones > 9 || tens > 9)
            return;
        int width = (int)(10 * tens + ones);
        if (_letter is 'D' or 'd' && (High == 0 || Numbers.IsPlain(Numbers.Symbols(provider))))
        {
            Length = Integers.Length(bits, signed);
            width += High == 0 ? 0 : 1;
        }
        else if (_letter is 'X' or 'x' or 'B' or 'b')
        {
            _bits = bits & (-1L >>> (64 - 8 * size));
            _bitsInDigit = _letter is 'X' or 'x' ? 4 : 1;
            int highest = BitOperations.Log2((ulong)_bits);
            Length = (_bitsInDigit == 1 ? highest : highest >> 2) + 1;
        }
        else
            return;
        Length = Length < width ? width : Length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Write(ref char destination)
    {
        if (_bitsInDigit == 0)
            Integers.Write(_bits, signed: High != 0, ref destination, Length);
        else
            WriteBits((ulong)_bits, _bitsInDigit, isUpper: _letter == 'X', ref destination, Length);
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
}
