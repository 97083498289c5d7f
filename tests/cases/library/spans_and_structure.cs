// Span algorithms, structural comparison, normalisation and the rarer members.
using System.Runtime.CompilerServices;
using System.Collections;
using System.Globalization;
using System.Text;

Show(() => "a,b,,c".AsSpan().Count(",,"));
Show(() => "  x".AsSpan().IndexOfAnyExcept(" \t"));
Show(() => "ab1".AsSpan().IndexOfAnyInRange('0', '9'));
Show(() => "abcab".AsSpan().LastIndexOf("ab"));
Show(() => "ab".AsSpan().LastIndexOf(""));
Show(() => "abc".AsSpan().SequenceCompareTo("abd"));
Show(() => new[] { 1, 3, 5 }.AsSpan().BinarySearch(4));
Show(() => " a ".ToCharArray().AsSpan().Trim().ToString());
Show(() => Ranges("a, b,,c ", 3, StringSplitOptions.TrimEntries));
Show(() => Ranges("a,,b,c", 2, StringSplitOptions.RemoveEmptyEntries));
Show(() => Ranges("a,b", 9, StringSplitOptions.None));
Show(() => Lines("a\r\nb\n"));
Show(() => System.Buffers.ArrayPool<int>.Shared.Rent(17).Length);
Show(() => System.Buffers.Binary.BinaryPrimitives.ReadUInt16BigEndian(new byte[] { 1, 2 }));
Show(() => System.Runtime.InteropServices.MemoryMarshal.Cast<int, short>(new[] { 0x10002 }.AsSpan()).ToArray());
Show(() => StructuralComparisons.StructuralEqualityComparer.Equals(new[] { new[] { 1 } }, new[] { new[] { 1 } }));
Show(() => StructuralComparisons.StructuralComparer.Compare(new[] { 1, 2 }, new[] { 1, 3 }));
Show(() => ((IStructuralEquatable)Tuple.Create("a")).Equals(Tuple.Create("A"), StringComparer.OrdinalIgnoreCase));
Show(() => ((IComparable)Tuple.Create(1, "b")).CompareTo(Tuple.Create(1, "a")));
Show(() => ((IComparable)(1, 2)).CompareTo("x"));
Show(() => string.Join("-", "a", 1, 2.5, 'c'));
Show(() => "a b;c".Split(' ', ';'));
Show(() => Path.Combine("a", "b", "c", "d", "e"));
Show(() => TimeSpan.ParseExact("1:05.25", @"m\:ss\.ff", null));
Show(() => TimeSpan.TryParseExact("25:00", @"hh\:mm", null, out _));
Show(() => new DateTime(2020, 1, 1).ToFileTimeUtc());
Show(() => typeof(List<>).MakeGenericType(typeof(int)));
Show(() => typeof(List<>).ContainsGenericParameters);
Show(() => double.IsPow2(0.25));
Show(() => int.CopySign(3, -1));
Show(() => Twin.Second);
Show(() => new Priced());
Show(() => 0.1 + 0.2);
Show(() => 100.0);
Show(() => 1e-4);
Show(() => 123456789012345.6);
Show(() => (1.005).ToString("F2"));
Show(() => (0.5).ToString("F0"));
Show(() => (1e-30).ToString("F3"));
Show(() => double.Parse("-.5"));
Show(() => double.TryParse("1.2.3", out _));
Show(() => double.TryParse("-", out _));

static Range[] Ranges(string text, int room, StringSplitOptions options)
{
    var ranges = new Range[room];
    return ranges[..text.AsSpan().Split(ranges, ',', options)];
}

static string Lines(string text)
{
    string all = "";
    foreach (ReadOnlySpan<char> line in text.AsSpan().EnumerateLines())
        all += $"<{line}>";
    return all;
}

static void Show(Func<object> compute, [CallerArgumentExpression("compute")] string text = null)
{
    Console.Write(text[6..] + " => ");
    try
    {
        object value = compute();
        Console.WriteLine(value is Array array ? $"[{string.Join("|", array.Cast<object>())}]" : value ?? "null");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{e.GetType().Name}: {e.Message}");
    }
}

enum Twin { First = 1, Second = 1 }

class Priced : IFormattable
{
    public override string ToString() => "plain";

    public string ToString(string format, IFormatProvider provider) => "formatted";
}
