namespace System.Diagnostics;

/// <summary>A trace as text: its frames cannot be examined.</summary>
public class StackTrace
{
    private readonly string _text;

    public StackTrace() => _text = Minics.Execution.DescribeTrace(Minics.Execution.CaptureTrace());

    public StackTrace(bool fNeedFileInfo) : this() { }

    public StackTrace(Exception e) => _text = e.StackTrace;

    public override string ToString() => _text + "\n";
}
