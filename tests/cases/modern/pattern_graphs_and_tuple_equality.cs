object[] things = [null, 1, 7, -3, 2.5, double.NaN, "", "hi", 'x', 3m, Shade.Dark, (1, 2), new int[] { 1, 2, 3 }, new Point(0, 4), new Point(2, 2), new List<int>()];
foreach (var thing in things)
    Console.WriteLine(Describe(thing));

int? maybe = 5;
Console.WriteLine($"{maybe is > 3 and < 10} {maybe is not null} {maybe is int} {maybe is null or 0} {maybe is { } and var whole && whole == 5}");
if (things[7] is not string word) return;
Console.WriteLine(word + Kind(3) + Kind("s") + Kind<int?>(null) + Kind(2.0));

var counted = new Counted();
Console.WriteLine(counted switch { { Value: 1 } => "one", { Value: 2 } when Say("guard") => "two", { Value: > 1 and < 5 } => "few", _ => "many" });
Console.WriteLine(counted.Reads);

foreach (byte b in new byte[] { 0, 100, 255 })
    Console.Write(b switch { < 100 => 'a', 100 => 'b', > 100 => 'c' });
foreach (var pair in new[] { (true, true), (true, false), (false, true) })
    Console.Write(pair switch { (true, true) => 3, (true, _) => 2, (false, var other) => other ? 1 : 0 });
Console.WriteLine("abc".AsSpan() switch { "ab" => 1, "abc" => 2, _ => 3 });

foreach (int n in new[] { 1, 2, 3, 4 })
    switch (n)
    {
        case int even when even % 2 == 0 && even > 2:
            int shared = even;
            Console.Write(shared);
            goto case 1;
        case 1:
            shared = 9;
            Console.Write(shared);
            break;
        default:
            Console.Write("d");
            continue;
        case 2:
            goto default;
    }
Console.WriteLine();

(int, string)? optional = (1, "a");
Console.WriteLine($"{(1, null) == (1L, (string)null)} {optional == (1, "a")} {optional != null} {(Say("l"), (2, 3)) != (Say("r"), (2, 3.0))}");

static bool Say(string text) { Console.Write(text + " "); return false; }

static string Kind<T>(T value) => value switch { null => " null", 3 => " three", string s => " " + s, T => " other" };

static string Describe(object thing) => thing switch
{
    null => "null",
    1 or 2 => "small",
    int and > 5 and var large => "large " + (large + 1),
    int n when n < 0 => "negative",
    double.NaN => "nan",
    > 2.0 => "double",
    "" => "empty",
    string { Length: 2 } and [var first, .. var rest] => first + "/" + rest,
    >= 'a' and <= 'z' or >= 'A' and <= 'Z' => "letter",
    3m => "decimal",
    Shade.Dark => "dark",
    int[] and [1, .., var last] => "array to " + last,
    Point(0, var y) => "on axis " + y,
    Point { X: var x, Y: var y } when x == y => "diagonal",
    (1, 2) => "tuple",
    IEnumerable<int> and not System.Collections.ICollection { Count: > 0 } => "nothing in it",
    _ => "other",
};

enum Shade { Light, Dark }
record Point(int X, int Y);
class Counted { public int Reads; public int Value { get { Reads++; return 2; } } }
