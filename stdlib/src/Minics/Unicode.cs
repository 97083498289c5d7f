using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for the categories of code points, and for normalisation.</summary>
internal static class Unicode
{
    /// <summary>Each category as so many characters after '0'. A literal, unlike an array, is never null.</summary>
    private const string Latin1Categories =
        ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>;HHHJHHHDEHIHCHH8888888888HHIIIH"
        + "H00000000000000000000000000DHEKBK11111111111111111111111111DIEI>"
        + ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>;HJJJJLHKL4FI?LKLI::K1HHK:4G:::H"
        + "00000000000000000000000I0000000111111111111111111111111I11111111";

    /// <summary>For the basic plane, one more than each category that has been looked up.</summary>
    private static byte[] s_known;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static UnicodeCategory Category(int codePoint) =>
        (uint)codePoint < 256
            ? (UnicodeCategory)(Unsafe.Add(ref Latin1Categories._firstChar, codePoint) - '0')
            : CategoryBeyondLatin1(codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Normalize(string text, bool composes, bool isCompatible);

    private static UnicodeCategory CategoryBeyondLatin1(int codePoint) =>
        s_known is { } known && (uint)codePoint < (uint)known.Length && known[codePoint] != 0
            ? (UnicodeCategory)(known[codePoint] - 1)
            : LookUpAndKeep(codePoint);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static UnicodeCategory LookUpAndKeep(int codePoint)
    {
        UnicodeCategory category = LookUp(codePoint);
        if ((uint)codePoint <= char.MaxValue)
            (s_known ??= new byte[char.MaxValue + 1])[codePoint] = (byte)(category + 1);
        return category;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern UnicodeCategory LookUp(int codePoint);
}
