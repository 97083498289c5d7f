using System;
using System.Buffers;
using System.Runtime.CompilerServices;

namespace Minics.Searches;

/// <summary>All the bytes or characters from one to another.</summary>
internal sealed class ValueRange<T>(uint low, uint high) : SearchValues<T>(null) where T : IEquatable<T>
{
    internal override bool Holds(T value) => (uint)Enums.Bits(value) - low <= high - low;

    internal override int Find(ReadOnlySpan<T> items, Seek seek) =>
        Bulk.FindInRange(ref Bulk.Start(items), items.Length, Unsafe.SizeOf<T>(), low, high, seek);
}
