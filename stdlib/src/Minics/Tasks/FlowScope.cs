using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Minics.Tasks;

/// <summary>Remembers a thread's two contexts, and puts them back when it is disposed.</summary>
internal readonly struct FlowScope : IDisposable
{
    public readonly Flow Flow;
    private readonly ExecutionContext _context;
    private readonly SynchronizationContext _synchronization;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public FlowScope(Flow flow)
    {
        Flow = flow;
        _context = flow.Context;
        _synchronization = flow.Synchronization;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Dispose()
    {
        if (Flow.Synchronization != _synchronization)
            Flow.Synchronization = _synchronization;
        if (Flow.Context != _context)
            Flow.Enter(_context);
    }
}
