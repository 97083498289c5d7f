// Tuple `==` asks each result `operator false`, and `!=` asks `operator true`.
using static System.Console;

var pair = (new Level(1), new Level(2));
WriteLine(pair == (new Level(1), new Level(3)));
WriteLine(pair != (new Level(1), new Level(2)));
record struct Verdict(bool Holds)
{
    public static bool operator true (Verdict v)
    {
        Write("true? ");
        return v.Holds;
    }

    public static bool operator false (Verdict v)
    {
        Write("false? ");
        return !v.Holds;
    }
}

struct Level(int n)
{
    int N => n;

    public static Verdict operator ==(Level a, Level b) => new(a.N == b.N);
    public static Verdict operator !=(Level a, Level b) => new(a.N != b.N);
    public override bool Equals(object other) => false;
    public override int GetHashCode() => n;
}
