using Minics.Tasks;

namespace System.Threading;

public class EventWaitHandle(bool initialState, EventResetMode mode) : WaitHandle
{
    private bool _isSet = initialState;

    private protected override bool IsSignaled(Thread waiter) => _isSet;

    public bool Set()
    {
        _isSet = true;
        Scheduler.Notice();
        return true;
    }

    public bool Reset()
    {
        _isSet = false;
        return true;
    }

    private protected override void Acquire(Thread waiter) => _isSet = mode == EventResetMode.ManualReset;
}
