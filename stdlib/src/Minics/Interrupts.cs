using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Minics;

/// <summary>Ctrl-C and Ctrl-\. The runtime keeps each signal; one thread waits for them, and starts another for each.</summary>
internal static class Interrupts
{
    private const int InterruptSignal = 2;

    private static bool s_isListening;

    /// <summary>Says whether they are kept for the program, or end it.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Keep(bool wanted);

    /// <summary>From now on, gives each to a handler, which says whether the program is to go on.</summary>
    public static void Listen(Func<ConsoleSpecialKey, bool> handle)
    {
        if (!Atomics.Exchange(ref s_isListening, true))
            Start(() => Serve(handle));
        Keep(true);
    }

    private static void Serve(Func<ConsoleSpecialKey, bool> handle)
    {
        while (true)
        {
            int signal = Take();
            Start(() =>
            {
                if (!handle(signal == InterruptSignal ? ConsoleSpecialKey.ControlC : ConsoleSpecialKey.ControlBreak))
                    Terminate(signal);
            });
        }
    }

    private static void Start(ThreadStart work) =>
        new Thread(work) { IsBackground = true, Name = ".NET Signal Handler" }.UnsafeStart();

    /// <summary>Waits for a signal to be kept.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Take();

    /// <summary>Ends the process as the signal would have.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Terminate(int signal);
}
