using System;
using System.Threading;

namespace Minics.Tasks;

/// <summary>A handle that is signalled while something else's condition holds. Waiting changes nothing.</summary>
internal sealed class ConditionHandle(Func<bool> condition) : WaitHandle
{
    private protected override bool IsSignaled(Thread waiter) => condition();

    private protected override void Acquire(Thread waiter) { }
}
