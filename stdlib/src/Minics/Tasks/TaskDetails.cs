using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>What most tasks do without.</summary>
internal sealed class TaskDetails
{
    public int Id;
    public object State;

    /// <summary>Null for the pool.</summary>
    public TaskScheduler Scheduler;

    public CancellationToken Token;
    public CancellationTokenRegistration Registration;

    /// <summary>The exception that cancelled the task, if one did.</summary>
    public ExceptionDispatchInfo Cancellation;

    public TaskFault Fault;
    public TaskFamily Children;
    public Task Parent;
    public ManualResetEvent Handle;
}
