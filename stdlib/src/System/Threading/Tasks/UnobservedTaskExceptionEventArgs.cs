namespace System.Threading.Tasks;

public class UnobservedTaskExceptionEventArgs(AggregateException exception) : EventArgs
{
    public AggregateException Exception { get; } = exception;

    public bool Observed { get; private set; }

    public void SetObserved() => Observed = true;
}
