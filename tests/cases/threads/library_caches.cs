// Each job gives on several threads at once, from a cold start, what it gives alone afterwards.
using System.Globalization;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

const int Threads = 4, Rounds = 400;
var words = new Regex(@"(?<word>[a-z]+)(\d+)");
var linear = new Regex("(a|ab)*c", RegexOptions.NonBacktracking);
string[] cultures = ["de-DE", "fr-FR", "en-GB", "sv-SE", "ja-JP"];
string[] zones = ["Europe/Paris", "Asia/Tokyo", "America/Lima"];
var query = Enumerable.Range(0, 40).Where(n => n % 3 > 0).Select(n => n * 2).OrderBy(n => -n).Skip(2);
var date = new DateTime(2024, 3, 1, 0, 0, 0, DateTimeKind.Utc);

(string Name, Func<int, string> Job)[] jobs =
[
    ("interpolation", n => $"{n,6}|{n * 0.5:F1}|{string.Join('-', n, n + 1)}|{string.Format("{0:X}", n)}"),
    ("big integers", n => (((BigInteger.One << 400) + n) * 1_000_003 / 7 - BigInteger.Pow(n, 9)).ToString()),
    ("struct equality", n => $"{(n % 2 == 0 ? new Narrow { A = n }.Equals(new Narrow { A = 2 }) : new Wide { C = n }.Equals(new Wide { C = 3 }))}"),
    ("regex", n => words.Replace($"ab{n} cd{n + 1}", n % 2 == 0 ? "$1" : "${word}") + linear.Match(new string('a', n % 9) + "bc").Length),
    ("regex cache", n => Regex.Match($"x{n}", $"x{n % 10}?(.*)").Groups[1].Value),
    ("cultures", n => Described(CultureInfo.GetCultureInfo(cultures[n % cultures.Length]), n)),
    ("time zones", n => TimeZoneInfo.ConvertTime(date.AddDays(n), TimeZoneInfo.FindSystemTimeZoneById(zones[n % 3])).ToString("s")),
    ("enums", n => $"{(FileShare)(n % 8)} {Enum.Parse<DayOfWeek>(((DayOfWeek)(n % 7)).ToString())}"),
    ("one query", n => string.Join(",", query) + query.Sum()),
    ("environment", Variable),
];
foreach (var (name, job) in jobs)
{
    var results = new string[Threads * Rounds];
    Together(Threads, id =>
    {
        for (int n = id; n < results.Length; n += Threads)
            results[n] = job(n);
    });
    Console.WriteLine($"{name}: {results.Where((result, n) => result != job(n)).Count()} differ");
}

var instances = new object[Threads][];
Together(Threads, id => instances[id] =
    [Array.Empty<Wide>(), Encoding.UTF32, StringComparer.InvariantCultureIgnoreCase, Random.Shared, TimeZoneInfo.Local, Console.Error]);
Console.WriteLine($"one instance of each: {instances.All(list => list.SequenceEqual(instances[0], ReferenceEqualityComparer.Instance))}");

string Described(CultureInfo culture, int n) =>
    string.Format(culture, "{0:N1} {1:D} {2}", n * 1000.5, date.AddDays(n), culture.DateTimeFormat.FirstDayOfWeek);

static string Variable(int n)
{
    Environment.SetEnvironmentVariable($"SHARED_{n}", $"{n}");
    return Environment.GetEnvironmentVariable($"SHARED_{n}");
}

static void Together(int count, Action<int> work)
{
    using var start = new Barrier(count);
    var threads = Enumerable.Range(0, count).Select(id => new Thread(() =>
    {
        start.SignalAndWait();
        work(id);
    })).ToList();
    threads.ForEach(thread => thread.Start());
    threads.ForEach(thread => thread.Join());
}

struct Narrow { public int A; }
struct Wide { public long A, B, C; }
