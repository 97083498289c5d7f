using System;

namespace Minics.Locks;

/// <summary>Holds a private object's lock until it is disposed. No interrupt ends the wait for it, and it does not nest.</summary>
internal readonly struct BriefLock : IDisposable
{
    private readonly object _gate;

    public BriefLock(object gate)
    {
        _gate = gate;
        HeaderLock.Take(gate);
    }

    public void Dispose() => HeaderLock.Release(_gate);
}
