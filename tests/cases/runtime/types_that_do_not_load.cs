// Types that C# accepts and the runtime refuses.
using System.Runtime.InteropServices;

Try(() => new Explicit<int>());
Try(() => new Sequential());
Try(() => new Expanding<int>());
Try(() => new Finite<int>());
Try(() => typeof(Misaligned));
try
{
    Console.WriteLine(new byte[Array.MaxLength + 1].Length);
}
catch (OutOfMemoryException e)
{
    Console.WriteLine(e.Message);
}

static void Try(Func<object> make)
{
    try
    {
        Console.WriteLine(make());
    }
    catch (TypeLoadException)
    {
        Console.WriteLine("refused");
    }
}

[StructLayout(LayoutKind.Explicit)] class Explicit<T> { [FieldOffset(0)] public int Value; }
class Automatic<T>;
[StructLayout(LayoutKind.Sequential)] class Sequential : Automatic<int>;
class Expanding<T> : Automatic<Expanding<Expanding<T>>>;
class Finite<T> : Automatic<List<Finite<T>>>;
[StructLayout(LayoutKind.Explicit)] ref struct Misaligned { [FieldOffset(2)] public Span<int> Items; }
