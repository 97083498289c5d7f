using System;
using System.Threading;

namespace Sweep;

/// The result of a Begin method that ended before it returned, and so need not call back.
public sealed class FinishedResult : IAsyncResult
{
    public object AsyncState => null;

    public WaitHandle AsyncWaitHandle => new ManualResetEvent(true);

    public bool CompletedSynchronously => true;

    public bool IsCompleted => true;
}
