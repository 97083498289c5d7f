namespace System.Threading.Tasks;

public abstract class TaskScheduler
{
    private TaskScheduler() { }

    public static TaskScheduler Default { get; } = new OneThread();

    public static TaskScheduler Current => Default;

    private sealed class OneThread : TaskScheduler { }
}
