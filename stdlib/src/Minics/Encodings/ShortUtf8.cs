using System;
using System.Runtime.CompilerServices;

namespace Minics.Encodings;

/// <summary>
/// Converts a word or two of the basic plane, which is too short to be worth a call to a native. A conversion writes the
/// characters that fit, and gives the length of the whole result.
/// </summary>
internal static class ShortUtf8
{
    /// <summary>The text is too long, or has a surrogate pair or a fault.</summary>
    public const int Declined = -1;

    private const int MostUnits = 16;
    private const int MostBytes = 28;

    public static int Encode(ReadOnlySpan<char> text, Span<byte> bytes) =>
        text.Length <= MostUnits ? EncodeAny(text, bytes) : Declined;

    public static int Decode(ReadOnlySpan<byte> bytes, Span<char> text) =>
        bytes.Length <= MostBytes ? DecodeAny(bytes, text) : Declined;

    /// <summary>Null if it declines.</summary>
    public static string NewString(ReadOnlySpan<byte> bytes)
    {
        if (bytes.Length > MostBytes)
            return null;
        // If the bytes are valid, each that is no continuation starts a character.
        int length = 0;
        foreach (byte next in bytes)
            length += (sbyte)next >= -0x40 ? 1 : 0;
        if (length == 0)
            return null;
        string text = string.Allocate(length);
        return DecodeAny(bytes, new Span<char>(ref text._firstChar, length)) == length ? text : null;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int EncodeAny(ReadOnlySpan<char> text, Span<byte> bytes)
    {
        int length = 0;
        foreach (char unit in text)
        {
            if (unit < 0x80)
            {
                if ((uint)length < (uint)bytes.Length)
                    bytes[length] = (byte)unit;
                length++;
            }
            else if (unit < 0x800)
            {
                if (length + 2 <= bytes.Length)
                {
                    bytes[length] = (byte)(0xC0 | unit >> 6);
                    bytes[length + 1] = Continuation(unit);
                }
                length += 2;
            }
            else if (char.IsSurrogate(unit))
                return Declined;
            else
            {
                if (length + 3 <= bytes.Length)
                {
                    bytes[length] = (byte)(0xE0 | unit >> 12);
                    bytes[length + 1] = Continuation(unit >> 6);
                    bytes[length + 2] = Continuation(unit);
                }
                length += 3;
            }
        }
        return length;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int DecodeAny(ReadOnlySpan<byte> bytes, Span<char> text)
    {
        int length = 0;
        for (int at = 0; (uint)at < (uint)bytes.Length; at++)
        {
            int code = bytes[at];
            if (code >= 0x80)
            {
                int first = code;
                int second = PayloadAt(bytes, ++at);
                if (first < 0xC2 || second > 0x3F)
                    return Declined;
                code = (first & 0x1F) << 6 | second;
                if (first >= 0xE0)
                {
                    int third = PayloadAt(bytes, ++at);
                    code = code << 6 | third;
                    if (first >= 0xF0 || third > 0x3F || code < 0x800 || char.IsSurrogate((char)code))
                        return Declined;
                }
            }
            if ((uint)length < (uint)text.Length)
                text[length] = (char)code;
            length++;
        }
        return length;
    }

    private static byte Continuation(int code) => (byte)(0x80 | code & 0x3F);

    /// <summary>The six bits of a continuation, and more than those for anything else.</summary>
    private static int PayloadAt(ReadOnlySpan<byte> bytes, int at) =>
        (uint)at < (uint)bytes.Length ? bytes[at] ^ 0x80 : byte.MaxValue;
}
