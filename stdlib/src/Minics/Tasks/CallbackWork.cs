using System;
using System.Diagnostics;
using System.Threading;

namespace Minics.Tasks;

[StackTraceHidden]
internal sealed class CallbackWork<TState>(Action<TState> callback, TState state, ExecutionContext context) : IWorkItem
{
    public void Run() => Flow.Run(context, callback, state);
}
