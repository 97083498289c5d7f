// Seeded mixtures of numbers, formats, texts, styles and symbols. Each line is a digest of a hundred results; give the
// program an argument to print them all.
using System.Globalization;
using System.Numerics;

var random = new Random(15);
NumberFormatInfo[] cultures =
[
    NumberFormatInfo.InvariantInfo,
    new()
    {
        NegativeSign = "\u2212", NumberDecimalSeparator = ",", NumberGroupSeparator = "\u00A0", CurrencySymbol = "kr",
        CurrencyNegativePattern = 8, PercentSymbol = "pc", PerMilleSymbol = "pm", NumberDecimalDigits = 3,
    },
    new()
    {
        NegativeSign = "m", PositiveSign = "p", NumberNegativePattern = 2, CurrencyDecimalSeparator = "_",
        CurrencyGroupSeparator = "'", NumberGroupSizes = [3, 2], CurrencyGroupSizes = [1, 2, 0], PercentGroupSizes = [],
    },
];

for (int round = 0; round < 12; round++)
{
    Digest("standard", () => Formatted(Pick("C", "D", "E", "F", "G", "g", "N", "P", "R", "x", "B") + Pick("", "0", "2", "7", "20")));
    Digest("custom", () => Formatted(Some(8, () => Pick("0", "0", "#", "#", ".", ",", ";", "%", "‰", "E+0", "e-00", "'x;'", "\\", "-"))));
    Digest("parsed", Parsed);
    Digest("decimal", Computed);
}

string Formatted(string format)
{
    IFormattable value = random.Next(8) switch
    {
        0 or 1 => Real(),
        2 => (float)Real(),
        3 => (Half)Real(),
        4 => Exact(),
        5 => Whole(),
        6 => new BigInteger(Whole()) << Pick(0, 32, 70),
        _ => (IFormattable)((Int128)Whole() << Pick(0, 64)),
    };
    var culture = Pick(cultures);
    return $"{value.ToString(null, cultures[0])} [{format}] {Try(() => value.ToString(format, culture))}";
}

string Parsed()
{
    var n = Pick(cultures);
    string Affix() => random.Next(2) == 0 ? "" : Some(2, () => Pick(" ", "-", n.NegativeSign, n.PositiveSign, "(", ")", n.CurrencySymbol));
    string digits = Some(4, () => Pick("0", "1", "5", "128", "2147483648", n.NumberDecimalSeparator, n.NumberGroupSeparator, n.CurrencyDecimalSeparator));
    string text = Affix() + digits + Pick("", "", "", "e2", "E" + n.NegativeSign + "1", "e") + Affix();
    var style = Pick(NumberStyles.Any, NumberStyles.Any, NumberStyles.Integer, NumberStyles.Float, (NumberStyles)random.Next(512));
    Func<object> parse = random.Next(7) switch
    {
        0 => () => int.Parse(text, style, n),
        1 => () => ulong.Parse(text, style, n),
        2 => () => double.Parse(text, style, n),
        3 => () => decimal.Parse(text, style, n),
        4 => () => BigInteger.Parse(text, style, n),
        5 => () => Int128.Parse(text, style, n),
        _ => () => Half.Parse(text, style, n),
    };
    return $"[{text}] {(int)style} {Try(parse)}";
}

string Computed()
{
    decimal a = Exact();
    decimal b = Exact();
    double x = Real();
    Func<decimal>[] results = [() => a + b, () => a * b, () => a / b, () => a % b, () => a * 1.0m - a, () => (decimal)x, () => (decimal)(float)x];
    return string.Join(" ", results.Select(result => Try(() => string.Join(",", decimal.GetBits(result())))));
}

long Whole() => random.NextInt64() >> random.Next(64) ^ -random.Next(2);

double Real() => random.Next(4) switch
{
    0 => (random.Next(2001) - 1000) / 8.0,
    1 => Pick(0.0, -0.0, 0.01, 0.0001, 9.995, 999.5, -0.0004, 1e15, 1e17, 1e-5, double.MaxValue),
    _ => double.Parse($"{Whole()}e{random.Next(-25, 5)}", cultures[0]),
};

decimal Exact() =>
    new(Pick(0, 100, random.Next()), Pick(0, 0, random.Next()), Pick(0, 0, 0, random.Next()), Pick(true, false), (byte)Pick(0, 2, random.Next(29)));

T Pick<T>(params T[] choices) => choices[random.Next(choices.Length)];

string Some(int most, Func<string> part) => string.Concat(Enumerable.Range(0, 1 + random.Next(most)).Select(_ => part()));

static string Try(Func<object> result)
{
    try { return Convert.ToString(result(), CultureInfo.InvariantCulture); }
    catch (Exception e) { return e.GetType().Name; }
}

void Digest(string name, Func<string> result)
{
    uint digest = 0;
    for (int i = 0; i < 100; i++)
    {
        string text = result();
        if (args.Length > 0) Console.WriteLine(text);
        foreach (char unit in text) digest = digest * 31 + unit;
    }
    Console.WriteLine($"{name} {digest:x8}");
}
