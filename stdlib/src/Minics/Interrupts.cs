using System;
using System.Runtime.CompilerServices;
using System.Threading;
using Minics.Tasks;

namespace Minics;

/// <summary>
/// Ctrl-C and Ctrl-\, and the waits that they end. The runtime keeps each signal and ends the running thread's turn.
/// A strand waits for them as it would for a lock, and starts a thread for each.
/// </summary>
internal static class Interrupts
{
    public const int NoDescriptor = -1;
    public const long NoLimit = -1;

    private const int InterruptSignal = 2;

    /// <summary>Whether the program has ever asked for them, so that a wait with no end may yet have one.</summary>
    public static bool AreAwaited;

    /// <summary>Says whether they are kept for the program, or end it.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Keep(bool wanted);

    /// <summary>Waits until a descriptor can be read, and says whether it can. A signal ends the wait early.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Wait(int descriptor, long nanoseconds);

    /// <summary>From now on, gives each to a handler, which says whether the program is to go on.</summary>
    public static void Listen(Func<ConsoleSpecialKey, bool> handle)
    {
        if (!AreAwaited)
            Scheduler.Post(() => Serve(handle));
        AreAwaited = true;
        Keep(true);
    }

    /// <summary>Lets other threads run, and handlers too, until a descriptor can be read.</summary>
    public static void AwaitInput(int descriptor)
    {
        do
            Scheduler.AwaitInput(descriptor);
        while (!Wait(descriptor, NoLimit));
    }

    private static void Serve(Func<ConsoleSpecialKey, bool> handle)
    {
        while (true)
        {
            int signal = 0;
            Scheduler.WaitUntil(() => (signal = Take()) != 0, Timeout.Infinite);
            var thread = new Thread(() =>
            {
                if (!handle(signal == InterruptSignal ? ConsoleSpecialKey.ControlC : ConsoleSpecialKey.ControlBreak))
                    Terminate(signal);
            });
            thread.IsBackground = true;
            thread.Name = ".NET Signal Handler";
            thread.Start();
        }
    }

    /// <summary>The next signal that has been kept, or zero.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Take();

    /// <summary>Ends the process as the signal would have.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Terminate(int signal);
}
