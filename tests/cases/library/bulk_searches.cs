// Searches, comparisons and edits of spans and strings, at lengths around each width of vector. Each line is a digest of
// one member's results.
using System.Buffers;
using System.Runtime.InteropServices;
using System.Text;

var random = new Random(18);
var digests = new SortedDictionary<string, uint>(StringComparer.Ordinal);
int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
int[] lengths = [0, 1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 129, 300, 513, 700, 1400];
string[] alphabets =
[
    "ab ", "abAB,; \r\n\t", "aAzZ@[`{\0\x7F\x80\xFE\xFF\u0100\u0161\uFF61\uFFFF", "éÉßσςΣяЯıİiIkK\u212A \u2028\u00A0",
    "a\uD801\uDC00\uDC28\uD83D",
];

for (int round = 0; round < rounds; round++)
{
    foreach (int length in lengths)
    {
        Spans<byte>(length, [7, 0, 1, 127, 128, 200, 254, 255]);
        Spans<sbyte>(length, [7, 0, -1, 127, -128]);
        Spans<char>(length, ['a', '\0', 'b', '\xFE', '\xFF', '\u0161', '\u8061', '\uFFFF']);
        Spans<short>(length, [7, 0, -1, 255, 263, short.MinValue]);
        Spans<int>(length, [7, 0, -1, 7 << 16, int.MinValue, int.MaxValue]);
        Spans<ulong>(length, [7, 0, 7ul << 32, 1ul << 63, ulong.MaxValue]);
        Spans<double>(length, [7, 0, -0.0, double.NaN, 1e300]);
        Sets<byte>(length, [.. Enumerable.Range(0, 256).Select(n => (byte)n)], values => SearchValues.Create(values));
        foreach (string alphabet in alphabets)
        {
            Sets<char>(length, [.. alphabet, .. "бвгдежзиклмнопрстуфх"], values => SearchValues.Create(values));
            Sets<char>(length, [.. alphabet], values => SearchValues.Create(values));
            Strings(length, [.. alphabet]);
        }
    }
}
foreach (var (name, digest) in digests)
    Console.WriteLine($"{name}: {digest:x8}");

int[] shifted = [1, 4, 3, 2];
Fails(() => shifted.AsSpan(0, 3).Replace(shifted.AsSpan(1), 1, 2));
Fails(() => Array.Fill<object>(new string[3], 1));
Fails(() => "text".AsSpan().IndexOfAny((SearchValues<char>)null!));
Fails(() => SearchValues.Create(["a", null!], StringComparison.Ordinal));
(int, string)[] pairs = [(1, "a"), (2, "b"), (3, "c"), (4, "d")];
Array.Reverse((Array)pairs, 1, 3);
Array.Sort((Array)shifted, 1, 3);
Console.WriteLine($"{string.Join(' ', pairs)} {string.Join(' ', shifted)} {Array.IndexOf((Array)shifted, 2L)}");
byte[] unaligned = [.. Enumerable.Range(0, 203).Select(n => (byte)n)];
Span<int> odd = MemoryMarshal.Cast<byte, int>(unaligned.AsSpan(1));
odd.Reverse();
Console.WriteLine($"{odd.IndexOf(odd[37])} {odd[0]:x}");

void Spans<T>(int length, T[] alphabet) where T : unmanaged, IEquatable<T>, IComparable<T>
{
    T[] array = Items(length + 5, alphabet);
    ReadOnlySpan<T> items = array.AsSpan(random.Next(5), length);
    T[] values = Picks(random.Next(7), alphabet);
    T[] three = Picks(3, alphabet);
    T[] part = PartOf(items, alphabet);
    T[] other = Changed(items, alphabet);
    Note("IndexOf", items.IndexOf(three[0]), items.LastIndexOf(three[0]), items.IndexOfAnyExcept(alphabet[0]));
    Note("Contains", items.Contains(three[0]) ? 1 : 0, values.AsSpan().Contains(three[1]) ? 1 : 0);
    Note("Trim", items.Trim(alphabet[0]).Length, items.TrimEnd(values).Length, items.TrimStart(values).Length);
    Note("untyped", Array.IndexOf((Array)array, three[0], 1), Array.LastIndexOf((Array)array, three[1], length));
    Note("IndexOfAny", items.IndexOfAny(values), items.IndexOfAny(three[0], three[1]), items.IndexOfAnyExcept(values));
    Note("LastIndexOfAny", items.LastIndexOfAny(values), items.LastIndexOfAny(three), items.LastIndexOfAnyExcept(values));
    Note("InRange", items.IndexOfAnyInRange(three[0], three[1]), items.LastIndexOfAnyExceptInRange(three[1], three[2]));
    Note("IndexOf a span", items.IndexOf(part), items.LastIndexOf(part), items.Count(part));
    Note("Count", items.Count(three[0]), items.CountAny(values));
    Note("comparing", items.CommonPrefixLength(other), items.SequenceCompareTo(other), items.SequenceEqual(other) ? 1 : 0);
    foreach (Range range in items.Split(three[0]))
        Note("Split", range.End.Value);
    foreach (Range range in items.Split(part.AsSpan()))
        Note("Split at a span", range.End.Value);
    foreach (Range range in items.SplitAny(values))
        Note("SplitAny", range.End.Value);

    Span<T> middle = array.AsSpan(2, length);
    middle.Reverse();
    NoteBytes("Reverse", array);
    Array.Reverse((Array)array, 1, length);
    NoteBytes("Reverse untyped", array);
    middle.Replace(three[0], three[1]);
    NoteBytes("Replace", array);
    T[] target = new T[length + 2];
    middle.Replace(target, alphabet[0], three[2]);
    NoteBytes("Replace into", target);
    middle.Fill(three[2]);
    NoteBytes("Fill", array);
}

void Sets<T>(int length, T[] alphabet, Func<T[], SearchValues<T>> create) where T : IEquatable<T>
{
    ReadOnlySpan<T> items = Items(length, alphabet);
    T[] values = random.Next(4) == 0 ? PartOf<T>(alphabet, alphabet) : Picks(random.Next(1 << random.Next(7)), alphabet);
    SearchValues<T> set = create(values);
    Note("SearchValues", items.IndexOfAny(set), items.LastIndexOfAny(set), items.CountAny(set));
    Note("SearchValues, except", items.IndexOfAnyExcept(set), items.LastIndexOfAnyExcept(set));
    Note("SearchValues.Contains", [.. alphabet.Select(value => set.Contains(value) ? 1 : 0)]);
    Note("many values", items.IndexOfAny(values), items.LastIndexOfAny(values), items.IndexOfAnyExcept(values));
}

void Strings(int length, char[] alphabet)
{
    string text = new(Items(length, alphabet));
    string other = new(Changed<char>(text, alphabet));
    string part = new(PartOf<char>(text, alphabet));
    string[] parts = [.. Enumerable.Range(0, random.Next(14)).Select(_ => new string(PartOf<char>(text, alphabet)))];
    char[] marks = Picks(random.Next(5), alphabet);
    bool isWellFormed = !alphabet.Any(char.IsSurrogate);
    NoteText("changing case", text.ToUpperInvariant(), text.ToLowerInvariant());
    Note("CompareOrdinal", string.CompareOrdinal(text, other), text == other ? 1 : 0);
    Note("Compare ignoring case", Math.Sign(string.Compare(text, other.ToUpperInvariant(), StringComparison.OrdinalIgnoreCase)));
    foreach (var comparison in new[] { StringComparison.Ordinal, StringComparison.OrdinalIgnoreCase })
    {
        if (comparison == StringComparison.OrdinalIgnoreCase && !isWellFormed)
            continue;
        string value = random.Next(2) == 0 ? part : part.ToUpperInvariant();
        Note($"IndexOf, {comparison}", text.IndexOf(value, comparison), text.LastIndexOf(value, comparison));
        Note($"ends, {comparison}", text.StartsWith(value, comparison) ? 1 : 0, text.EndsWith(value, comparison) ? 1 : 0);
        if (value != "")
            NoteText($"Replace, {comparison}", text.Replace(value, new string(marks), comparison));
        var set = SearchValues.Create([.. parts.Where(one => one.Length > random.Next(3))], comparison);
        Note($"strings, {comparison}", text.AsSpan().IndexOfAny(set), other.ToUpperInvariant().AsSpan().IndexOfAny(set));
        Note($"among strings, {comparison}", set.Contains(value) ? 1 : 0, parts.AsSpan().IndexOfAnyExcept(set));
    }
    if (alphabet.Length == 3)
        Note("by culture", text.IndexOf(part), text.LastIndexOf(part.ToUpper(), StringComparison.CurrentCultureIgnoreCase));
    NoteText("Replace a character", text.Replace(alphabet[1], alphabet[^1]));
    NoteText("ReplaceLineEndings", text.ReplaceLineEndings(), text.ReplaceLineEndings("\r\n"), text.ReplaceLineEndings(""));
    foreach (var line in text.AsSpan().EnumerateLines())
        Note("EnumerateLines", line.Length);
    for (var options = StringSplitOptions.None; (int)options < 4; options++)
    {
        int count = random.Next(2) == 0 ? int.MaxValue : random.Next(5);
        var ranges = new Range[random.Next(40)];
        foreach (Range range in ranges[..text.AsSpan().SplitAny(ranges, marks, options)])
            NoteText("Split into ranges", text[range]);
        NoteText("Split at characters", text.Split(marks, count, options));
        NoteText("Split at a string", text.Split(part, count, options));
        NoteText("Split at strings", text.Split(parts, count, options));
    }
    NoteText("joining", string.Join(part, parts), string.Concat(parts), string.Join('-', parts.ToList()));
    string[] filled = new string[length + 2];
    Array.Fill(filled, part, 1, length);
    Note("Fill with references", [.. filled.Select(one => one == null ? 0 : 1)]);
    NoteText("padding", part.PadLeft(length, '.'), part.PadRight(length), new string('x', length));
    NoteText("trimming", text.Trim(), text.Trim(marks), text.TrimEnd(alphabet[0]), text.AsSpan().TrimStart(alphabet[0]).ToString());
    NoteText("StringBuilder", new StringBuilder(text).Append('-', length).Replace(part + "a", "bc", 0, length).ToString());
}

// The first of the alphabet is the commonest, so that some searches go far.
T[] Items<T>(int length, T[] alphabet)
{
    int rarity = 1 << random.Next(10);
    var items = new T[length];
    for (int i = 0; i < length; i++)
        items[i] = alphabet[random.Next(rarity) == 0 ? random.Next(alphabet.Length) : 0];
    return items;
}

T[] Picks<T>(int count, T[] alphabet) => [.. Enumerable.Range(0, count).Select(_ => alphabet[random.Next(alphabet.Length)])];

T[] PartOf<T>(ReadOnlySpan<T> items, T[] alphabet)
{
    int length = Math.Min(items.Length, random.Next(2 << random.Next(6)));
    return Changed(items.Slice(random.Next(items.Length - length + 1), length), alphabet);
}

T[] Changed<T>(ReadOnlySpan<T> items, T[] alphabet)
{
    T[] copy = items.ToArray();
    if (copy.Length > 0 && random.Next(2) == 0)
        copy[random.Next(copy.Length)] = alphabet[random.Next(alphabet.Length)];
    return random.Next(5) == 0 ? [.. copy, alphabet[1]] : copy;
}

void Note(string name, params ReadOnlySpan<int> results)
{
    uint digest = digests.GetValueOrDefault(name, 1u);
    foreach (int result in results)
        digest = digest * 16777619 + (uint)result;
    digests[name] = digest;
}

void NoteBytes<T>(string name, T[] items) where T : unmanaged =>
    Note(name, [.. MemoryMarshal.AsBytes(items.AsSpan()).ToArray().Select(item => (int)item)]);

void NoteText(string name, params string[] texts)
{
    foreach (string text in texts)
        Note(name, [text.Length, .. text.Select(c => (int)c)]);
}

static void Fails(Action action)
{
    try
    {
        action();
        Console.WriteLine("no exception");
    }
    catch (Exception error)
    {
        Console.WriteLine($"{error.GetType().Name}: {error.Message}");
    }
}
