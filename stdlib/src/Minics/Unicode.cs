using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for the properties of code points and the linguistic order of text.</summary>
internal static class Unicode
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern UnicodeCategory Category(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ToUpper(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ToLower(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Collate(ref char left, int leftLength, ref char right, int rightLength, bool ignoreCase);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Normalize(string text, bool composes, bool isCompatible);
}
