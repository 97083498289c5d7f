using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Natives that compare, search and hash text in a culture's order. The order zero is that of the user's culture. The
/// options are never the ordinal ones.
/// </summary>
internal static class Collation
{
    public const int Undecided = -2;

    public static nint Current => CultureInfo.s_isChosen ? CultureInfo.CurrentCulture.CompareInfo.Order : 0;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Invariant();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Of(string culture);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Compare(
        nint order, ref char left, int leftLength, ref char right, int rightLength, CompareOptions options);

    /// <summary>Where the match starts, or -1.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Search(
        nint order,
        ref char text,
        int length,
        ref char value,
        int valueLength,
        CompareOptions options,
        SearchPlace place,
        out int matchLength);

    /// <summary>As a search for a prefix or a suffix, but much quicker. It is undecided unless a few letters of ASCII tell.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindPlainEnd(
        nint order, ref char text, int length, ref char value, int valueLength, CompareOptions options, SearchPlace place);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Hash(nint order, ref char text, int length, CompareOptions options);

    /// <summary>The order of a comparison that is not ordinal.</summary>
    public static nint For(StringComparison comparison) =>
        comparison < StringComparison.InvariantCulture ? Current : Invariant();

    public static CompareOptions Options(bool ignoreCase) =>
        ignoreCase ? CompareOptions.IgnoreCase : CompareOptions.None;
}
