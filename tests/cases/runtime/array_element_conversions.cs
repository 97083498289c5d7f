// Every pair of element types, through Copy, ConstrainedCopy and SetValue.
Array[] samples =
[
    new[] { true }, new[] { 'A' }, new sbyte[] { 65 }, new byte[] { 65 }, new short[] { 65 }, new ushort[] { 65 },
    new[] { 65 }, new[] { 65u }, new[] { 65L }, new[] { 65ul }, new nint[] { 65 }, new nuint[] { 65 }, new[] { 65f },
    new[] { 65d }, new[] { 65m }, new[] { DayOfWeek.Monday }, new[] { Small.One }, new int?[] { 65 }, new int?[] { null },
    new object[] { 65 }, new object[] { (byte)65 }, new object[] { null }, new object[] { "s" }, new[] { "s" },
    new ValueType[] { 65 }, new Enum[] { Small.One }, new IComparable[] { 65 }, new IDisposable[] { null },
    new Exception[] { null }, new[] { new Pair() },
];
Table("Copy", (from, to) => Array.Copy(from, to, 1));
Table("Copy of nothing", (from, to) => Array.Copy(from, to, 0));
Table("ConstrainedCopy", (from, to) => Array.ConstrainedCopy(from, 0, to, 0, 1));
Table("SetValue", (from, to) => to.SetValue(from.GetValue(0), 0));

void Table(string title, Action<Array, Array> transfer)
{
    Console.WriteLine(title);
    foreach (Array from in samples)
        Console.WriteLine($"{from.GetType().Name,-14}" + string.Concat(samples.Select(model => Outcome(from, model, transfer))));
}

static char Outcome(Array from, Array model, Action<Array, Array> transfer)
{
    Array to = Array.CreateInstance(model.GetType().GetElementType(), 1);
    try
    {
        transfer(from, to);
        return to.GetValue(0)?.ToString().Replace("\0", "0")[0] ?? '_';
    }
    catch (Exception e)
    {
        return e switch { ArrayTypeMismatchException => '.', InvalidCastException => '!', ArgumentException => '?', _ => '#' };
    }
}

enum Small : byte { One = 1 }
struct Pair;
