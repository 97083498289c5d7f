using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives that put integers in order.</summary>
internal static class Sorts
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SortUInt16(ref ushort items, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SortInt32(ref int items, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SortInt64(ref long items, int length);

    /// <summary>Puts one item in its sorted place, with the lesser before it. No other thread may have the items.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SelectInt64(ref long items, int length, int index);
}
