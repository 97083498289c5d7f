// A frame that on-stack replacement has left keeps nothing alive, whatever else it must keep.
Console.WriteLine(WithStackalloc());
Console.WriteLine(WithRefToLocal());
Console.WriteLine(WithArgumentsOnTheStack(1, 2, 3, 4, 5, 6, 7, 8, 9));
Console.WriteLine(InNestedLoops());

static bool IsSmall() => GC.GetTotalMemory(true) < 5 << 20;

static (bool, int) WithStackalloc()
{
    Span<int> counts = stackalloc int[4];
    Step current = null;
    for (int i = 0; i < 140_000; i++)
    {
        var next = new Step();
        current?.Next = next;
        current = next;
        counts[i % 4]++;
    }
    return (IsSmall(), counts[3]);
}

static (bool, int) WithRefToLocal()
{
    int count = 0;
    ref int counter = ref count;
    var current = new Step();
    for (int i = 0; i < 140_000; i++)
    {
        current = current.Next = new Step();
        counter++;
    }
    return (IsSmall(), count);
}

static (bool, long) WithArgumentsOnTheStack(long a, long b, long c, long d, long e, long f, long g, long h, long k)
{
    var current = new Step();
    for (int i = 0; i < 140_000; i++)
    {
        current = current.Next = new Step();
        k += a + b + c + d + e + f + g + h;
    }
    return (IsSmall(), k);
}

static bool InNestedLoops()
{
    var current = new Step();
    for (int round = 0; round < 3; round++)
    {
        for (int i = 0; i < 70_000; i++)
            current = current.Next = new Step();
    }
    return IsSmall();
}

class Step
{
    public Step Next;
    public long A, B, C, D, E, F, G, H, I, J, K, L, M, N;
}
