using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ConstrainedExecution;
using System.Threading;

namespace Minics;

/// <summary>The life of the finaliser thread. What a finaliser throws is unhandled.</summary>
internal static class Finalizers
{
    public static void Serve()
    {
        Thread.AdoptFinalizer();
        while (true)
        {
            Heap.ClearStack();
            Heap.AwaitFinalizable();
            RunAll();
        }
    }

    // Its frame must end, or the last object that it finalised would linger there.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void RunAll()
    {
        List<object> critical = null;
        for (object dead = Heap.NextFinalizable(); dead != null; dead = Heap.NextFinalizable())
        {
            if (dead is CriticalFinalizerObject)
                (critical ??= []).Add(dead);
            else
                Run(dead);
        }
        critical?.ForEach(Run);
    }

    private static void Run(object dead) => Intrinsics.CallOn(Heap.FinalizerOf(dead), dead);
}
