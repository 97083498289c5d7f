// Numbers and dates in other cultures, text elements, normalisation and time zones with one offset.
using System.Globalization;
using System.Text;

var moment = new DateTime(2024, 3, 5, 14, 7, 9);
foreach (string name in "de-DE fr-FR es-ES ru-RU ja-JP sv-SE en-IN pt-BR tr-TR nl".Split(' '))
{
    var culture = new CultureInfo(name);
    string grouped = (-1234567.891).ToString("N2", culture);
    Console.WriteLine(string.Format(culture, "{0} {1} {2:C} {3:P1} {4:#,0.0} {5}", culture.EnglishName, grouped, -1234.5m, 0.256, 1e7, -1.5));
    Console.WriteLine(string.Format(culture, "{0:d} | {0:D} | {0:MMMM} | {0:d MMM} | {0:HH:mm/}", moment));
    Console.WriteLine($"{double.Parse(grouped, culture)} {DateTime.Parse(moment.ToString(culture), culture):s}");
    Console.WriteLine($"{DateTime.ParseExact(moment.ToString("D", culture), "D", culture):s} {culture.Parent.Name} {culture.LCID}");
}
CultureInfo.CurrentCulture = new CultureInfo(1031);
Console.WriteLine($"{1.5} {2.5f} {3.5m} {decimal.Parse("1.000,25")} " + 4.5 + new StringBuilder().Append(5.5));
CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
Console.WriteLine((-1234567).ToString("N0", new NumberFormatInfo { NumberGroupSizes = [2, 1, 0], NumberNegativePattern = 0 }));
Console.WriteLine(DateTimeFormatInfo.InvariantInfo.GetMonthName(2) + " " + new CultureNotFoundException().Message);

CompareInfo order = CultureInfo.InvariantCulture.CompareInfo;
Console.WriteLine(order.Compare("résumé", "RESUME", CompareOptions.IgnoreNonSpace | CompareOptions.IgnoreCase));
Console.WriteLine($"{order.IndexOf("Hello", 'L', CompareOptions.IgnoreCase)} {order.IsSuffix("Hello", "lo")}");
var natural = StringComparer.Create(CultureInfo.InvariantCulture, CompareOptions.NumericOrdering);
Console.WriteLine(string.Join(' ', new[] { "a10", "a9", "b1", "a100" }.Order(natural)));

string marked = "é👍🏽🇫🇷\r\nx".Normalize(NormalizationForm.FormD);
Console.WriteLine($"{marked.Length} {marked.IsNormalized()} {new StringInfo(marked).LengthInTextElements} {"ﬁ".Normalize(NormalizationForm.FormKC)}");
for (TextElementEnumerator elements = StringInfo.GetTextElementEnumerator(marked); elements.MoveNext();)
    Console.Write($"{elements.ElementIndex}:{elements.GetTextElement().Length} ");
Console.WriteLine(CharUnicodeInfo.GetUnicodeCategory(marked, 1) == UnicodeCategory.NonSpacingMark);
StringRuneEnumerator runes = marked.EnumerateRunes();
Console.WriteLine(string.Join(' ', runes.Select((Rune rune) => Rune.IsSymbol(rune) ? "S" : rune.Utf8SequenceLength.ToString())));
foreach (Encoding encoding in new Encoding[] { new ASCIIEncoding(), new UTF8Encoding(), new UnicodeEncoding(), new UTF32Encoding() })
    Console.WriteLine(Convert.ToBase64String(encoding.GetBytes(new string('é', 20)), Base64FormattingOptions.InsertLineBreaks).Length);

TimeZoneInfo zone = TimeZoneInfo.CreateCustomTimeZone("East", TimeSpan.FromHours(5.5), "East", "East");
Console.WriteLine($"{TimeZoneInfo.ConvertTimeToUtc(moment, zone):o} {TimeZoneInfo.ConvertTime(DateTimeOffset.UnixEpoch, zone):o}");
Console.WriteLine(TimeProvider.System.GetUtcNow().UtcDateTime.Kind == DateTimeKind.Utc);
try { TimeZoneInfo.FindSystemTimeZoneById("Nowhere/Land"); } catch (TimeZoneNotFoundException e) { Console.WriteLine(e.Message); }
foreach (string text in new[] { "soon", "2023-02-29", "Monday, 5 March 2024", "2024-03-05 25:00" })
    try { DateTime.Parse(text); } catch (FormatException e) { Console.WriteLine(e.Message); }
