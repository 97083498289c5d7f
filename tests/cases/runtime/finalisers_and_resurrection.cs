// Finalisers run once, base last; they can be suppressed, asked for again, and can bring their object back.
using System;
using System.Runtime.CompilerServices;

class Resource
{
    public static int Finalised, DerivedFirst;
    protected bool derivedRan;

    ~Resource()
    {
        Finalised++;
        if (derivedRan)
            DerivedFirst++;
    }
}

class Handle : Resource
{
    ~Handle() => derivedRan = true;
}

class Phoenix
{
    public static Phoenix[] Risen = new Phoenix[100];
    public static int Deaths;
    public int Index;
    public string Name;
    bool hasRisen;

    ~Phoenix()
    {
        Deaths++;
        if (hasRisen)
            return;
        hasRisen = true;
        Risen[Index] = this;
        GC.ReRegisterForFinalize(this);
    }
}

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Litter(int count, bool suppress)
    {
        for (int i = 0; i < count; i++)
        {
            var handle = new Handle();
            if (suppress)
                GC.SuppressFinalize(handle);
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Hatch(WeakReference[] brief, WeakReference[] tracking)
    {
        for (int i = 0; i < 100; i++)
        {
            var bird = new Phoenix { Index = i, Name = "bird " + i };
            brief[i] = new WeakReference(bird);
            tracking[i] = new WeakReference(bird, true);
        }
    }

    static void Settle()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    // A stale stack slot may keep a few objects, so counts are compared loosely.
    static string Most(WeakReference[] references)
    {
        int alive = 0;
        foreach (WeakReference reference in references)
            alive += reference.IsAlive ? 1 : 0;
        return alive > 90 ? "alive" : alive < 10 ? "dead" : "mixed";
    }

    static void Main()
    {
        Litter(100, true);
        Settle();
        Console.WriteLine("suppressed: " + Resource.Finalised);
        Litter(100, false);
        Settle();
        Settle();
        Console.WriteLine($"finalised: {Resource.Finalised > 90 && Resource.Finalised <= 100} {Resource.DerivedFirst == Resource.Finalised}");

        WeakReference[] brief = new WeakReference[100], tracking = new WeakReference[100];
        Hatch(brief, tracking);
        Settle();
        Console.WriteLine($"risen: {Phoenix.Risen[50].Name}, {Most(brief)}, {Most(tracking)}");
        Array.Clear(Phoenix.Risen, 0, 100);
        Settle();
        Settle();
        Console.WriteLine($"dead again: {Phoenix.Deaths > 180 && Phoenix.Deaths <= 200}, {Most(tracking)}");
    }
}
