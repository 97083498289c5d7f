using System.Collections.Generic;
using System.Numerics;
using Minics.Locks;

namespace System.Buffers;

public abstract class ArrayPool<T>
{
    public static ArrayPool<T> Shared { get; } = new BySize(isShared: true);

    public static ArrayPool<T> Create() => new BySize(isShared: false);

    public abstract T[] Rent(int minimumLength);

    public abstract void Return(T[] array, bool clearArray = false);

    private sealed class BySize(bool isShared) : ArrayPool<T>
    {
        private const int MostKept = 32;

        /// <summary>For each power of two, what this thread last returned to the shared pool. It needs no lock.</summary>
        [ThreadStatic]
        private static Slot[] t_latest;

        private readonly List<T[]> _kept = new List<T[]>();

        public override T[] Rent(int minimumLength)
        {
            ArgumentOutOfRangeException.ThrowIfNegative(minimumLength, nameof(minimumLength));
            int length = minimumLength == 0 || minimumLength > 1 << 30
                ? minimumLength
                : (int)BitOperations.RoundUpToPowerOf2((uint)Math.Max(minimumLength, 16));
            if (isShared && Latest(length) is { } latest && latest.Length == length)
            {
                Latest(length) = null;
                return latest;
            }
            return Take(length) ?? new T[length];
        }

        public override void Return(T[] array, bool clearArray = false)
        {
            ArgumentNullException.ThrowIfNull(array, nameof(array));
            if (clearArray)
                Array.Clear(array);
            if (array.Length is > 0 and <= 1 << 30 && (array.Length < 16 || !BitOperations.IsPow2(array.Length)))
                throw new ArgumentException(
                    "The buffer is not associated with this pool and may not be returned to it.", nameof(array));
            if (isShared)
            {
                ref T[] latest = ref Latest(array.Length);
                (latest, array) = (array, latest);
            }
            if (array != null)
                Keep(array);
        }

        private static ref T[] Latest(int length) =>
            ref (t_latest ??= new Slot[32])[BitOperations.Log2((uint)length)].Array;

        private void Keep(T[] array)
        {
            using var brief = new BriefLock(_kept);
            if (_kept.Count == MostKept)
                _kept.RemoveAt(0);
            _kept.Add(array);
        }

        private T[] Take(int length)
        {
            using var brief = new BriefLock(_kept);
            for (int i = _kept.Count - 1; i >= 0; i--)
            {
                T[] array = _kept[i];
                if (array.Length != length)
                    continue;
                _kept.RemoveAt(i);
                return array;
            }
            return null;
        }

        /// <summary>An element that is a struct needs no check of its type.</summary>
        private struct Slot
        {
            public T[] Array;
        }
    }
}
