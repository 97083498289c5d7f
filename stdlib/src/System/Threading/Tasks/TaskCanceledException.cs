namespace System.Threading.Tasks;

public class TaskCanceledException : OperationCanceledException
{
    private const string DefaultMessage = "A task was canceled.";

    public TaskCanceledException() : base(DefaultMessage) { }

    public TaskCanceledException(string message) : base(message ?? DefaultMessage) { }

    public TaskCanceledException(string message, Exception innerException) : base(message ?? DefaultMessage, innerException) { }

    public TaskCanceledException(string message, Exception innerException, CancellationToken token)
        : base(message ?? DefaultMessage, innerException, token) { }

    public TaskCanceledException(Task task) : base(DefaultMessage, task == null ? default : task.Token) => Task = task;

    public Task Task { get; }
}
