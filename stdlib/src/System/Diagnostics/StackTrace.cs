using Minics;

namespace System.Diagnostics;

/// <summary>A trace as text: its frames cannot be examined.</summary>
public class StackTrace
{
    private readonly object _trace;
    private readonly bool _hasPositions;

    [StackTraceHidden]
    public StackTrace() : this(false) { }

    [StackTraceHidden]
    public StackTrace(bool fNeedFileInfo)
    {
        _trace = Execution.CaptureTrace();
        _hasPositions = fNeedFileInfo;
    }

    public StackTrace(Exception e) : this(e, false) { }

    public StackTrace(Exception e, bool fNeedFileInfo)
    {
        ArgumentNullException.ThrowIfNull(e, nameof(e));
        _trace = e._trace;
        _hasPositions = fNeedFileInfo;
    }

    public override string ToString() => (_trace == null ? "" : Execution.DescribeTrace(_trace, _hasPositions)) + "\n";
}
