using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Tells the running thread from all others that are alive, at the cost of an addition.</summary>
internal static class ThreadMark
{
    public const nint None = 0;

    [ThreadStatic]
    private static byte t_anchor;

    public static nint Current => Unsafe.ByteOffset(in Unsafe.NullRef<byte>(), in t_anchor);
}
