// A class receiver is read before the arguments; a struct receiver is the variable, and sees what they assign.
using System.Runtime.CompilerServices;

Generic<Struct>();
Generic<Class>();
await Awaiting<Struct>();
await Awaiting<Class>();
Extended<Struct>();
Extended<Class>();
Handled();
Matched();

static T Make<T>(string name) where T : IProbe, new() => new T { Name = name };
static int Use<T>(T value) => 1;
static Task<int> Later<T>(T value) => Task.FromResult(1);

static void Generic<T>() where T : IProbe, new()
{
    T x = Make<T>("a");
    x.Value = Use(x = Make<T>("b"));
    x.Value += Use(x = Make<T>("c"));
    x.Optional ??= Use(x = Make<T>("d"));
    (x.Value, _) = (Use(x = Make<T>("e")), 0);
    _ = x[^Use(x = Make<T>("f"))];
    x[^1] += Use(x = Make<T>("g"));
    _ = x[Use(x = Make<T>("h"))..];
    x?.Value = Use(x = Make<T>("i"));
    T[] array = [x];
    array[0].Value += Use(array[0] = Make<T>("j"));
    Console.WriteLine();
}

static async Task Awaiting<T>() where T : IProbe, new()
{
    T x = Make<T>("a");
    x.Call(await Later(x = Make<T>("b")));
    x.Value += await Later(x = Make<T>("c"));
    _ = x[^await Later(x = Make<T>("d"))];
    x.Method(await Later(x = Make<T>("g")));
    Extensions.Method(x, await Later(x = Make<T>("h")));
    T[] array = [x];
    array[0].Call(await Later(array[0] = Make<T>("e")));
    Show(First(array), await Later(array[0] = Make<T>("f")));
    Console.WriteLine();

    static ref T First(T[] items) => ref items[0];
    static void Show(in T item, int unused) => item.Call(0);
}

static void Extended<T>() where T : IProbe, new()
{
    T x = Make<T>("a");
    x.Extra = Use(x = Make<T>("b"));
    x.Extra += Use(x = Make<T>("c"));
    x.Method(Use(x = Make<T>("d")));
    Console.WriteLine();
}

static void Handled()
{
    Struct[] structs = [Make<Struct>("a")];
    string[] texts = ["b"];
    structs[Index()].Write($"{Use(structs[0].Name = "c")}");
    Append(ref texts[Index()], $"{1}");
    Console.WriteLine(texts[0]);

    static int Index()
    {
        Console.Write("index ");
        return 0;
    }

    static void Append(ref string text, [InterpolatedStringHandlerArgument("text")] Handler handler) => text += "!";
}

static void Matched()
{
    var counter = new Counter();
    _ = counter is { Next: > 0 };
    _ = (counter, 1) switch { ({ Next: 0 }, _) => 0, _ => 1 };
    _ = counter switch { { Next: > 0 } when counter.Count < 0 => 0, _ => 1 };
    Console.WriteLine(counter.Count);
}

interface IProbe
{
    string Name { get; set; }
    int Value { get => Say("get"); set => Say("set"); }
    int? Optional { get => null; set => Say("set?"); }
    int Length => Say("length");
    int this[int index] { get => Say("get[]"); set => Say("set[]"); }
    int Slice(int start, int count) => Say("slice");
    void Call(int argument) => Say("call");

    private int Say(string what)
    {
        Console.Write($"{Name}.{what} ");
        return 3;
    }
}

class Class : IProbe
{
    public string Name { get; set; }
}

struct Struct : IProbe
{
    public string Name { get; set; }
    public void Write([InterpolatedStringHandlerArgument("")] Handler handler) => Console.Write($"{Name}.write ");
}

struct Counter
{
    public int Count;
    public int Next => ++Count;
}

[InterpolatedStringHandler]
struct Handler
{
    public Handler(int literals, int holes, Struct receiver) => Console.Write($"{receiver.Name}.handler ");
    public Handler(int literals, int holes, ref string text) => text += "?";
    public void AppendFormatted(int value) { }
}

static class Extensions
{
    extension<T>(T probe) where T : IProbe
    {
        public int Extra { get => probe.Value; set => probe.Value = value; }
        public void Method(int argument) => probe.Call(argument);
    }
}
