using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>Something that happens when a task completes.</summary>
internal interface IContinuation
{
    /// <summary>Runs none of the program's code, so that it can be asked under a lock.</summary>
    ContinuationKind Kind { get; }

    /// <summary>Unless it may inline, it runs none of the program's continuations on this thread.</summary>
    void Continue(Task completed, bool mayInline);
}
