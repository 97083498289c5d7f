using System.Globalization;

double values = 0;
long digits = 0;
for (int code = 0; code < 0x30000; code++)
{
    string text = code is >= 0xD800 and < 0xE000 ? ((char)code).ToString() : char.ConvertFromUtf32(code);
    if (code % 7 == 0 || char.IsNumber(text, 0))
    {
        values += char.GetNumericValue(text, 0) % 1009 * (code % 13);
        digits += code * (CharUnicodeInfo.GetDigitValue(text, 0) + 11L * CharUnicodeInfo.GetDecimalDigitValue(text, 0));
    }
}
Console.WriteLine($"{values} {digits} {char.GetNumericValue('\u0BF0')} {char.GetNumericValue('⅓')} {CharUnicodeInfo.GetDigitValue('Ⅳ')}");

var signs = new NumberFormatInfo { PositiveSign = "pos ", NegativeSign = "neg " };
foreach (string text in new[] { "pos 5", "+5", "neg 5", "-5" })
    Console.WriteLine(int.TryParse(text, signs, out int number) ? number : "no");
Console.WriteLine($"{1e30.ToString(signs)} {12.5.ToString("0.0E+0", signs)} {12.5.ToString("E2", signs)} {signs.PositiveSign}");

string[] dates =
[
    "03/01/2009T10:00:00", "2009/03/01T10:00:00", "1 March 2009T10:00", "2009-03-01T10", "20090301", "2009", "3/2009", "13/1/2009",
    "March 2009", "2009 March 5", "5 March 09", "1.2.2009", "10:00 UTC", "3/1/2009 10:00:00,5", "2009-03-01 10:00:00 +0100", "March",
    "3/1/2009 10", "3//1/2009", "March 1st 2009", "45/3/1", "March 45", "1 March", "March 5", "2009-03-01T24:00:00", "3/1/2009 10:00 -",
    "3 1 2009", "3,1,2009", "2009-03-01Z", "2009-03-01+02:00", "2009-03-01-05:00", "3/1/12009", "3/1/009", "#3/1/2009#", "3-1-",
    "2009-Mar-01", "01-Mar-09", "10:5:3:2", "3/1/2009 10:00 GMT", "Sunday, 1 March 2009 10:00 PM"
];
CultureInfo[] cultures = [CultureInfo.InvariantCulture, new("en-US"), new("en-GB"), new("ja-JP")];
foreach (string text in dates)
    Console.WriteLine($"{text}: {string.Join(" | ", cultures.Select(culture => Read(text, culture)))}");

static string Read(string text, CultureInfo culture) =>
    DateTime.TryParse(text, culture, DateTimeStyles.AdjustToUniversal, out DateTime date)
        ? date.ToString(date.Year == DateTime.Today.Year ? "MM-dd" : "yyyy-MM-dd HH:mm:ss.FK")
        : "no";
