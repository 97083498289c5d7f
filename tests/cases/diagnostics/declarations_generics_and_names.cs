#pragma warning disable CS0067, CS0169, CS0414, CS0649, CS8907, CS9113
using System.Text;
using System.Text;
using System.Math;
using static System.IO;
using Number = System.Int32;
using Number = System.Int64;

interface ISource<out T> { void Take(T item); T Give(); }
interface ISink<in T> { T Give(); List<T> All { get; } }
class Repeated<T, T> { }
class Outer<T> { class Inner<T> { } void Run<T>() { } private class Secret { } }
class Clauses<A, B, C, D, E, F>
    where A : struct, new()
    where B : new(), IDisposable
    where C : IDisposable, class
    where D : string
    where E : object
    where F : IDisposable, Exception
    where G : class
{ }
class Circle<A, B> where A : B where B : A { }
class Values<T> where T : struct { }
class Makes<T> where T : new() { }
class Sorts<T> where T : IComparable<T> { }

class Uses<U>
{
    Values<string> first;
    Makes<string> second;
    Sorts<object> third;
    Sorts<int?> fourth;
    Sorts<U> fifth;
    List<Span<int>> sixth;
    List<Console> seventh;
    Outer<int>.Secret secret;
    Outer<int>.Absent absent;
    U.Nested nested;
    String<int> text;
    List bare;
    System.Txt.StringBuilder builder;
    global::Nowhere nowhere;
    alias::Thing thing;
    System space;
    (int a, int a) pair;
    (int Item2, int b) shifted;
    Span<int>[] spans;
    void Take(Values<object> values) { }
}

class Program { static void Main() { } }
