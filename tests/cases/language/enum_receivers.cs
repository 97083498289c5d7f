// An enum is read before the arguments of HasFlag and after those of a virtual method, and hashes alike through a comparer.
var style = Style.Bold;
Console.WriteLine(style.HasFlag(Replace(Style.Bold)));
style = Style.Bold;
Console.WriteLine(style.CompareTo(Replace(Style.Bold)));
style = Style.Bold;
Console.WriteLine(style.Equals(Replace(Style.Bold)));
Console.WriteLine(Small.Negative.GetHashCode() == EqualityComparer<Small>.Default.GetHashCode(Small.Negative));

Style Replace(Style result)
{
    style = Style.Italic;
    return result;
}

[Flags]
enum Style { Bold = 1, Italic = 2 }

enum Small : sbyte { Negative = -3 }
