using Minics;

namespace System;

public sealed class AppDomain : MarshalByRefObject
{
    private readonly object _exitGate = new();
    private bool _hasBegunExit;

    private AppDomain()
    {
        Lifecycle.AtExit = RaiseProcessExit;
        Lifecycle.OnUnhandled = exception => UnhandledException?.Invoke(null, new UnhandledExceptionEventArgs(exception, true));
    }

    public event EventHandler ProcessExit;

    public event UnhandledExceptionEventHandler UnhandledException;

    public static AppDomain CurrentDomain { get; } = new();

    public string BaseDirectory => AppContext.BaseDirectory;

    public string FriendlyName => IO.Path.GetFileNameWithoutExtension(Execution.Argument(0));

    public override string ToString() => "Name:" + FriendlyName + "\nThere are no context policies.";

    /// <summary>A second thread that exits waits until the handlers have finished.</summary>
    private void RaiseProcessExit()
    {
        lock (_exitGate)
        {
            if (_hasBegunExit)
                return;
            _hasBegunExit = true;
            ProcessExit?.Invoke(this, EventArgs.Empty);
        }
    }
}
