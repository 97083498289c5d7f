using System;
using System.Runtime.CompilerServices;

namespace Minics.Encodings;

/// <summary>
/// Converts ASCII that is too short to be worth a call to a native. Four characters go at a step, and the last step
/// may overlap the one before.
/// </summary>
internal static class ShortAscii
{
    private const int Longest = 32;
    private const ulong BeyondAsciiUnits = 0xFF80_FF80_FF80_FF80;
    private const uint BeyondAsciiBytes = 0x8080_8080;

    public static bool Is(ReadOnlySpan<char> text)
    {
        if (text.Length > Longest)
            return false;
        if (text.Length < 4)
            return text.IsEmpty || (text[0] | text[text.Length >> 1] | text[^1]) < 0x80;
        ulong all = Four(text, text.Length - 4);
        for (int at = 0; at < text.Length - 4; at += 4)
            all |= Four(text, at);
        return (all & BeyondAsciiUnits) == 0;
    }

    public static bool Is(ReadOnlySpan<byte> bytes)
    {
        if (bytes.Length > Longest)
            return false;
        if (bytes.Length < 4)
            return bytes.IsEmpty || (bytes[0] | bytes[bytes.Length >> 1] | bytes[^1]) < 0x80;
        uint all = Four(bytes, bytes.Length - 4);
        for (int at = 0; at < bytes.Length - 4; at += 4)
            all |= Four(bytes, at);
        return (all & BeyondAsciiBytes) == 0;
    }

    public static bool TryNarrow(ReadOnlySpan<char> text, Span<byte> bytes)
    {
        if (text.Length > bytes.Length || !Is(text))
            return false;
        Narrow(text, ref bytes._reference);
        return true;
    }

    public static bool TryWiden(ReadOnlySpan<byte> bytes, Span<char> text)
    {
        if (bytes.Length > text.Length || !Is(bytes))
            return false;
        Widen(bytes, ref text._reference);
        return true;
    }

    /// <summary>The caller has checked the text and the room, as for the next.</summary>
    public static void Narrow(ReadOnlySpan<char> text, ref byte bytes)
    {
        if (text.Length >= 4)
        {
            for (int at = 0; at < text.Length - 4; at += 4)
                NarrowFour(text, at, ref bytes);
            NarrowFour(text, text.Length - 4, ref bytes);
        }
        else if (!text.IsEmpty)
        {
            bytes = (byte)text[0];
            Unsafe.Add(ref bytes, text.Length >> 1) = (byte)text[text.Length >> 1];
            Unsafe.Add(ref bytes, text.Length - 1) = (byte)text[^1];
        }
    }

    public static void Widen(ReadOnlySpan<byte> bytes, ref char text)
    {
        if (bytes.Length >= 4)
        {
            for (int at = 0; at < bytes.Length - 4; at += 4)
                WidenFour(bytes, at, ref text);
            WidenFour(bytes, bytes.Length - 4, ref text);
        }
        else if (!bytes.IsEmpty)
        {
            text = (char)bytes[0];
            Unsafe.Add(ref text, bytes.Length >> 1) = (char)bytes[bytes.Length >> 1];
            Unsafe.Add(ref text, bytes.Length - 1) = (char)bytes[^1];
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void NarrowFour(ReadOnlySpan<char> text, int at, ref byte bytes)
    {
        ulong pairs = Four(text, at) | Four(text, at) >> 8;
        Unsafe.As<byte, uint>(ref Unsafe.Add(ref bytes, at)) = (ushort)pairs | (uint)(pairs >> 32) << 16;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void WidenFour(ReadOnlySpan<byte> bytes, int at, ref char text)
    {
        ulong four = Four(bytes, at);
        ulong pairs = (four | four << 16) & 0x0000_FFFF_0000_FFFF;
        Unsafe.As<char, ulong>(ref Unsafe.Add(ref text, at)) = (pairs | pairs << 8) & 0x00FF_00FF_00FF_00FF;
    }

    private static ulong Four(ReadOnlySpan<char> text, int at) =>
        Unsafe.As<char, ulong>(ref Unsafe.Add(ref text._reference, at));

    private static uint Four(ReadOnlySpan<byte> bytes, int at) =>
        Unsafe.As<byte, uint>(ref Unsafe.Add(ref bytes._reference, at));
}
