// User-defined operators and conversions, lifted and in casts.
using static System.Console;

Vote? yes = new Vote(true), no = new Vote(false), none = null;
Vote? Noted(Vote? v)
{
    Write("[right]");
    return v;
}

WriteLine(yes && Noted(no));
WriteLine(no && Noted(yes));
WriteLine(yes || Noted(none));
WriteLine(none || Noted(yes));
Code? code = new Code(2), missing = null;
foreach (var c in new[]
{
    code,
    missing
}

)
    switch (c)
    {
        case 2:
            WriteLine("two");
            break;
        case null:
            WriteLine("null");
            break;
    }

var job = (Job)(() => "lambda");
WriteLine(job.Run() + ((Job)Name).Run());
static string Name() => "group";
Counter n = 4;
n++;
WriteLine(n.Value);
WriteLine(job == (Job)Name);
Cell<int> cell = new Wide<int>();
WriteLine((Wide<int>)cell is null);
record struct Vote(bool Yes)
{
    public static Vote operator &(Vote a, Vote b) => new(a.Yes & b.Yes);
    public static Vote operator |(Vote a, Vote b) => new(a.Yes | b.Yes);
    public static bool operator true (Vote? v) => v is { Yes: true };
    public static bool operator false (Vote? v) => v is { Yes: false };
}

record struct Code(int N)
{
    public static implicit operator int (Code c) => c.N;
}

struct Job
{
    public Func<string> Run;
    public static explicit operator Job(Func<string> f) => new()
    {
        Run = f
    };
    public static implicit operator Func<string>(Job j) => j.Run;
}

class Counter
{
    public int? Value;
    public static implicit operator int? (Counter c) => c.Value;
    public static implicit operator Counter(int? n) => new()
    {
        Value = n
    };
}

class Cell<T>
{
}

class Wide<T> : Cell<T>
{
    public static implicit operator Wide<T>(Cell<int> c) => null;
}
