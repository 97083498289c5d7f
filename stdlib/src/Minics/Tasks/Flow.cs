using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>The ambient state of one thread, in one object so that an await reads one thread-static field.</summary>
[StackTraceHidden]
internal sealed class Flow
{
    [ThreadStatic]
    private static Flow t_current;

    /// <summary>Null is the context with no values.</summary>
    public ExecutionContext Context;

    public SynchronizationContext Synchronization;

    /// <summary>The task whose delegate is running.</summary>
    public Task Task;

    /// <summary>Null unless the thread is one of the pool.</summary>
    public Worker Worker;

    public static Flow Current => t_current ?? Create();

    /// <summary>The context that work takes along if it is started now.</summary>
    public static ExecutionContext Capture()
    {
        ExecutionContext context = t_current?.Context;
        return context == null || context.IsSuppressed ? null : context;
    }

    /// <summary>Calls back under a context, and undoes the callback's changes to the ambient state.</summary>
    public static void Run<TState>(ExecutionContext context, Action<TState> callback, TState state)
    {
        using var scope = new FlowScope(Current);
        scope.Flow.Enter(context);
        callback(state);
    }

    public void Enter(ExecutionContext context)
    {
        if (Context != context)
            Switch(context);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Flow Create() => t_current = new Flow();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Switch(ExecutionContext context)
    {
        ExecutionContext previous = Context;
        Context = context;
        if (previous is { HasListeners: true } || context is { HasListeners: true })
            ExecutionContext.NotifySwitch(previous ?? ExecutionContext.Empty, context ?? ExecutionContext.Empty);
    }
}
