using System;
using System.Runtime.CompilerServices;
using System.Text;
using Minics.Encodings;

namespace Minics;

/// <summary>The members that format and parse UTF-8 pass their text through UTF-16 on the stack.</summary>
internal static class Utf8Text
{
    /// <summary>Enough for nearly any number or date.</summary>
    public const int UsualSize = 40;

    public static bool TryFormat<T>(
        T value, Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider)
        where T : ISpanFormattable
    {
        bool isInteger = Intrinsics.Same<T, int>() || Intrinsics.Same<T, long>() || Intrinsics.Same<T, uint>()
            || Intrinsics.Same<T, ulong>();
        return isInteger && format.IsEmpty && (Enums.Bits(value) & Ordinals.SignOf<T>()) == 0
            ? TryWriteDigits(Enums.Bits(value), destination, out written)
            : TryFormatThroughStack(value, destination, out written, format, provider);
    }

    /// <summary>Text that has just been written is slow to read back in words, so it goes a unit at a time.</summary>
    public static bool TryEncode(ReadOnlySpan<char> text, Span<byte> destination, out int written)
    {
        if (text.Length > destination.Length)
            return Encoding.UTF8.TryGetBytes(text, destination, out written);
        for (int at = 0; at < text.Length; at++)
        {
            if (!char.IsAscii(text[at]))
                return Encoding.UTF8.TryGetBytes(text, destination, out written);
            destination[at] = (byte)text[at];
        }
        written = text.Length;
        return true;
    }

    /// <summary>The result is in the room, or else in a new string.</summary>
    public static ReadOnlySpan<char> Decode(ReadOnlySpan<byte> text, Span<char> room) =>
        ShortAscii.TryWiden(text, room) ? room[..text.Length] : Encoding.UTF8.GetString(text);

    private static bool TryWriteDigits(ulong number, Span<byte> destination, out int written)
    {
        int length = Integers.Length((long)number, signed: false);
        written = 0;
        if (length > destination.Length)
            return false;
        written = length;
        for (; length >= 2; length -= 2)
        {
            ulong higher = number / 100;
            uint pair = (uint)(number - 100 * higher);
            uint tens = pair * 103 >> 10;
            Unsafe.As<byte, ushort>(ref Unsafe.Add(ref destination._reference, length - 2)) =
                (ushort)(('0' << 8 | '0') + ((pair - 10 * tens) << 8) + tens);
            number = higher;
        }
        if (length == 1)
            destination._reference = (byte)('0' + number);
        return true;
    }

    private static bool TryFormatThroughStack<T>(
        T value, Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider)
        where T : ISpanFormattable
    {
        Span<char> room = stackalloc char[UsualSize];
        return value.TryFormat(room, out int length, format, provider)
            ? TryEncode(room[..length], destination, out written)
            : TryEncode(value.ToString(format.ToString(), provider), destination, out written);
    }
}
