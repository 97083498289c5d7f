using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>
/// Tasks that wait their turn for something, oldest first. Every call is made with the gate held. Whoever takes a
/// waiter off the list completes it, after leaving the gate, so a waiter that is cancelled or times out is never
/// also served.
/// </summary>
internal sealed class WaitList<T>(object gate)
{
    public readonly object Gate = gate;

    private Waiter<T> _oldest;
    private Waiter<T> _newest;

    public bool IsEmpty => _oldest == null;

    public Waiter<T> Oldest => _oldest;

    /// <summary>On a timeout the task's result is the default value.</summary>
    public Waiter<T> Add(CancellationToken token, long timeout = Timeout.Infinite, T offer = default)
    {
        var waiter = new Waiter<T> { List = this, Previous = _newest, Offer = offer };
        if (_newest == null)
            _oldest = waiter;
        else
            _newest.Next = waiter;
        _newest = waiter;
        if (token.CanBeCanceled || timeout != Timeout.Infinite)
            waiter.Limit(timeout, token);
        return waiter;
    }

    /// <summary>The oldest, or null.</summary>
    public Waiter<T> Take()
    {
        Waiter<T> waiter = _oldest;
        if (waiter != null)
            Remove(waiter);
        return waiter;
    }

    /// <summary>The oldest so many, linked by <see cref="Waiter{T}.Next"/>.</summary>
    public Waiter<T> Take(int most, out int count)
    {
        Waiter<T> first = null;
        Waiter<T> last = null;
        for (count = 0; count < most && Take() is { } waiter; count++)
        {
            first ??= waiter;
            last?.Next = waiter;
            last = waiter;
        }
        return first;
    }

    public Waiter<T> TakeAll() => _oldest == null ? null : Take(int.MaxValue, out _);

    /// <summary>Gives false if it has been taken already.</summary>
    public bool Remove(Waiter<T> waiter)
    {
        if (!waiter.IsListed)
            return false;
        if (waiter.Previous == null)
            _oldest = waiter.Next;
        else
            waiter.Previous.Next = waiter.Next;
        if (waiter.Next == null)
            _newest = waiter.Previous;
        else
            waiter.Next.Previous = waiter.Previous;
        waiter.Leave();
        return true;
    }
}
