using System;
using System.Threading;

namespace Minics.Tasks;

/// <summary>
/// Holds the locks of some objects until it is disposed. They are taken in order, so holders cannot deadlock.
/// </summary>
internal readonly struct AllLocks : IDisposable
{
    private readonly object[] _gates;

    public AllLocks(object[] gates)
    {
        _gates = gates;
        int held = 0;
        try
        {
            for (; held < gates.Length; held++)
                Monitor.Enter(gates[held]);
        }
        catch (ThreadInterruptedException)
        {
            Exit(held);
            throw;
        }
    }

    public void Dispose() => Exit(_gates.Length);

    private void Exit(int held)
    {
        while (held > 0)
            Monitor.Exit(_gates[--held]);
    }
}
