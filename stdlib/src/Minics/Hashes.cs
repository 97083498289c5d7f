using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Hashes of text. They are seeded for each process.</summary>
internal static class Hashes
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Ordinal(ref char text, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int IgnoringCase(ref char text, int length);

    public static int Of(ReadOnlySpan<char> text, StringComparison comparison)
    {
        bool ignoreCase = Chars.IgnoresCase(comparison);
        if (comparison < StringComparison.Ordinal)
            return Collated(Collation.For(comparison), text, Collation.Options(ignoreCase));
        return ignoreCase ? IgnoringCase(ref text._reference, text.Length) : Ordinal(ref text._reference, text.Length);
    }

    public static int Collated(nint order, ReadOnlySpan<char> text, CompareOptions options)
    {
        const long SortKeyBytesForACharacter = 24;
        Throw.IfNoRoom(SortKeyBytesForACharacter * text.Length);
        return Collation.Hash(order, ref text._reference, text.Length, options);
    }
}
