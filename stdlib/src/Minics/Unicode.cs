using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for the categories of code points, and for normalisation.</summary>
internal static class Unicode
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern UnicodeCategory Category(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Normalize(string text, bool composes, bool isCompatible);
}
