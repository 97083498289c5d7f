namespace System.Threading;

public class EventWaitHandle(bool initialState, EventResetMode mode) : WaitHandle
{
    private bool _isSet = initialState;

    private protected override bool IsSignaled => _isSet;

    public bool Set() => _isSet = true;

    public bool Reset()
    {
        _isSet = false;
        return true;
    }

    private protected override void Acquire() => _isSet = mode == EventResetMode.ManualReset;
}
