using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks.Sources;

namespace Minics.Tasks;

/// <summary>The callback that awaits the source of a value task, with the contexts that it asked for.</summary>
[StackTraceHidden]
internal readonly struct SourceContinuation
{
    /// <summary>The callback of the library's awaiters. Its state is a work item.</summary>
    public static readonly Action<object> RunWork = static work => ((IWorkItem)work).Run();

    private readonly Action<object> _callback;
    private readonly object _state;
    private readonly ExecutionContext _context;
    private readonly object _place;

    public SourceContinuation(Action<object> callback, object state, ValueTaskSourceOnCompletedFlags flags)
    {
        _callback = callback;
        _state = state;
        if ((flags & ValueTaskSourceOnCompletedFlags.FlowExecutionContext) != 0)
            _context = ExecutionContext.Capture();
        if ((flags & ValueTaskSourceOnCompletedFlags.UseSchedulingContext) != 0)
            _place = Resumption.CurrentPlace(Flow.Current);
    }

    public static ValueTaskSourceOnCompletedFlags Flags(bool keepsPlace) =>
        keepsPlace ? ValueTaskSourceOnCompletedFlags.UseSchedulingContext : ValueTaskSourceOnCompletedFlags.None;

    /// <summary>The callback may reset the source, so no field is read after it begins.</summary>
    public void Run(bool mayInline)
    {
        if (!mayInline || _place != null)
            Resumption.At(_place, AsWork(), mayInline: false);
        else if (_context == null)
            _callback(_state);
        else
            Flow.Run(_context, _callback, _state);
    }

    private IWorkItem AsWork() => (object)_callback == RunWork && _context == null
        ? (IWorkItem)_state
        : new CallbackWork<object>(_callback, _state, _context);
}
