using System.Runtime.CompilerServices;
using System.Threading;

namespace Minics.Tasks;

/// <summary>
/// Chase and Lev's deque: its owner pushes and pops at the bottom, and any thread steals from the top.
/// </summary>
/// <remarks>
/// The items are those from the top up to the bottom. The top only grows, and only by compare-and-swap, so one thief
/// wins each item. The owner lowers the bottom, with a fence, before it reads the top: a thief then either sees the
/// lower bottom or has been seen, and they can want the same item only if it is the last, for which the owner
/// competes as a thief. An array is never written once it has been replaced, except to forget what was stolen.
/// </remarks>
internal sealed class StealingDeque
{
    private const int FirstCapacity = 32;

    private volatile Slot[] _slots = new Slot[FirstCapacity];
    private long _top;
    private long _bottom;

    /// <summary>Negative for a moment while the owner finds it empty.</summary>
    public long Count => -Volatile.Read(ref _top) + Volatile.Read(ref _bottom);

    /// <summary>What the owner would pop, unless a thief is taking it.</summary>
    public object Newest => Count > 0 ? At(_slots, _bottom - 1) : null;

    /// <summary>Ends with a full fence.</summary>
    public void Push(IWorkItem item)
    {
        long bottom = _bottom;
        if (bottom - Volatile.Read(ref _top) >= _slots.Length)
            Grow();
        At(_slots, bottom) = item;
        Interlocked.Exchange(ref _bottom, bottom + 1);
    }

    public IWorkItem Pop()
    {
        long last = _bottom - 1;
        if (last < Volatile.Read(ref _top))
            return null;
        Interlocked.Exchange(ref _bottom, last);
        long top = Volatile.Read(ref _top);
        if (top >= last)
        {
            bool isWon = top == last && Interlocked.CompareExchange(ref _top, top + 1, top) == top;
            Volatile.Write(ref _bottom, last + 1);
            if (!isWon)
                return null;
        }
        ref object slot = ref At(_slots, last);
        object item = slot;
        slot = null;
        return Unsafe.As<IWorkItem>(item);
    }

    public IWorkItem Steal()
    {
        while (true)
        {
            long top = Volatile.Read(ref _top);
            if (top >= Volatile.Read(ref _bottom))
                return null;
            ref object slot = ref At(_slots, top);
            object item = Volatile.Read(ref slot);
            if (Interlocked.CompareExchange(ref _top, top + 1, top) != top)
                continue;
            // The owner may have reused the slot, but not for this item, which is queued again only after it has run.
            Interlocked.CompareExchange(ref slot, null, item);
            return Unsafe.As<IWorkItem>(item);
        }
    }

    private static ref object At(Slot[] slots, long position) => ref slots[(int)position & (slots.Length - 1)].Item;

    private void Grow()
    {
        var larger = new Slot[2 * _slots.Length];
        for (long position = Volatile.Read(ref _top); position < _bottom; position++)
            At(larger, position) = At(_slots, position);
        _slots = larger;
    }

    /// <summary>A store to an array of structs needs no check of its type.</summary>
    private struct Slot
    {
        public object Item;
    }
}
