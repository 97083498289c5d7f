// Every kind of number through standard and custom formats.
using System.Globalization;
using System.Numerics;

IFormattable[] values =
{
    0, -1, 1234567, int.MinValue, (sbyte)-5, ulong.MaxValue, 0.0, -0.0, 0.5, 2.5, -0.004, 1234.5678, 1e15, 1e16, 1e17, 123456789012345680.0,
    1e21, 0.0001, 0.00001234, 99.995, double.Epsilon, double.NaN, 0.1f, 1e7f, 1e9f, 123456790f, -3.4e10f, 0m, 0.00m, 1.50m, -0.001m,
    2.5m, 0.00001m, 12345678.905m, BigInteger.Pow(-7, 31), Int128.MinValue,
};
string[] formats =
{
    "", "G3", "g17", "R", "F0", "F", "N1", "C", "P1", "E2", "e", "D5", "X", "x4", "Z", "0", "#", "#.##", "000.0#", "#,##0.00", "0,,.0M",
    "0.0%", "0.00E+00", "##0e0", "(##) ##-##", "0.0;(0.0)", "+0;-0;zero", "0;;nil", "'#'0\\.", ".00", "abc",
};
foreach (IFormattable value in values)
    Console.WriteLine(string.Join(" | ", formats.Select(format => Format(value, format, null))));

var european = new NumberFormatInfo { NumberDecimalSeparator = ",", NumberGroupSeparator = ".", CurrencySymbol = "E", CurrencyPositivePattern = 3 };
foreach (IFormatProvider provider in new IFormatProvider[] { european, new CultureInfo("en-US"), new CultureInfo("en-GB") })
{
    foreach (double value in new[] { 1234.5678, -0.5, double.NegativeInfinity })
        Console.WriteLine(string.Join(" | ", new[] { "G", "F", "N", "C", "#,0.0" }.Select(format => Format(value, format, provider))));
}
Console.WriteLine(0.256.ToString("P", new CultureInfo("en-US")) + " " + double.Parse("1.234,5", european));

static string Format(IFormattable value, string format, IFormatProvider provider)
{
    try
    {
        return value.ToString(format, provider);
    }
    catch (FormatException)
    {
        return "!";
    }
}
