using System.Threading;
using Minics.Tasks;

namespace Minics.Locks;

/// <summary>
/// One thread's wait for some handles. Whoever signals a handle completes the waits that can now end, oldest first, so
/// a signal counts even if it is taken back at once.
/// </summary>
internal sealed class HandleWait(WaitHandle[] handles, bool needsAll)
{
    /// <summary>Guards the state of every handle, since a wait may take several at once.</summary>
    public static readonly object Gate = new();

    private readonly Thread _thread = Thread.CurrentThread;
    private volatile int _result = WaitHandle.WaitTimeout;
    private int _abandoned = -1;

    /// <summary>The index of the handle that was taken, or zero for all of them, or `WaitTimeout`.</summary>
    public int Run(int milliseconds)
    {
        _thread.ThrowIfInterrupted();
        if (Begin(mayWait: milliseconds != 0))
        {
            long deadline = Waits.Deadline(milliseconds);
            while (_result == WaitHandle.WaitTimeout && _thread.Park(deadline)) { }
            GiveUp();
        }
        if (_result == WaitHandle.WaitTimeout)
            _thread.ThrowIfInterrupted();
        if (_abandoned >= 0)
            throw needsAll ? new AbandonedMutexException() : new AbandonedMutexException(_abandoned, handles[_abandoned]);
        return _result;
    }

    /// <summary>Under the gate: ends the wait if it can end.</summary>
    public bool TryComplete()
    {
        if (!TryAcquire())
            return false;
        Leave();
        _thread.Unpark();
        return true;
    }

    /// <summary>Says whether there is anything to wait for.</summary>
    private bool Begin(bool mayWait)
    {
        using var held = new BriefLock(Gate);
        if (TryAcquire() || !mayWait)
            return false;
        foreach (WaitHandle handle in handles)
            handle.AddWait(this);
        return true;
    }

    private void GiveUp()
    {
        using var held = new BriefLock(Gate);
        if (_result == WaitHandle.WaitTimeout)
            Leave();
    }

    private void Leave()
    {
        foreach (WaitHandle handle in handles)
            handle.RemoveWait(this);
    }

    private bool TryAcquire()
    {
        int first = 0;
        while (first < handles.Length && handles[first].IsSignaled(_thread) == needsAll)
            first++;
        if (needsAll != (first == handles.Length))
            return false;
        int start = needsAll ? 0 : first;
        int end = needsAll ? handles.Length : first + 1;
        for (int index = start; index < end; index++)
        {
            if (!handles[index].Acquire(_thread))
                _abandoned = index;
        }
        _result = start;
        return true;
    }
}
