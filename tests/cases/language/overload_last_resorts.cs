// The rules that decide when no argument does, and other corners of binding.
using static System.Console;
using System.Runtime.InteropServices;

Pick.Crossed(1, 1);
Pick.Rest("a", rest: 1);
Pick.Member(p => p.Height);
Pick.Passing(() => Pick.Shared);
Pick.Passing(() => ref Pick.Shared);
Pick.Natural(() => 1);
Pick.Bound(x => x.Touch);
Pick.Marked();
Pick.Fits<int?, object>();
Pick.Lifted();
Pick.Shown(new Both());
const DayOfWeek DayOfWeek = DayOfWeek.Friday;
const string self = nameof(self);
WriteLine(DayOfWeek + self);
foreach (var outer in new Outer[1])
{
    outer.Inner.Bump();
    WriteLine(outer.Inner.N);
}

Inner inner = default;
(_ = inner).Bump();
WriteLine(inner.N);
int? three = 3;
Func<string> text = three.ToString;
WriteLine(text());
WriteLine((DayOfWeek as int? ).HasValue);
delegate ref int RefSource();
delegate long Wide();
interface IMake<T>
{
    T Make();
}

class Plain : IMake<int>
{
    int IMake<int>.Make() => 1;
}

class Both : Plain, IMake<string>
{
    public string Make() => "made";
}

struct Inner
{
    public int N;
    public void Bump() => N++;
}

struct Outer
{
    public Inner Inner;
}

static class Pick
{
    public static int Shared;
    public static void Crossed(int a, long b, int c = 0) => WriteLine("defaulted");
    public static void Crossed(long a, int b) => WriteLine("complete");
    public static void Rest(string a = "", string b = "", params object[] rest) => WriteLine("three");
    public static void Rest(string a, params object[] rest) => WriteLine("two");
    public static void Member<T>(Func<(int Width, int Depth), T> f) => WriteLine("depth");
    public static void Member<T>(Func<(long Width, long Height), T> f) => WriteLine("height");
    public static void Passing(RefSource f) => WriteLine("by reference");
    public static void Passing(Func<int> f) => WriteLine("by value");
    public static void Natural<T>(T f) => WriteLine("natural");
    public static void Natural(Wide f) => WriteLine("declared");
    public static void Touch<T>(this T x)
    {
    }

    public static void Bound(Func<int, Action> f) => WriteLine("int");
    public static void Bound(Func<string, Action> f) => WriteLine("string");
    public static void Marked([Optional] int a, [Optional, DefaultParameterValue("b")] string b) => WriteLine(a + b);
    public static void Fits<T, U>()
        where T : U => WriteLine(typeof(U));
    public static void Lifted(long? n = default(int? )) => WriteLine(n is null);
    public static void Shown<T>(T t)
        where T : Plain, IMake<string> => WriteLine(t.Make());
}
