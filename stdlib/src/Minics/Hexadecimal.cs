using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Two digits for each byte. The natives take runs of bytes, and the rest four digits in a word.</summary>
internal static class Hexadecimal
{
    /// <summary>A one in each of the four characters of a word.</summary>
    private const ulong Each = 0x0001_0001_0001_0001;

    /// <summary>The text is twice as long as the bytes, as for the next.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Encode(ref byte bytes, int count, ref char text, int length, bool isUpper);

    /// <summary>False if any character is no digit.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Decode(ref char text, int length, ref byte bytes, int count);

    /// <summary>Writes the last four digits of a number, in lower case.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteFour(ref char destination, ulong number)
    {
        ulong bytes = (number >> 8 & 0xFF) | (number & 0xFF) << 32;
        Unsafe.As<char, ulong>(ref destination) = Digits(bytes, 'a');
    }

    /// <summary>In upper case.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteTwo(ref char destination, byte number) =>
        Unsafe.As<char, uint>(ref destination) = (uint)Digits(number, 'A');

    /// <summary>The value of four digits. Bits are set in the faults if any character is no digit.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong ReadFour(ref char source, ref ulong faults)
    {
        ulong units = Unsafe.As<char, ulong>(ref source);
        ulong isLetter = Within(units | 0x20 * Each, 'a', 'f');
        faults |= (units & 0xFF80 * Each) | ((Within(units, '0', '9') | isLetter) ^ Each);
        ulong values = (units & 0xF * Each) + 9 * isLetter;
        ulong bytes = values << 4 | values >> 16;
        return (bytes & 0xFF) << 8 | (bytes >> 32 & 0xFF);
    }

    /// <summary>The four digits of the bytes that start the halves of a word.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Digits(ulong bytes, ulong ten)
    {
        ulong values = (bytes >> 4 | bytes << 16) & 0xF * Each;
        ulong isLetter = (values + 6 * Each) >> 4 & Each;
        return values + '0' * Each + (ten - '0' - 10) * isLetter;
    }

    /// <summary>A one for each ASCII character in a range. Each sum sets bit 7 from some character on.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Within(ulong units, ulong first, ulong last) =>
        ((units + (0x80 - first) * Each) ^ (units + (0x7F - last) * Each)) >> 7 & Each;
}
