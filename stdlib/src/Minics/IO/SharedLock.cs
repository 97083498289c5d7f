using System;
using System.Threading;
using Minics.Tasks;

namespace Minics.IO;

/// <summary>Holds an object's lock, unless the program has never had anything else to run.</summary>
internal readonly struct SharedLock : IDisposable
{
    private readonly object _held;

    public SharedLock(object owner)
    {
        if (Scheduler.IsShared)
            Monitor.Enter(_held = owner);
    }

    public void Dispose()
    {
        if (_held != null)
            Monitor.Exit(_held);
    }
}
