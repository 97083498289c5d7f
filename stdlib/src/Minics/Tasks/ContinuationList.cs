using System;
using System.Threading.Tasks;
using Minics.Locks;

namespace Minics.Tasks;

/// <summary>
/// The continuations of a task that has several. Spent ones are dropped whenever the array is full, and it grows only
/// if over half remain, so that a task which is raced for ever costs constant time and space for each race.
/// </summary>
internal sealed class ContinuationList(IContinuation first, IContinuation second) : IContinuation
{
    private IContinuation[] _items = [first, second, null, null];
    private int _count = 2;
    private bool _isClosed;

    public ContinuationKind Kind => ContinuationKind.Inline;

    /// <summary>Fails once the task has completed.</summary>
    public bool TryAdd(IContinuation continuation)
    {
        using (new BriefLock(this))
        {
            if (_isClosed)
                return false;
            if (_count == _items.Length)
                MakeRoom();
            _items[_count++] = continuation;
            return true;
        }
    }

    public void Continue(Task completed, bool mayInline)
    {
        using (new BriefLock(this))
            _isClosed = true;
        bool hasSeenAwait = false;
        for (int i = 0; mayInline && i < _count; i++)
        {
            ContinuationKind kind = _items[i].Kind;
            if (kind == ContinuationKind.Prompt || (kind == ContinuationKind.Await && hasSeenAwait))
                Take(i).Continue(completed, mayInline: false);
            hasSeenAwait |= kind == ContinuationKind.Await;
        }
        for (int i = 0; i < _count; i++)
            Take(i)?.Continue(completed, mayInline);
    }

    private IContinuation Take(int index)
    {
        IContinuation continuation = _items[index];
        _items[index] = null;
        return continuation;
    }

    private void MakeRoom()
    {
        int kept = 0;
        for (int i = 0; i < _count; i++)
        {
            IContinuation continuation = Take(i);
            if (continuation.Kind != ContinuationKind.Spent)
                _items[kept++] = continuation;
        }
        _count = kept;
        if (kept > _items.Length / 2)
            Array.Resize(ref _items, 2 * _items.Length);
    }
}
