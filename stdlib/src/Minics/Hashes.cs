using System;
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
            return Collation.Hash(
                Collation.For(comparison), ref text._reference, text.Length, Collation.Options(ignoreCase));
        return ignoreCase ? IgnoringCase(ref text._reference, text.Length) : Ordinal(ref text._reference, text.Length);
    }
}
