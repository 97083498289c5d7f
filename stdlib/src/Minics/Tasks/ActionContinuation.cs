using System;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A brief action of the library's own, which runs on the thread that completes the task.</summary>
internal sealed class ActionContinuation(Action action) : IContinuation
{
    public ContinuationKind Kind => ContinuationKind.Prompt;

    public void Continue(Task completed, bool mayInline) => action();
}
