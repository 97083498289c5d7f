// What each NumberStyles allows, in which order, and with which of a culture's symbols.
using System.Globalization;
using System.Numerics;

var invariant = NumberFormatInfo.InvariantInfo;
var money = new NumberFormatInfo
{
    CurrencySymbol = "eur", CurrencyDecimalSeparator = "_", CurrencyGroupSeparator = "\u00A0", NegativeSign = "\u2212",
};
var spaced = new NumberFormatInfo { NumberNegativePattern = 2, PositiveSign = "p", NaNSymbol = "né" };

string[] amounts =
[
    "-eur 1 234_5", "eur-12", "eur - 12", "- 12", "(12 eur)", "(eur12 )", "12 eur \u2212", "12eur", "eur1.5", "1.5eur",
    "1,5", "eur1,5", "(12", "(-12)", "-12-", "eur12eur", "12\0\0", "1e2eur",
];
foreach (string text in amounts) Show(text, () => decimal.Parse(text, NumberStyles.Any, money));

foreach (string text in new[] { "- 5", "p5", "+5", "-0", "-0.0", "5.0", "5.5", "50e-1", "1e10" })
{
    Show(text, () => int.Parse(text, NumberStyles.Integer, spaced));
    Show(text, () => int.Parse(text, NumberStyles.Float, spaced));
    Show(text, () => uint.Parse(text, NumberStyles.Float, spaced));
}
foreach (string text in new[] { "NÉ", "-né", "pINFINITY", "+Infinity", " -infinity " })
    Show(text, () => double.Parse(text, spaced));

foreach (string text in new[] { "ff", " 80000000000000000000000000000000 ", "100000000000000000000000000000000", "" })
{
    Show(text, () => Int128.Parse(text, NumberStyles.HexNumber, invariant));
    Show(text, () => UInt128.Parse(text, NumberStyles.HexNumber, invariant));
    Show(text, () => BigInteger.Parse(text, NumberStyles.HexNumber, invariant));
}
Show("huge", () => BigInteger.Parse("1e99999999999", NumberStyles.Float, invariant));
Show("zero", () => BigInteger.Parse("0e99999999999", NumberStyles.Float, invariant));

// These lie just beside the tie between two halves, and a double would land on it.
foreach (string text in new[] { "2049", "2049.00000000000000000001", "2050.99999999999999999999", "65519.99999999999999999" })
    Show(text, () => (float)Half.Parse(text, invariant));

foreach (var style in new[] { NumberStyles.HexNumber, NumberStyles.HexNumber | NumberStyles.AllowLeadingSign, (NumberStyles)0x800 })
{
    Show("int", () => int.TryParse("12", style, invariant, out _));
    Show("double", () => double.TryParse("12", style, invariant, out _));
    Show("decimal", () => decimal.Parse("12", style, invariant));
    Show("big", () => BigInteger.Parse("12", style, invariant));
}

static void Show(string text, Func<object> parse)
{
    string result;
    try { result = Convert.ToString(parse(), CultureInfo.InvariantCulture); }
    catch (Exception e) { result = e.GetType().Name + " " + (e as ArgumentException)?.ParamName; }
    Console.WriteLine($"[{text.Replace('\0', '@')}] {result}");
}
