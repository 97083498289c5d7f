using System.Diagnostics;
using System.Globalization;
using Minics;
using Minics.Tasks;

namespace System.Threading;

/// <summary>Immutable, so that capturing one copies a reference. A change gives the thread a new one.</summary>
public sealed class ExecutionContext : IDisposable, ISerializableOnDotNet
{
    internal static readonly ExecutionContext Empty = new();

    private Entry[] _entries = [];

    private ExecutionContext() { }

    internal bool IsSuppressed { get; private set; }

    internal bool HasListeners { get; private set; }

    internal CultureInfo Culture { get; private set; }

    internal CultureInfo UICulture { get; private set; }

    public static ExecutionContext Capture() => IsFlowSuppressed() ? null : Flow.Current.Context ?? Empty;

    public static bool IsFlowSuppressed() => Flow.Current.Context is { IsSuppressed: true };

    public static AsyncFlowControl SuppressFlow()
    {
        if (IsFlowSuppressed())
            return default;
        Renew().IsSuppressed = true;
        return new AsyncFlowControl(Thread.CurrentThread);
    }

    public static void RestoreFlow()
    {
        if (!IsFlowSuppressed())
            throw new InvalidOperationException("Cannot restore context flow when it is not suppressed.");
        Renew().IsSuppressed = false;
    }

    [StackTraceHidden]
    public static void Run(ExecutionContext executionContext, ContextCallback callback, object state)
    {
        using var scope = new FlowScope(Flow.Current);
        Restore(executionContext);
        callback(state);
    }

    public static void Restore(ExecutionContext executionContext) => Flow.Current.Enter(
        executionContext ?? throw new InvalidOperationException("Cannot call Set on a null context"));

    public ExecutionContext CreateCopy() => this;

    public void Dispose() { }

    internal static void SetCulture(CultureInfo culture) => Renew().Culture = culture;

    internal static void SetUICulture(CultureInfo culture) => Renew().UICulture = culture;

    /// <summary>Null takes the value away, so that the context does not keep its key alive.</summary>
    internal static void SetValue(IAsyncLocal local, object value)
    {
        object previous = Flow.Current.Context?.ValueOf(local);
        if (previous == value)
            return;
        ExecutionContext context = Renew();
        var entries = new Entry[context._entries.Length - (previous == null ? 0 : 1) + (value == null ? 0 : 1)];
        int count = 0;
        foreach (Entry entry in context._entries)
        {
            if (entry.Local != local)
                entries[count++] = entry;
        }
        if (value != null)
            entries[count] = new Entry(local, value);
        context._entries = entries;
        context.HasListeners |= local.HasListener;
        local.NotifyChange(previous, value, isSwitch: false);
    }

    /// <summary>Tells each listener whose value differs. No caller could handle what one throws.</summary>
    internal static void NotifySwitch(ExecutionContext previous, ExecutionContext current)
    {
        try
        {
            foreach (Entry entry in previous._entries)
            {
                object value = current.ValueOf(entry.Local);
                if (value != entry.Value)
                    entry.Local.NotifyChange(entry.Value, value, isSwitch: true);
            }
            foreach (Entry entry in current._entries)
            {
                if (previous.ValueOf(entry.Local) == null)
                    entry.Local.NotifyChange(null, entry.Value, isSwitch: true);
            }
        }
        catch (Exception failure)
        {
            Execution.Crash(failure);
        }
    }

    internal object ValueOf(IAsyncLocal local)
    {
        foreach (Entry entry in _entries)
        {
            if (entry.Local == local)
                return entry.Value;
        }
        return null;
    }

    /// <summary>
    /// Gives the thread a copy of its context, which the caller may change before anything captures it.
    /// </summary>
    private static ExecutionContext Renew()
    {
        Flow flow = Flow.Current;
        return flow.Context = (ExecutionContext)(flow.Context ?? Empty).MemberwiseClone();
    }

    private readonly struct Entry(IAsyncLocal local, object value)
    {
        public readonly IAsyncLocal Local = local;
        public readonly object Value = value;
    }
}
