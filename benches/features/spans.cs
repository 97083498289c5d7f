// Spans and arrays: bulk searching, comparing, copying and sorting.
using System.Buffers;
using System.Runtime.InteropServices;
using System.Text;
using static Bench;

string text = Sample.Text(300);
string[] lines = Sample.Lines(100);
byte[] bytes = Encoding.ASCII.GetBytes(text);
byte[] twin = [.. bytes];
byte[][] packets = [.. lines.Select(Encoding.ASCII.GetBytes)];
int[] numbers = Sample.Ints(4000);
int[] sorted = [.. numbers.Order()];
int[] scratch = new int[numbers.Length];
int[][] rows = Sample.Of(100, _ => Sample.Ints(16));
int[] zeroes = new int[4000];
double[] reals = Sample.Doubles(2000);
string[] keys = Sample.Keys(500);
string[] keysCopy = new string[keys.Length];
var markup = SearchValues.Create("<>&\"'");
var plain = SearchValues.Create("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ \n");
var controls = SearchValues.Create("\0\t\r\x1b"u8);
var names = SearchValues.Create(["Paris", "Berlin", "Madrid", "Lisbon"], StringComparison.Ordinal);
var manyKeys = SearchValues.Create([.. keys.Select(key => key[1..] + "x")], StringComparison.OrdinalIgnoreCase);
var accents = SearchValues.Create("ÀÁÂÃÄÅĀĂĄĆĈĊČĎĐĒĔĖĘĚĜĞ");

Time("IndexOf a byte", () => bytes.AsSpan().IndexOf((byte)'#'));
Time("LastIndexOf a byte", () => bytes.AsSpan().LastIndexOf((byte)'#'));
Time("IndexOf a byte pattern", () => bytes.AsSpan().IndexOf("mornings"u8));
Each(packets, "IndexOf a byte pattern, packet", packet => packet.AsSpan().IndexOf("morning"u8));
Time("IndexOfAny of three bytes", () => bytes.AsSpan().IndexOfAny((byte)'#', (byte)'@', (byte)'!'));
Each(lines, "IndexOfAny of two characters, line", line => line.AsSpan().IndexOfAny('L', 'R'));
Time("IndexOfAnyInRange", () => text.AsSpan().IndexOfAnyInRange('0', '9'));
Time("IndexOfAnyExcept", () => zeroes.AsSpan().IndexOfAnyExcept(0));
Time("SearchValues, text", () => text.AsSpan().IndexOfAny(markup));
Each(lines, "SearchValues, line", line => line.AsSpan().IndexOfAny(markup));
Time("SearchValues, ContainsAnyExcept", () => Flag(text.AsSpan().ContainsAnyExcept(plain)));
Time("SearchValues of bytes, from the end", () => bytes.AsSpan().LastIndexOfAny(controls));
Time("SearchValues of strings", () => text.AsSpan().IndexOfAny(names));
Time("SearchValues of 500 strings, ignoring case", () => text.AsSpan().IndexOfAny(manyKeys));
Time("SearchValues beyond ASCII", () => text.AsSpan().IndexOfAny(accents));
Time("Count a byte", () => bytes.AsSpan().Count((byte)'\n'));
Each(lines, "Count a character, line", line => line.AsSpan().Count(' '));
Time("Array.IndexOf an int", () => Array.IndexOf(numbers, -1));
Each(rows, "Array.IndexOf an int, 16 elements", row => Array.IndexOf(row, row[11]));
Time("Array.IndexOf a string", () => Array.IndexOf(keys, "absent12345"));
Time("Array.LastIndexOf an int", () => Array.LastIndexOf(numbers, -1));
Time("Array.IndexOf, untyped", () => Array.IndexOf((Array)numbers, -1));
Time("SequenceEqual", () => Flag(bytes.AsSpan().SequenceEqual(twin)));
Each(rows, "SequenceEqual, 16 elements", row => Flag(row.AsSpan().SequenceEqual(rows[7])));
Time("SequenceCompareTo", () => bytes.AsSpan().SequenceCompareTo(twin));
Time("CommonPrefixLength", () => bytes.AsSpan().CommonPrefixLength(twin));
Time("EnumerateLines", () =>
{
    long total = 0;
    foreach (var line in text.AsSpan().EnumerateLines())
        total += line.Length;
    return total;
});
Each(lines, "Split a span", line =>
{
    long total = 0;
    foreach (Range part in line.AsSpan().Split(' '))
        total += part.End.Value;
    return total;
});

Time("Array.Copy", () => Then(() => Array.Copy(numbers, scratch, numbers.Length), scratch));
Each(rows, "Array.Copy, 16 elements", row =>
{
    Array.Copy(row, 0, scratch, 5, row.Length);
    return scratch[9];
});
Time("Array.Copy of references", () =>
{
    Array.Copy(keys, keysCopy, keys.Length);
    return keysCopy[9].Length;
});
Each(rows, "CopyTo, 16 elements", row =>
{
    row.AsSpan().CopyTo(scratch);
    return scratch[9];
});
Each(rows, "Clone, 16 elements", row => ((int[])row.Clone())[3]);
Each(rows, "a range of an array", row => row[2..10][3]);
Each(keys[..100], "an array initialiser", key => new[] { 3, 1, 4, 1, 5, 9, 2, 6 }[key.Length % 8]);
Time("a range of an array of references", () => keys[1..9][3].Length);
Each(rows, "Array.Resize", row =>
{
    Array.Resize(ref row, 24);
    return row[3];
});
Time("Buffer.BlockCopy", () => Then(() => Buffer.BlockCopy(bytes, 0, scratch, 0, 12_000), scratch));
Time("Array.Fill", () => Then(() => Array.Fill(scratch, 7), scratch));
Each(rows, "Array.Fill, 16 elements", row =>
{
    Array.Fill(scratch, row[0], 0, row.Length);
    return scratch[9];
});
Time("Array.Clear", () => Then(() => Array.Clear(scratch), scratch));
Time("Reverse ints", () => Then(() => scratch.AsSpan().Reverse(), numbers));
Time("Reverse bytes", () =>
{
    twin.AsSpan().Reverse();
    twin.AsSpan().Reverse();
    return twin[5];
});
Time("Replace in a span", () => Then(() => numbers.AsSpan().Replace(-1, 0), numbers));

Time("Array.Sort ints", () => Then(() => Array.Sort(Refilled()), scratch));
Each(rows, "Array.Sort, 16 ints", row =>
{
    int[] copy = [.. row];
    Array.Sort(copy);
    return copy[3];
});
Time("Array.Sort doubles", () =>
{
    double[] copy = [.. reals];
    Array.Sort(copy);
    return (long)copy[9];
});
Time("Array.Sort with a comparison", () => Then(() => Array.Sort(Refilled(), (a, b) => b.CompareTo(a)), scratch));
Time("Array.Sort keys with items", () => Then(() => Array.Sort(Refilled(), new int[scratch.Length]), scratch));
Time("Array.Sort strings, ordinal", () =>
{
    keys.CopyTo(keysCopy, 0);
    Array.Sort(keysCopy, StringComparer.Ordinal);
    return keysCopy[9].Length;
});
Time("Array.Sort strings by culture", () =>
{
    keys.CopyTo(keysCopy, 0);
    Array.Sort(keysCopy);
    return keysCopy[9].Length;
});
Each(numbers[..200], "Array.BinarySearch", number => Array.BinarySearch(sorted, number) >= 0 ? 1 : 0);
string[] sortedKeys = [.. keys.Order(StringComparer.Ordinal)];
Each(keys[..200], "Array.BinarySearch of strings", key => Flag(Array.BinarySearch(sortedKeys, key, StringComparer.Ordinal) >= 0));
Time("Array.FindAll and ConvertAll", () => Array.ConvertAll(Array.FindAll(numbers, n => n % 3 == 0), n => (long)n)[5]);
Each(rows, "ArrayPool", row =>
{
    int[] rented = ArrayPool<int>.Shared.Rent(100);
    ArrayPool<int>.Shared.Return(rented);
    return row.Length;
});
Each(packets, "MemoryMarshal.Cast", packet => MemoryMarshal.Cast<byte, int>(packet)[2]);
Each(rows, "Memory slices", row => row.AsMemory(2).Slice(1, 8).Span[3]);
Each(rows, "stackalloc", row =>
{
    Span<int> counts = stackalloc int[32];
    foreach (int item in row)
        counts[item & 31]++;
    return counts[5];
});

Run(args);

int[] Refilled()
{
    numbers.CopyTo(scratch, 0);
    return scratch;
}

static long Then(Action action, int[] changed)
{
    action();
    return changed[9];
}
