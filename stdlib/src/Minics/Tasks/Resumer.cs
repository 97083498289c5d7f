using System;
using System.Runtime.CompilerServices;

namespace Minics.Tasks;

/// <summary>The home of a state machine from its first suspension on.</summary>
internal sealed class Resumer<TStateMachine> where TStateMachine : IAsyncStateMachine
{
    private TStateMachine _machine;

    /// <summary>The delegate that resumes a machine. <paramref name="slot"/> lies within it, so its copy has the delegate too.</summary>
    public static Action For(ref Action slot, ref TStateMachine machine)
    {
        if ((object)slot == null)
        {
            var home = new Resumer<TStateMachine>();
            slot = home.Resume;
            home._machine = machine;
        }
        return slot;
    }

    private void Resume() => _machine.MoveNext();
}
