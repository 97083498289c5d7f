// A default argument survives wherever its parameter is declared, and however it is written.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

var attributed = Defaults.Attributed;
Console.WriteLine(attributed());
var money = Defaults.Money;
Console.WriteLine(money());
var kinds = Kinds;
Console.WriteLine(kinds());
var lambda = (DayOfWeek day = DayOfWeek.Friday, int? count = 3, decimal price = 1.5m, params int[] rest) =>
    $"{day} {count} {price} {rest.Length}";
Console.WriteLine(lambda());
var extension = "text".Padded;
Console.WriteLine(extension());
var generic = Generic<int>;
Console.WriteLine(generic());
Console.WriteLine(Defaults.Bare());
Console.WriteLine(Defaults.Date().Ticks);
Console.WriteLine(Defaults.Boxed());
Console.WriteLine(Defaults.Widened());
Console.WriteLine(Defaults.Flag());
Console.WriteLine(Local());
Console.WriteLine(Halves.Get());
Console.WriteLine(new Halves()[1] + " " + new Halves()["a"]);
Console.WriteLine(new Halves(1).Made);
Step step = count => count;
Console.WriteLine(step());
Base derived = new Derived();
Console.WriteLine(derived.Level() + " " + ((Derived)derived).Level());
Console.WriteLine(new Point().X + " " + new Point(Y: 1).X);
Console.WriteLine(Text.Twice(3) + " " + 4.Twice() + " " + int.Seed());
int Nested()
{
    const int Limit = 9;
    var inner = Inner;
    return inner();
    int Inner(int limit = Limit) => limit;
}
Console.WriteLine(Nested());

static string Kinds(DayOfWeek day = DayOfWeek.Monday, long? count = 2, decimal price = 2.5m, nint size = 4,
    char letter = 'x', Guid id = default, in double scale = 1.5) => $"{day} {count} {price} {size} {letter} {id} {scale}";
static string Generic<T>(T value = default!, string name = "name") => $"{value} {name}";
static int Local([Optional, DefaultParameterValue(8)] int value) => value;

delegate int Step(int count = 6);

record struct Point(int X = 5, int Y = 6);

class Base { public virtual int Level(int level = 1) => level; }

class Derived : Base { public override int Level(int level = 2) => level; }

partial class Halves
{
    public int Made;
    public Halves() { }
    public partial Halves(int first, int second = 12);
    public partial Halves(int first, int second) => Made = second;
    public static partial int Get(int value = 10);
    public static partial int Get(int value) => value;
    public partial int this[int first, int second = 11] { get; }
    public partial int this[string first, int second = 14] { get; }
    public partial int this[string first, int second] => -second;
    public partial int this[int first, int second] => second;
}

static class Text
{
    public static string Padded(this string text, char fill = '*') => text + fill;

    extension(int number)
    {
        public int Twice(int factor = 2) => number * factor;
        public static int Seed(int seed = 13) => seed;
    }
}

static class Defaults
{
    public static int Attributed([Optional, DefaultParameterValue(4)] int value) => value;
    public static decimal Money([Optional, DecimalConstant(1, 0, 0u, 0u, 25u)] decimal value) => value;
    public static string Bare([Optional] object value, [Optional] int number) => $"{value} {number}";
    public static DateTime Date([Optional, DateTimeConstant(1234)] DateTime date) => date;
    public static object Boxed([Optional, DefaultParameterValue(DayOfWeek.Tuesday)] object value) => value;
    public static double Widened([Optional, DefaultParameterValue(3)] double value) => value;
    public static DayOfWeek? Flag([Optional, DefaultParameterValue(DayOfWeek.Saturday)] DayOfWeek? day) => day;
}
