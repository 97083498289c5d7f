using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>The home of a state machine from its first suspension on.</summary>
[StackTraceHidden]
internal sealed class AsyncMachine<TStateMachine, TResult> : AsyncTask<TResult> where TStateMachine : IAsyncStateMachine
{
    private TStateMachine _machine;

    /// <summary>The builder's field lies within the machine, so the machine's copy has the task too.</summary>
    public static AsyncTask<TResult> Of(ref Task<TResult> task, ref TStateMachine machine)
    {
        if (task is AsyncMachine<TStateMachine, TResult> home)
            return home;
        home = new AsyncMachine<TStateMachine, TResult>();
        home.Replace(ref task);
        home._machine = machine;
        return home;
    }

    protected override void MoveNext()
    {
        _machine.MoveNext();
        if (IsCompleted)
            _machine = default;
    }
}
