using System.Runtime.CompilerServices;
using Minics.Encodings;

namespace Minics;

/// <summary>Natives between UTF-16 and the encodings, named by code page. Each goes as far as it can.</summary>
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

    /// <summary>The capacity that asks only for the length of the result.</summary>
    public const int Counting = -1;

    /// <summary>In place of a substitute, it makes a conversion stop at what is invalid.</summary>
    public const int NoSubstitute = 0;

    /// <summary>Whether the bytes of ASCII text are its code points.</summary>
    public static bool ExtendsAscii(int codePage) => codePage is Utf8 or Ascii or Latin1;

    /// <summary>Only ASCII takes a substitute, which stands for each unit of what is invalid.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Encode(
        int codePage, ref char text, int length, ref byte bytes, int capacity, out Progress progress,
        int substitute = NoSubstitute);

    /// <summary>The substitute stands for each invalid sequence.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Decode(
        int codePage, ref byte bytes, int length, ref char text, int capacity, out Progress progress,
        int substitute = NoSubstitute);
}
