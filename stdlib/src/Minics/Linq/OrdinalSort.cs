using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Minics.Linq;

/// <summary>
/// A stable sort by keys that have <see cref="Ordinals"/>. Each element becomes one integer, with its key above its index.
/// If the keys lie too far apart for that, their low bits are dropped, and the elements that then tie are sorted again.
/// </summary>
internal static class OrdinalSort
{
    /// <summary>Does a ranking's sort, given the ordinal for each index in `order`. Every index is less than the limit.</summary>
    public static void Run(ulong[] ordinals, Span<int> order, int limit, int wanted, Ranking ranking, Ranking tieBreaker)
    {
        int indexBits = 1 + BitOperations.Log2((uint)limit);
        bool areKeysWhole = Pack(ordinals, order, indexBits);
        Ranking ofTies = areKeysWhole ? tieBreaker : ranking;
        Span<long> packed = MemoryMarshal.Cast<ulong, long>(new Span<ulong>(ordinals));
        if (wanted < packed.Length / 2)
        {
            Sorts.SelectInt64(ref packed[0], packed.Length, wanted - 1);
            packed = packed.Slice(0, ofTies == null ? wanted : GatherTies(packed, wanted, indexBits));
        }
        Sorts.SortInt64(ref packed[0], packed.Length);
        int indexMask = (int)((1L << indexBits) - 1);
        for (int i = 0; i < packed.Length; i++)
            order[i] = (int)packed[i] & indexMask;
        if (ofTies != null)
            SortTies(packed, order, indexBits, wanted, ofTies);
    }

    /// <summary>Gives false if bits were dropped.</summary>
    private static bool Pack(ulong[] ordinals, Span<int> order, int indexBits)
    {
        ulong least = ulong.MaxValue, greatest = 0;
        foreach (ulong ordinal in ordinals)
        {
            least = Math.Min(least, ordinal);
            greatest = Math.Max(greatest, ordinal);
        }
        int dropped = Math.Max(1 + indexBits - BitOperations.LeadingZeroCount(greatest - least), 0);
        for (int i = 0; i < ordinals.Length; i++)
            ordinals[i] = (ordinals[i] - least) >> dropped << indexBits | (uint)order[i];
        return dropped == 0;
    }

    /// <summary>Brings up the later elements that tie with the last of the first so many, and gives how many that makes.</summary>
    private static int GatherTies(Span<long> packed, int count, int indexBits)
    {
        long key = packed[count - 1] >> indexBits;
        for (int i = count; i < packed.Length; i++)
        {
            if (packed[i] >> indexBits == key)
                packed[count++] = packed[i];
        }
        return count;
    }

    private static void SortTies(Span<long> packed, Span<int> order, int indexBits, int wanted, Ranking ranking)
    {
        for (int start = 0, end = 1; start < packed.Length && start < wanted; start = end++)
        {
            while (end < packed.Length && packed[end] >> indexBits == packed[start] >> indexBits)
                end++;
            if (end - start > 1)
                ranking.Sort(order.Slice(start, end - start), wanted - start);
        }
    }
}
