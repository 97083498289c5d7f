// A synchronized method holds the lock of its object or its type, however it is called and however it ends.
using System.Runtime.CompilerServices;
using static System.Console;

var c = new C();
c.M();
C.S();
((Action)c.M)();
try
{
    c.Fail();
}
catch (InvalidOperationException)
{
    WriteLine(Monitor.IsEntered(c));
}
WriteLine(c.Sum(200_000, (1, 2, 3, 4, 5)));
WriteLine(Monitor.IsEntered(c));

class C
{
    [MethodImpl(MethodImplOptions.Synchronized)]
    public void M() => WriteLine(Monitor.IsEntered(this));

    [MethodImpl(MethodImplOptions.Synchronized)]
    public static void S() => WriteLine(Monitor.IsEntered(typeof(C)));

    [MethodImpl(MethodImplOptions.Synchronized)]
    public void Fail() => throw new InvalidOperationException();

    [MethodImpl(MethodImplOptions.Synchronized)]
    public (long, long, long, long, bool) Sum(int count, (long, long, long, long, long) start)
    {
        for (int i = 0; i < count; i++)
            start.Item1 += i;
        return (start.Item1, start.Item2, start.Item3, start.Item4, Monitor.IsEntered(this));
    }
}
