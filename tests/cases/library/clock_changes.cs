// Local time keeps its moment through the hour that is shown twice, and zones know the hour that is skipped.
Environment.SetEnvironmentVariable("TZ", "America/New_York");
TimeZoneInfo.ClearCachedData();
Console.WriteLine($"{TimeZoneInfo.Local.Id}: {TimeZoneInfo.Local}");

for (var utc = new DateTime(2024, 11, 3, 4, 30, 0, DateTimeKind.Utc); utc.Hour < 8; utc = utc.AddHours(1))
{
    DateTime local = utc.ToLocalTime();
    Console.Write($"{local:o} {local.Kind} summer {local.IsDaylightSavingTime()}, back {local.AddMinutes(1).ToUniversalTime():t}");
    Console.WriteLine($", stored {DateTime.FromBinary(local.ToBinary()):zzz}, parsed {DateTime.Parse(utc.ToString("o")):zzz}");
}

(string Zone, string Clock)[] readings =
[
    ("America/New_York", "2024-03-10 02:30"), ("America/New_York", "2024-11-03 01:30"), ("Europe/Berlin", "2100-10-31 02:30"),
    ("Australia/Lord_Howe", "2024-04-07 01:45"), ("Europe/Moscow", "2014-10-26 01:30"), ("Tokyo Standard Time", "2024-01-01"),
    ("Pacific/Apia", "2011-04-02 03:30"),
];
foreach ((string id, string text) in readings)
{
    TimeZoneInfo zone = TimeZoneInfo.FindSystemTimeZoneById(id);
    DateTime clock = DateTime.Parse(text);
    Console.Write($"{zone.Id} {text}: {zone.GetUtcOffset(clock)}, invalid {zone.IsInvalidTime(clock)}, IANA {zone.HasIanaId}");
    Console.WriteLine(zone.IsAmbiguousTime(clock) ? $", either {string.Join(" or ", zone.GetAmbiguousTimeOffsets(clock))}" : "");
}

foreach (string id in new[] { "Mars/Olympus", "../zoneinfo/UTC", "/etc/localtime", "" })
    Console.WriteLine($"{id}: {TimeZoneInfo.TryFindSystemTimeZoneById(id, out _)}");

Environment.SetEnvironmentVariable("TZ", "Mars/Olympus");
TimeZoneInfo.ClearCachedData();
Console.WriteLine($"{TimeZoneInfo.Local.Id} {new DateTime(2024, 7, 1):zzz}");

System.Globalization.CultureInfo.CurrentUICulture = new System.Globalization.CultureInfo("de-AT");
Console.WriteLine($"{TimeZoneInfo.Local}, {TimeZoneInfo.FindSystemTimeZoneById("Etc/UTC")}");
