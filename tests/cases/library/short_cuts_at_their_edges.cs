// Short runs, small numbers and common letters take paths of their own, which end at these sizes and values.
using System.Globalization;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

var random = new Random(18);
var invariant = CultureInfo.InvariantCulture;
var german = new CultureInfo("de-DE");

Show("Fill", Enumerable.Range(0, 70).Select(length =>
    Filled((byte)7, length) + Filled('x', length) + Filled(-2, length) + Filled(0.5, length)));
Show("CompareOrdinal", Enumerable.Range(0, 40).SelectMany(length => Enumerable.Range(0, length + 1).Select(place =>
{
    string text = new('a', length);
    string other = (text[..place] + "b" + text[place..])[..length];
    return $"{string.CompareOrdinal(text, other)} {text.AsSpan().CompareTo(other + "c", StringComparison.Ordinal)} {text == other}";
})));
Show("Contains", Enumerable.Range(1, 70).Select(length =>
{
    string value = new string('k', length - 1) + "[";
    string text = "k{" + value.Replace('[', '{') + value.ToUpperInvariant() + "K";
    return $"{text.IndexOf(value, StringComparison.OrdinalIgnoreCase)} {text.LastIndexOf(value, StringComparison.OrdinalIgnoreCase)} "
        + $"{(text + value).IndexOf(value, StringComparison.Ordinal)} {text.IndexOfAny(['1', '2', '3', '['])} {text.IndexOfAny(['1', '2', '3', 'K', '5'])}";
}));
string?[] names = [null, "", "a", "ab", "ac", "abc", new string("ab")];
Console.WriteLine(string.Join(' ', names.Append("b").Select(name => Array.IndexOf(names, name))));
int[] sorted = [int.MinValue, -5, -5, -5, 0, 3, 3, 3, 3, int.MaxValue];
Console.WriteLine(string.Join(' ', sorted.Append(-6).Append(4).Select(key => Array.BinarySearch(sorted, 1, 9, key))));

long[] wholes = [0, -1, long.MinValue, long.MaxValue, .. Enumerable.Range(1, 18).SelectMany(Around)];
Show("TryFormat", wholes.Select(number =>
{
    int length = number.ToString().Length;
    var bytes = new byte[length];
    var chars = new char[length];
    return $"{number.TryFormat(bytes.AsSpan(1), out int none)} {none} {number.TryFormat(bytes, out _)} {Encoding.ASCII.GetString(bytes)} "
        + $"{number.TryFormat(chars.AsSpan(1), out _)} {number.TryFormat(chars, out _)} {new string(chars)} "
        + $"{number.ToString("N0", invariant)} {((double)number).ToString("N1", german)} {BigInteger.Parse(number + "0")}";
}));
Show("BigInteger", Enumerable.Range(18, 310).Select(digits =>
    $"{BigInteger.Pow(10, digits)} {1 - BigInteger.Pow(10, digits)} {BigInteger.Log10(BigInteger.Pow(7, digits - 8)):R}"));
Show("Parse", new[] { "1,5", "1.5", "-1.234,5", "1,2,3", ",5", "5,", "1,5e3", "x1", " 12 ", "12\r", "- 1", "E5" }.Select(text =>
    $"{double.TryParse(text, german, out double real)} {real.ToString(invariant)} {int.TryParse(text, out int whole)} {whole}"));
Show("ScaleB", new[] { 0, 1, -1.5, 5e-324, 2.2250738585072014E-308, 1e-310, double.MaxValue, double.NaN, double.NegativeInfinity }
    .SelectMany(real => new[] { -2000, -1075, -1023, -1022, 0, 1023, 1024, 2000 }.Select(power =>
        FormattableString.Invariant($"{Math.ScaleB(real, power)} {Math.ILogB(real)} {MathF.ILogB((float)real)} {Math.SinCos(real).Sin}"))));
Show("decimal", Enumerable.Range(0, 20_000).Select(_ =>
{
    decimal left = AnyDecimal();
    decimal right = AnyDecimal();
    return $"{Outcome(() => left + right)} {Outcome(() => left * right)} {Outcome(() => left / right)} {Outcome(() => left % right)} "
        + $"{left.CompareTo(right)} {Outcome(() => (decimal)(double)left)}";
}));
Show("from reals", Enumerable.Range(-32, 64).SelectMany(power => new[] { 0, 1, -1.5, 9.9999999999999995, 9.9999995, 7.9228162514264337, 1.234567890123456 }
    .Select(real => real * Math.Pow(10, power))
    .Select(real => $"{Outcome(() => (decimal)real)} {Outcome(() => (decimal)(float)real)}")));
Show("categories", Enumerable.Range(0, 0x1000).Select(code => $"{char.GetUnicodeCategory((char)(code % 0x800))}"));
Show("Normalize", Enumerable.Range(0xA0, 0x270).Select(code =>
    $"e{(char)code}a".Normalize(NormalizationForm.FormD) + $"e{(char)code}a".Normalize()));
foreach (string name in new[] { "en-US", "sv-SE", "es-ES", "ru-RU", "tr-TR" })
{
    CompareInfo order = new CultureInfo(name).CompareInfo;
    Show(name, Enumerable.Range(0, 3000).Select(_ =>
    {
        string left = AnyWord(5);
        string right = AnyWord(3);
        return $"{order.Compare(left, right)} {order.Compare(left, right, CompareOptions.IgnoreCase)} {order.Compare(left, left + right)}";
    }));
}
string[] ends = ["a", "A", "ab", "ab\0", "a\0b", "b", "ab\u0301", "\u0301b", "é", new('a', 16), new('a', 17)];
Show("StartsWith", ends.SelectMany(text => ends.Select(value =>
    $"{text.StartsWith(value, StringComparison.InvariantCulture)} {text.EndsWith(value, StringComparison.InvariantCulture)} "
    + $"{text.StartsWith(value, StringComparison.InvariantCultureIgnoreCase)}")));
string lines = string.Concat(Enumerable.Repeat("the first of the lines\n\nthe\nand the third\n", 40)) + "the end";
foreach (RegexOptions engine in new[] { RegexOptions.None, RegexOptions.Compiled, RegexOptions.NonBacktracking })
{
    Show("lines", new[] { "^the .*$", "^the", "^(and|the) t", @"^\w+ end", "^$" }.SelectMany(pattern => Enumerable.Range(0, 300).Select(start =>
        string.Join(' ', new Regex(pattern, engine | RegexOptions.Multiline).Matches(lines, start % 30).Select(match => match.Index)))));
}
Show("dates", Enumerable.Range(0, 1500).Select(day =>
{
    DateTime date = new DateTime(1999, 1, 1, 13, 4, 5).AddDays(day);
    return $"{date:r} {date:u} {date.AddMonths(13):s} {date.AddYears(-3):o} {DateTime.ParseExact(date.ToString("r"), "r", invariant).Ticks}";
}));

static IEnumerable<long> Around(int power) => [(long)BigInteger.Pow(10, power) - 1, (long)BigInteger.Pow(10, power)];

static string Filled<T>(T value, int length)
{
    var items = new T[length + 2];
    items.AsSpan(1, length).Fill(value);
    return string.Concat(items.Select(item => item!.Equals(value) ? '1' : '0'));
}

string AnyWord(int most) => new(random.GetItems("aAeéÉsßæåäöñnıIийЙеёя -".AsSpan(), random.Next(most)));

decimal AnyDecimal()
{
    UInt128 bits = new UInt128((ulong)random.NextInt64() >> 31, (ulong)random.NextInt64() * 3) >> random.Next(97);
    if (random.Next(3) == 0)
        bits = (UInt128)BigInteger.Pow(10, random.Next(27)) * (uint)random.Next(80);
    byte scale = (byte)random.Next(random.Next(2) == 0 ? 4 : 29);
    return new decimal((int)(uint)bits, (int)(uint)(bits >> 32), (int)(uint)(bits >> 64), random.Next(4) == 0, scale);
}

static string Outcome(Func<decimal> operation)
{
    try
    {
        return operation().ToString(CultureInfo.InvariantCulture);
    }
    catch (ArithmeticException failure)
    {
        return failure.GetType().Name;
    }
}

static void Show(string name, IEnumerable<string> results)
{
    ulong hash = 0;
    foreach (char unit in string.Join('\n', results))
        hash = (hash ^ unit) * 1099511628211;
    Console.WriteLine($"{name}: {hash:X16}");
}
