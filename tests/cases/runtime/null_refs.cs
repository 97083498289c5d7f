// Every way of going through a null ref throws.
using System.Runtime.CompilerServices;

Try("read", () => Console.WriteLine(Unsafe.NullRef<long>()));
Try("write", () => Unsafe.NullRef<string>() = "");
Try("field", () => Unsafe.NullRef<Large>().E++);
Try("ref to a field", () => Interlocked.Increment(ref Unsafe.NullRef<Large>().E));
Try("clear", () => Unsafe.NullRef<Large>() = default);
Try("copy", () => Console.WriteLine((object)Unsafe.NullRef<Large>()));
Try("method", () => Unsafe.NullRef<Large>().Bump());
Try("constrained", () => Describe(ref Unsafe.NullRef<string>()));
Try("out", () => int.TryParse("1", out Unsafe.NullRef<int>()));
Try("only passed", () => Console.Write(Unsafe.IsNullRef(ref Same(ref Unsafe.NullRef<int>())) + " "));

static ref int Same(ref int place) => ref place;

static void Describe<T>(ref T place) => Console.WriteLine(place.ToString());

static void Try(string what, Action action)
{
    try
    {
        action();
        Console.WriteLine(what);
    }
    catch (NullReferenceException)
    {
        Console.WriteLine(what + ": null");
    }
}

struct Large
{
    public long A, B, C, D, E;

    public void Bump() => E++;
}
