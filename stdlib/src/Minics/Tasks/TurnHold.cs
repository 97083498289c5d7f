using System;

namespace Minics.Tasks;

/// <summary>From when it is made until it is disposed, no poll ends a turn.</summary>
internal readonly struct TurnHold : IDisposable
{
    public TurnHold() => Scheduler.Holds++;

    public void Dispose() => Scheduler.Holds--;
}
