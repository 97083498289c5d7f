using Minics.Tasks;

namespace System.Threading;

public class EventWaitHandle(bool initialState, EventResetMode mode) : WaitHandle
{
    private readonly bool _staysSet = mode is EventResetMode.AutoReset or EventResetMode.ManualReset
        ? mode == EventResetMode.ManualReset
        : throw new ArgumentException("Value of flags is invalid.", nameof(mode));

    private bool _isSet = initialState;

    private protected override bool IsSignaled(Thread waiter) => _isSet;

    public bool Set()
    {
        CheckUsable();
        _isSet = true;
        Scheduler.Notice();
        return true;
    }

    public bool Reset()
    {
        CheckUsable();
        _isSet = false;
        return true;
    }

    private protected override void Acquire(Thread waiter) => _isSet = _staysSet;
}
