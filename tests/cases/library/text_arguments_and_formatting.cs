// Strings and builders check their arguments, and formatting prefers TryFormat, as on .NET.
using System.Text;

Attempt(() => "a,b".Split(',', (StringSplitOptions)8));
Attempt(() => "\uD83D".Normalize());
Attempt(() => string.Equals("a", "a", (StringComparison)9));
Attempt(() => string.Compare("abc", 4, "abc", 0, 1, StringComparison.Ordinal));
Attempt(() => new StringBuilder(4, 8).Append("hello").Insert(1, "hello"));
Attempt(() => new StringBuilder(4, 8).EnsureCapacity(9));
Attempt(() => new StringBuilder("abc").Append("abc", 2, 2));
Attempt(() => new StringBuilder("a-b-c").Replace("-", "==", 0, 3).Insert(1, "xy", 2));
Attempt(() => Encoding.UTF8.GetString([1, 2], 1, 2));
Attempt(() => new EncoderReplacementFallback("\uD83D"));

var both = new Both();
Console.WriteLine($"{both} {both,9}");
Console.WriteLine("{0} {0,9} {0,-9}|", both);

// A prefix may end within a Korean syllable.
Console.WriteLine("한국".StartsWith("하"));

// Unlike the hash of a string, that of a Tuple is the same in every run.
Console.WriteLine(Tuple.Create(1, 2, 3, 4, 5).GetHashCode());

static void Attempt(Func<object> call)
{
    try
    {
        Console.WriteLine(call());
    }
    catch (ArgumentException error)
    {
        Console.WriteLine($"{error.GetType().Name} for {error.ParamName}");
    }
}

struct Both : ISpanFormattable
{
    public string ToString(string? format, IFormatProvider? provider) => "string";

    public bool TryFormat(Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider? provider)
    {
        written = "span".TryCopyTo(destination) ? 4 : 0;
        return written > 0;
    }
}
