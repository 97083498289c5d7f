using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for the categories of code points, and for normalisation.</summary>
internal static class Unicode
{
    private static ReadOnlySpan<byte> Latin1Categories =>
    [
        14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14,
        14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14,
        11, 24, 24, 24, 26, 24, 24, 24, 20, 21, 24, 25, 24, 19, 24, 24,
         8,  8,  8,  8,  8,  8,  8,  8,  8,  8, 24, 24, 25, 25, 25, 24,
        24,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
         0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0, 20, 24, 21, 27, 18,
        27,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,
         1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1, 20, 25, 21, 25, 14,
        14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14,
        14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14,
        11, 24, 26, 26, 26, 26, 28, 24, 27, 28,  4, 22, 25, 15, 28, 27,
        28, 25, 10, 10, 27,  1, 24, 24, 27, 10,  4, 23, 10, 10, 10, 24,
         0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
         0,  0,  0,  0,  0,  0,  0, 25,  0,  0,  0,  0,  0,  0,  0,  1,
         1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,
         1,  1,  1,  1,  1,  1,  1, 25,  1,  1,  1,  1,  1,  1,  1,  1,
    ];

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static UnicodeCategory Category(int codePoint) =>
        (uint)codePoint < 256 ? (UnicodeCategory)Latin1Categories[codePoint] : LookUp(codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Normalize(string text, bool composes, bool isCompatible);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern UnicodeCategory LookUp(int codePoint);
}
