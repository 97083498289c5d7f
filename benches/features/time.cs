// Dates, times, time zones, and the other small values that are parsed and printed.
using System.Globalization;
using static Bench;

var invariant = CultureInfo.InvariantCulture;
var french = new CultureInfo("fr-FR");
var zone = TimeZoneInfo.FindSystemTimeZoneById("Europe/London");
DateTime[] dates = Sample.Of(100, random => new DateTime(2000, 1, 1).AddSeconds(random.Next(900_000_000)));
DateTimeOffset[] moments = [.. dates.Select(date => new DateTimeOffset(date, TimeSpan.FromHours(2)))];
TimeSpan[] spans = Sample.Of(100, random => TimeSpan.FromSeconds(random.Next(200_000)));
Guid[] guids = Sample.Of(100, _ => new Guid(Sample.Bytes(16)));
string[] stamps = Texts(dates, "yyyy-MM-dd HH:mm:ss");
string[] roundTrips = Texts(dates, "o");
string[] days = Texts(dates, "dd/MM/yyyy");
string[] isoDays = Texts(dates, "yyyy-MM-dd");
string[] longDays = Texts(dates, "MMMM d, yyyy");
string[] usual = Texts(dates, "G");
string[] offsets = Texts(moments, "yyyy-MM-ddTHH:mm:sszzz");
string[] spanTexts = Texts(spans, "c");
string[] guidTexts = Texts(guids, "D");
string[] versions = Sample.Of(100, random => $"{random.Next(12)}.{random.Next(40)}.{random.Next(3000)}");
string[] addresses = [.. Sample.Keys(50).Select(key => $"https://docs.example/pages/{key}?lang=en#top")];
string[] phrases = Sample.Lines(50);

Each(dates, "DateTime.ToString", date => date.ToString().Length);
Each(dates, "DateTime with a custom format", date => date.ToString("yyyy-MM-dd HH:mm:ss", invariant).Length);
Each(dates, "DateTime with o", date => date.ToString("o").Length);
Each(dates, "DateTime with s", date => date.ToString("s").Length);
Each(dates, "DateTime with r", date => date.ToString("r").Length);
Each(dates, "DateTime with D, French", date => date.ToString("D", french).Length);
Each(dates, "DateTime in an interpolation", date => $"on {date:dd MMM yyyy} at {date:HH:mm}".Length);
Each(dates, "DateTime with a new culture", date => date.ToString("d", new CultureInfo("en-GB")).Length);
Each(moments, "DateTimeOffset.ToString", moment => moment.ToString().Length);
Each(dates, "DateOnly.ToString", date => DateOnly.FromDateTime(date).ToString("yyyy-MM-dd").Length);
Each(stamps, "DateTime.Parse, a timestamp", text => DateTime.Parse(text, invariant).Second);
Each(usual, "DateTime.Parse, the culture's format", text => DateTime.Parse(text).Second);
Each(longDays, "DateTime.Parse, a month's name", text => DateTime.Parse(text).Day);
Each(roundTrips, "DateTime.Parse, round trip", text => DateTime.Parse(text, invariant, DateTimeStyles.RoundtripKind).Day);
Each(days, "DateTime.ParseExact", text => DateTime.ParseExact(text, "dd/MM/yyyy", invariant).Day);
Each(roundTrips, "DateTime.ParseExact with o", text => DateTime.ParseExact(text, "o", invariant).Day);
Each(offsets, "DateTimeOffset.Parse", text => DateTimeOffset.Parse(text, invariant).Hour);
Each(isoDays, "DateOnly.Parse", text => DateOnly.Parse(text, invariant).Day);
Each(dates, "DateTime's parts", date => date.Year + date.Month + date.Day + (int)date.DayOfWeek + date.Hour);
Each(dates, "DateTime arithmetic", date => (date.AddMonths(7).AddDays(3.5) - date.Date).Days);
Each(dates, "new DateTime", date => new DateTime(2020, 1 + date.Second % 12, 1 + date.Minute % 28, 5, 6, 7).Ticks);
Each(dates, "ISOWeek", date => ISOWeek.GetWeekOfYear(date));
Each(dates, "Calendar.GetWeekOfYear", date =>
    invariant.Calendar.GetWeekOfYear(date, CalendarWeekRule.FirstFourDayWeek, DayOfWeek.Monday));
Each(dates, "TimeZoneInfo.ConvertTimeFromUtc", date => TimeZoneInfo.ConvertTimeFromUtc(date, zone).Hour);
Each(dates, "DateTime.UtcNow", date => Flag(DateTime.UtcNow != date));
Each(dates, "DateTime.Now", date => Flag(DateTime.Now != date));
Each(spans, "TimeSpan.ToString", span => span.ToString().Length);
Each(spans, "TimeSpan with a custom format", span => span.ToString(@"hh\:mm\:ss").Length);
Each(spanTexts, "TimeSpan.Parse", text => TimeSpan.Parse(text, invariant).Seconds);
Each(spans, "TimeSpan arithmetic", span => (long)(span * 1.5 + TimeSpan.FromMinutes(2.5)).TotalSeconds);

Each(guids, "Guid.ToString", guid => guid.ToString()[5]);
Each(guidTexts, "Guid.Parse", text => Flag(Guid.Parse(text) != Guid.Empty));
Each(guids, "Guid.NewGuid", guid => Flag(Guid.NewGuid() != guid));
Each(guids, "Guid comparisons", guid => Flag(guid == guids[3]) + guid.CompareTo(guids[4]));
Each(versions, "Version.Parse and ToString", text => Version.Parse(text).ToString().Length);
Each(addresses, "new Uri and its parts", text =>
{
    var uri = new Uri(text);
    return uri.Host.Length + uri.AbsolutePath.Length + uri.Query.Length;
});
Each(phrases, "Uri.EscapeDataString and back", text => Uri.UnescapeDataString(Uri.EscapeDataString(text)).Length);

Run(args);

string[] Texts<T>(T[] values, string format) where T : IFormattable => [.. values.Select(value => value.ToString(format, invariant))];
