// A generic call hands a local's address to a ref struct, so the local cannot move with its frame.
using System.Diagnostics.CodeAnalysis;

Console.WriteLine(Count<Counter>());

static long Count<T>() where T : ICounter, allows ref struct
{
    long total = 0;
    scoped T counter = default!;
    counter.Aim(ref total);
    for (int i = 0; i < 3000000; i++)
        counter.Increment();
    return total;
}

interface ICounter
{
    void Aim([UnscopedRef] ref long target);
    void Increment();
}

ref struct Counter : ICounter
{
    ref long _target;

    public void Aim([UnscopedRef] ref long target) => _target = ref target;
    public void Increment() => _target++;
}
