using Minics.Locks;

namespace System.Threading;

public class EventWaitHandle(bool initialState, EventResetMode mode) : WaitHandle
{
    private readonly bool _staysSet = mode is EventResetMode.AutoReset or EventResetMode.ManualReset
        ? mode == EventResetMode.ManualReset
        : throw new ArgumentException("Value of flags is invalid.", nameof(mode));

    private bool _isSet = initialState;

    public bool Set()
    {
        CheckUsable();
        using var held = new BriefLock(HandleWait.Gate);
        _isSet = true;
        CompleteWaits();
        return true;
    }

    public bool Reset()
    {
        CheckUsable();
        using var held = new BriefLock(HandleWait.Gate);
        _isSet = false;
        return true;
    }

    internal override bool IsSignaled(Thread waiter) => _isSet;

    internal override bool Acquire(Thread waiter)
    {
        _isSet = _staysSet;
        return true;
    }
}
