// Numbers to text and back, and building text.
using System.Globalization;
using System.Text;
using static Bench;

var invariant = CultureInfo.InvariantCulture;
var german = new CultureInfo("de-DE");
int[] ints = Sample.Ints(200);
long[] longs = Sample.Longs(200);
double[] doubles = Sample.Doubles(200);
decimal[] prices = [.. ints.Select(cents => cents / 100m)];
string[] words = Sample.Words(200);
string[] intTexts = [.. ints.Select(number => number.ToString())];
string[] longTexts = [.. longs.Select(number => (-number).ToString())];
string[] hexTexts = [.. ints.Select(number => number.ToString("X"))];
string[] binaryTexts = [.. ints.Select(number => Convert.ToString(number, 2))];
string[] doubleTexts = [.. doubles.Select(number => number.ToString())];
string[] priceTexts = [.. prices.Select(price => price.ToString("F2"))];
string[] groupedTexts = [.. ints.Select(number => number.ToString("N0"))];
string[] germanTexts = [.. doubles.Select(number => number.ToString("N2", german))];
var builder = new StringBuilder();

Each(ints, "int.ToString", number => number.ToString().Length);
Each(longs, "long.ToString, negative", number => (-number).ToString().Length);
Each(ints, "int with D8", number => number.ToString("D8").Length);
Each(ints, "int with X8", number => number.ToString("X8").Length);
Each(ints, "int with N0", number => number.ToString("N0").Length);
Each(longs, "long with N0", number => number.ToString("N0", invariant).Length);
Each(ints, "int with a custom format", number => number.ToString("000-0000").Length);
Each(ints, "int in binary", number => Convert.ToString(number, 2).Length);
Each(ints, "int.TryFormat", number =>
{
    Span<char> buffer = stackalloc char[16];
    number.TryFormat(buffer, out int written);
    return written;
});
Each(ints, "int.TryFormat as UTF-8", number =>
{
    Span<byte> buffer = stackalloc byte[16];
    number.TryFormat(buffer, out int written);
    return written;
});
Each(doubles, "double.ToString", number => number.ToString().Length);
Each(doubles, "float.ToString", number => ((float)number).ToString().Length);
Each(doubles, "double with F2", number => number.ToString("F2").Length);
Each(doubles, "double with E3", number => number.ToString("E3").Length);
Each(doubles, "double with N2, German", number => number.ToString("N2", german).Length);
Each(doubles, "double with a custom format", number => number.ToString("#,##0.00").Length);
Each(doubles, "double with P1", number => number.ToString("P1", invariant).Length);
Each(doubles, "double with E4, tiny", number => (number * 1e-30).ToString("E4").Length);
Each(doubles, "Half.ToString", number => ((Half)number).ToString().Length);
Each(prices, "decimal.ToString", price => price.ToString().Length);
Each(prices, "decimal with C", price => price.ToString("C", german).Length);

Each(intTexts, "int.Parse", text => int.Parse(text));
Each(longTexts, "long.Parse, negative", text => long.Parse(text));
Each(words, "int.TryParse of words", word => Flag(int.TryParse(word, out _)));
Each(priceTexts, "int.TryParse of prices", text => Flag(int.TryParse(text, out _)));
Each(intTexts, "int.Parse of a span", text => int.Parse(text.AsSpan(0, 2), invariant));
Each(hexTexts, "int.Parse, hexadecimal", text => int.Parse(text, NumberStyles.HexNumber));
Each(groupedTexts, "int.Parse with thousands", text => int.Parse(text, NumberStyles.AllowThousands));
Each(binaryTexts, "Convert.ToInt32, binary", text => Convert.ToInt32(text, 2));
Each(doubleTexts, "double.Parse", text => (long)double.Parse(text));
Each(priceTexts, "double.Parse, short", text => (long)double.Parse(text, invariant));
Each(germanTexts, "double.Parse, German", text => (long)double.Parse(text, german));
Each(priceTexts, "decimal.Parse", text => (long)decimal.Parse(text));
Each(intTexts, "Convert.ChangeType", text => (int)Convert.ChangeType(text, typeof(int)));

Each(ints, "interpolation of ints", number => $"item {number} of {number + 1}".Length);
Each(words, "interpolation with alignment", word => $"|{word,-14}|{word.Length,4}|".Length);
Each(doubles, "interpolation with formats", number => $"{number:F3} ({(int)number:D4})".Length);
Each(ints, "string.Format", number => string.Format("{0} has {1,6} items at {2:F1}", "shelf", number, 2.5).Length);
Time("string.Join of ints", () => string.Join(' ', ints).Length);
Each(ints, "concatenation with a number", number => ("row " + number).Length);

Time("StringBuilder, characters", () =>
{
    builder.Clear();
    for (int i = 0; i < 2000; i++)
        builder.Append((char)('a' + i % 26));
    return builder.Length;
});
Time("StringBuilder, words", () =>
{
    var fresh = new StringBuilder();
    foreach (string word in words)
        fresh.Append(word).Append(' ');
    return fresh.ToString().Length;
});
Time("StringBuilder, numbers", () =>
{
    builder.Clear();
    foreach (int number in ints)
        builder.Append(number).AppendLine();
    return builder.Length;
});
Time("StringBuilder, interpolation", () =>
{
    builder.Clear();
    foreach (int number in ints)
        builder.Append($"{number,8}:{number & 255:X2};");
    return builder.Length;
});
Time("StringBuilder.AppendFormat", () =>
{
    builder.Clear();
    foreach (string word in words)
        builder.AppendFormat("{0}={1} ", word, word.Length);
    return builder.Length;
});
Time("StringBuilder, Insert, Remove and Replace", () =>
{
    builder.Clear().AppendJoin(' ', words);
    for (int i = 0; i < 50; i++)
        builder.Insert(7 * i, "[x]").Remove(11 * i, 2);
    return builder.Replace("the", "THE").Length;
});

Run(args);
