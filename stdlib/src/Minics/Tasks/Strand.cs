using System;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A stack on which a thread runs, and what the scheduler keeps for it.</summary>
internal sealed class Strand(int number)
{
    public readonly int Number = number;

    /// <summary>Null until it is asked for, unless a started thread runs here.</summary>
    public Thread Thread;

    /// <summary>The task whose delegate runs here.</summary>
    public Task Task;

    /// <summary>What an idle strand has been given to do.</summary>
    public Action Work;

    /// <summary>While it waits: tries to get what it waits for. The wait is over once this gives true.</summary>
    public Func<bool> Attempt;

    public bool IsBlocked;

    public Alarm Timeout => field ??= new Alarm(this);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long UsualStackSize();

    /// <summary>Makes a stack whose first turn calls `Lifecycle.Serve`, and gives its number, or zero if there is no room.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Create(long stackSize);

    /// <summary>Returns when another strand switches back.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Switch(int number);

    /// <summary>Zeroes the current strand's thread-static fields.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ClearStatics();

    /// <summary>Has the runtime's timer zero a static field from now on.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ZeroOnEachTick(ref int counter);
}
