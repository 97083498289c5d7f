// When two delegates are one object, and when they are only equal.
using System.Runtime.CompilerServices;
using static System.Console;

Action first = Work.Run, second = Work.Run, made = new Action(Work.Run), again = new Action(Work.Run);
WriteLine($"{ReferenceEquals(first, second)} {ReferenceEquals(first, made)} {ReferenceEquals(made, again)}");
MulticastDelegate left = made, right = again;
WriteLine($"{left == right} {left != right} {(object)left == right}");
WriteLine(Work.Of<int>() == Work.Of<long>());
WriteLine(Work.Line());
WriteLine(1 / (double)-0m);
static class Work
{
    public static void Run()
    {
    }

    static void Run<T>()
    {
    }

    public static Action Of<T>() => Run<T>;
    public static uint Line([CallerLineNumber] uint line = 0) => line;
}
