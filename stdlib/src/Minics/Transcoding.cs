using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Natives between UTF-16 and the encodings, named by code page. Each gives the length of the whole result, and
/// writes it only if it fits.
/// </summary>
internal static class Transcoding
{
    public const int Utf8 = 65001;
    public const int Ascii = 20127;
    public const int Latin1 = 28591;
    public const int Utf16 = 1200;
    public const int Utf16BigEndian = 1201;
    public const int Utf32 = 12000;
    public const int Utf32BigEndian = 12001;

    /// <summary>Not known to the natives.</summary>
    public const int Utf7 = 65000;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Encode(int codePage, ref char text, int length, ref byte bytes, int capacity);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Decode(int codePage, ref byte bytes, int length, ref char text, int capacity);

    /// <summary>How many of the bytes make whole characters.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int WholeLength(int codePage, ref byte bytes, int length);
}
