// Hiding, re-implementation, inherited implementations, default methods and covariant returns choose as .NET does.
using System;
using System.Collections.Generic;

interface IName { string Name(); }
interface IGreeter { string Greet() => "default"; }
interface ILoud : IGreeter { string IGreeter.Greet() => "loud"; }
interface IQuiet : ILoud { string IGreeter.Greet() => "quiet"; }
interface ISource<out T> { T Get(); }
interface ITake<T> { string Take(T value); string Take(int value); }
interface IZero<T> where T : IZero<T> { static abstract T Zero { get; } static virtual string Kind => "plain"; }

class A : IName { public virtual string Name() => "A"; public virtual A Copy() => new A(); }
class B : A { public override string Name() => "B"; public override B Copy() => new B(); }
class C : B { public new virtual string Name() => "C"; public override C Copy() => new C(); }
class D : C { public override string Name() => "D"; }
class E : D, IName { }
class F : E { public override string Name() => "F"; }
class G : F, IName { string IName.Name() => "G explicit"; }
class H : G { public override string Name() => "H"; }
class I : H { }
class J : I { }
class K : J { }

class Plain : IGreeter { }
class Both : IQuiet, ILoud { }
class Own : Both, IGreeter { public string Greet() => "own"; }

class Two : ISource<string>, ISource<object>
{
    string ISource<string>.Get() => "string";
    object ISource<object>.Get() => "object";
}

class Taker<T> : ITake<T>
{
    public string Take(T value) => "T";
    public string Take(int value) => "int";
}

class Overloads<T>
{
    public virtual string Pick(T value) => "base T";
    public virtual string Pick(int value) => "base int";
    public string ByParameter(T value) => Pick(value);
}

class MoreOverloads<T> : Overloads<T>
{
    public override string Pick(int value) => "derived int";
}

struct Metres : IZero<Metres> { public static Metres Zero => default; public override string ToString() => "0 m"; }
class Money : IZero<Money> { public static Money Zero => new Money(); public static string Kind => "money"; }
enum Colour : uint { Red }

static class Program
{
    static string Describe<T>() where T : IZero<T> => T.Zero + " " + T.Kind;
    static string ByParameter<T>(ITake<T> taker, T value) => taker.Take(value);

    static void Main()
    {
        foreach (A a in new A[] { new A(), new B(), new C(), new D(), new E(), new F(), new G(), new H(), new K() })
            Console.WriteLine($"{a.Name()} {(a as C)?.Name()} {((IName)a).Name()} {a.Copy().GetType().Name} {a is H} {a is J}");
        foreach (IGreeter greeter in new IGreeter[] { new Plain(), new Both(), new Own() })
            Console.WriteLine(greeter.Greet());
        Console.WriteLine(((ISource<object>)new Two()).Get() + " " + ((ISource<IComparable>)(ISource<string>)new Two()).Get());
        ITake<int> taker = new Taker<int>();
        Console.WriteLine(taker.Take(1) + " " + ByParameter(taker, 1));
        Overloads<int> overloads = new MoreOverloads<int>();
        Console.WriteLine(overloads.Pick(1) + ", " + overloads.ByParameter(1));
        Console.WriteLine(Describe<Metres>() + ", " + Describe<Money>());

        foreach (object array in new object[] { new int[1], new Colour[1], new string[1], new int[1][], new int[1, 1], new char[1] })
            Console.WriteLine($"{array is uint[]} {array is IList<int>} {array is IEnumerable<object>} {array is Array[]} {array is ushort[]}");
        Console.WriteLine(((IList<int>)(object)new uint[] { uint.MaxValue })[0] + " " + (uint)(object)Colour.Red);
    }
}
