// Reads a web server's access log with a regular expression, splits it into visits, and prints a summary.
using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

const string TimeFormat = "dd/MMM/yyyy:HH:mm:ss";
var linePattern = new Regex("""^(?<ip>\S+) - (?<user>\S+) \[(?<time>[^\]]+)\] "(?<verb>[A-Z]+) (?<url>\S+) HTTP/1\.1" (?<status>\d{3}) (?<bytes>\d+) (?<ms>\d+)ms$""");
var requests = new List<Request>();
int malformed = 0;

using (var reader = new StringReader(SampleLog(25_000)))
{
    while (reader.ReadLine() is { } line)
    {
        var match = linePattern.Match(line);
        if (!match.Success)
        {
            malformed++;
            continue;
        }
        requests.Add(new Request(
            match.Groups["ip"].Value,
            DateTime.ParseExact(match.Groups["time"].Value, TimeFormat, CultureInfo.InvariantCulture),
            match.Groups["verb"].Value,
            Route(match.Groups["url"].Value),
            int.Parse(match.Groups["status"].Value),
            long.Parse(match.Groups["bytes"].Value),
            int.Parse(match.Groups["ms"].Value)));
    }
}

Console.WriteLine($"{requests.Count} requests, {malformed} malformed lines, {requests.Sum(r => r.Bytes) / 1048576.0:F1} MiB");
Console.WriteLine($"{"route",-28}{"hits",7}{"p50",6}{"p95",6}{"errors",9}");
foreach (var route in requests.GroupBy(r => $"{r.Verb} {r.Route}").OrderByDescending(g => g.Count()).ThenBy(g => g.Key, StringComparer.Ordinal))
{
    var times = route.Select(r => r.Milliseconds).Order().ToList();
    double errorRate = route.Count(r => r.Status >= 500) / (double)times.Count;
    Console.WriteLine($"{route.Key,-28}{times.Count,7}{Percentile(times, 50),6}{Percentile(times, 95),6}{errorRate,9:P1}");
}

var visits = new List<TimeSpan>();
foreach (var client in requests.GroupBy(r => r.Address))
{
    DateTime start = client.First().Time, last = start;
    foreach (var request in client)
    {
        if (request.Time - last > TimeSpan.FromMinutes(30))
        {
            visits.Add(last - start);
            start = request.Time;
        }
        last = request.Time;
    }
    visits.Add(last - start);
}
Console.WriteLine($"{visits.Count} visits of {visits.Average(v => v.TotalMinutes):F1} minutes on average; the longest took {visits.Max()}");

var busiest = requests.CountBy(r => r.Time.Hour).MaxBy(hour => hour.Value);
Console.WriteLine($"The busiest hour begins at {busiest.Key:00}:00, with {busiest.Value} requests");

static int Percentile(List<int> sorted, int percent) => sorted[(sorted.Count - 1) * percent / 100];

static string Route(string url)
{
    var segments = url.Split('?')[0].Split('/');
    return string.Join('/', segments.Select(s => s.Length > 0 && s.All(char.IsDigit) ? "{id}" : s));
}

static string SampleLog(int lines)
{
    var random = new Random(11);
    var time = new DateTime(2025, 3, 14);
    var log = new StringBuilder();
    for (int i = 0; i < lines; i++)
    {
        time = time.AddSeconds(random.Next(8));
        string request = random.Next(10) switch
        {
            < 3 => $"GET /products/{random.Next(900)}",
            < 5 => $"GET /search?q=item{random.Next(50)}&page={random.Next(1, 4)}",
            5 => $"POST /cart/{random.Next(300)}/items",
            6 => $"GET /users/{random.Next(300)}/orders",
            7 => "POST /login",
            _ => "GET /",
        };
        int status = random.Next(100) switch { < 90 => 200, < 94 => 304, < 98 => 404, _ => 503 };
        log.Append($"10.0.{random.Next(4)}.{random.Next(200)} - - [{time.ToString(TimeFormat, CultureInfo.InvariantCulture)}] ");
        if (random.Next(400) > 0)
            log.Append($"\"{request} HTTP/1.1\" {status} {random.Next(200, 40_000)} {random.Next(3, 30) * random.Next(1, 12)}ms");
        log.AppendLine();
    }
    return log.ToString();
}

record Request(string Address, DateTime Time, string Verb, string Route, int Status, long Bytes, int Milliseconds);
