// Where the operands do not choose, the more specific operator wins, and then the one that takes them by value.
var vector = new Vector();
Console.WriteLine($"{vector + vector} {-vector} {new Box<int>() + 1} {new Box<string>() + ""}");

// An operator that changes its operand serves `x++` when the old value is not needed.
var counter = new Counter();
counter++;
for (int i = 0; i < 1; i++, counter++) { }
Action step = () => counter++;
step();
var old = counter++;
counter += 1L;

// A type's own operator comes before an extension's.
var plain = new Plain();
plain += 1;
plain -= 1;
int number = 1;
number += plain;
Console.WriteLine(number);
Vector? maybe = vector;
Console.WriteLine($"{(maybe * null) is null} {true + null} {null + vector} {(1 + null) is null}");

struct Vector
{
    public static string operator +(in Vector left, in Vector right) => "in";
    public static string operator +(Vector left, Vector right) => "value";
    public static string operator -(in Vector operand) => "in";
    public static string operator -(Vector operand) => "value";
}

class Box<T>
{
    public static string operator +(Box<T> box, T item) => "general";
    public static string operator +(Box<T> box, int item) => "specific";
}

class Counter
{
    public void operator ++() => Console.WriteLine("in place");
    public void operator +=(in long step) => Console.WriteLine("in");
    public void operator +=(long step) => Console.WriteLine("value");

    public static Counter operator ++(Counter counter)
    {
        Console.WriteLine("copy");
        return counter;
    }
}

class Plain
{
    public static Plain operator +(Plain plain, int step)
    {
        Console.WriteLine("own");
        return plain;
    }
}

static class Extensions
{
    extension(Plain plain)
    {
        public void operator +=(int step) => Console.WriteLine("extension +=");
        public void operator -=(int step) => Console.WriteLine("extension -=");
    }

    extension(ref int number)
    {
        public void operator +=(Plain plain) => number = 7;
    }

    extension(Vector)
    {
        public static int operator *(Vector vector, int scale) => scale;
    }
}
