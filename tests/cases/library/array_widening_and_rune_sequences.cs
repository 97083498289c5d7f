// Array.Copy and SetValue between every two primitive types, and UTF-8 sequences of every shape through Rune.
using System.Text;

Array[] sources =
[
    new[] { 'a', '\uFFFF' }, new sbyte[] { -128, 5 }, new byte[] { 255, 5 }, new short[] { -32768, 5 }, new ushort[] { 65535, 5 },
    new[] { int.MinValue, 16777217 }, new[] { uint.MaxValue, 5u }, new[] { long.MinValue, (1L << 60) + (1L << 36) + 1 },
    new[] { ulong.MaxValue, (1ul << 63) + (1ul << 39) + 1 }, new[] { 0.1f, float.NaN }, new[] { 0.1, -0.0 }, new[] { true, false },
    new[] { DayOfWeek.Friday, (DayOfWeek)(-1) }, new object?[] { 1, null }, new object?[] { "a", null }, new int?[] { 1, null },
];
foreach (Array source in sources)
{
    var results = new List<string>();
    foreach (Array other in sources[..^2].Append(new string[0]).Append(new int?[0]))
    {
        Array target = Array.CreateInstance(other.GetType().GetElementType()!, 3);
        results.Add(Outcome(() => Array.Copy(source, 0, target, 1, 2), target));
        results.Add(Outcome(() => target.SetValue(source.GetValue(0), 0), target));
    }
    Console.WriteLine($"{source.GetType().Name}: {string.Join(" | ", results)}");
}

byte[] edges = [0, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1, 0xC2, 0xDF, 0xE0, 0xE1, 0xED, 0xEF, 0xF0, 0xF1, 0xF4, 0xF5];
var encoded = new byte[4];
uint digest = 0;
foreach (byte[] bytes in from a in edges from b in edges from c in edges[1..9] from d in edges[1..3] select new[] { a, b, c, d })
{
    for (int length = 0; length <= 4; length++)
    {
        var status = Rune.DecodeFromUtf8(bytes.AsSpan(0, length), out Rune rune, out int used);
        digest = digest * 31 + (uint)((int)status + 4 * used + 32 * rune.Value);
        status = Rune.DecodeLastFromUtf8(bytes.AsSpan(0, length), out rune, out used);
        digest = digest * 31 + (uint)((int)status + 4 * used + 32 * rune.Value);
        digest = digest * 31 + (uint)rune.EncodeToUtf8(encoded) + BitConverter.ToUInt32(encoded);
    }
}
Console.WriteLine(digest);

static string Outcome(Action action, Array target)
{
    try
    {
        action();
        return string.Join(',', target.Cast<object>().Select(item => item is char c ? (int)c : item));
    }
    catch (Exception error)
    {
        return error.GetType().Name[..5];
    }
}
