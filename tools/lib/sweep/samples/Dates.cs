static partial class Samples
{
    static DateTime[] DateTimes() =>
    [
        new DateTime(2024, 3, 5, 14, 7, 9, 123), new DateTime(2024, 2, 29),
        new DateTime(1999, 12, 31, 23, 59, 59, DateTimeKind.Utc),
        new DateTime(2021, 1, 3, 0, 0, 0, DateTimeKind.Local), new DateTime(2024, 11, 3, 1, 30, 0),
        new DateTime(2024, 3, 10, 2, 30, 0), new DateTime(1600, 6, 15).AddTicks(1), DateTime.MinValue,
        DateTime.MaxValue,
    ];

    static DateTimeOffset[] DateTimeOffsets() =>
    [
        new DateTimeOffset(2024, 3, 5, 14, 7, 9, TimeSpan.FromHours(2)),
        new DateTimeOffset(2024, 3, 5, 12, 7, 9, TimeSpan.Zero),
        new DateTimeOffset(1969, 12, 31, 23, 59, 59, 999, TimeSpan.FromMinutes(-210)), DateTimeOffset.MinValue,
        DateTimeOffset.MaxValue,
    ];

    static DateOnly[] DateOnlys() =>
    [
        new DateOnly(2024, 3, 5), new DateOnly(2024, 2, 29), new DateOnly(1999, 12, 31), DateOnly.MinValue,
        DateOnly.MaxValue,
    ];

    static TimeOnly[] TimeOnlys() =>
        [new TimeOnly(14, 7, 9, 123), new TimeOnly(1, 30), new TimeOnly(12, 0), TimeOnly.MinValue, TimeOnly.MaxValue];

    static TimeSpan[] TimeSpans() =>
    [
        TimeSpan.FromHours(2), new TimeSpan(1, 2, 3, 4, 5), TimeSpan.Zero, TimeSpan.FromMinutes(-90), new TimeSpan(1),
        TimeSpan.FromHours(15), TimeSpan.MaxValue, TimeSpan.MinValue,
    ];

    [For(@":(year|isoYear)$")]
    static int[] Years() => [2024, 1999, 1, 1445, 5784, 30, 100, 9999, 0, -1, 10000, int.MaxValue];

    [For(@":month$")]
    static int[] Months() => [2, 1, 12, 6, 7, 13, 0, 14];

    [For(@":day$")]
    static int[] Days() => [5, 1, 28, 29, 30, 31, 0, 32];

    [For(@":(hour|minute|second|millisecond|microsecond)$")]
    static int[] TimeParts() => [1, 0, 23, 12, 7, 24, 59, 60, 999, 1000, -1];

    [For(@":era$")]
    static int[] Eras() => [0, 1, 5, 2, -1, 6];

    [For(@"^System\.(Date|TimeOnly)\w*\.\w*Parse\w*:(s|input)$")]
    static string[] DateTexts() =>
    [
        "2024-03-05", "03/05/2024 14:07:09", "2024-03-05T14:07:09.1230000Z", "2024-03-05 14:07 +02:00", "5 March 2024",
        "",
        "Tue, 05 Mar 2024 14:07:09 GMT", "14:07 2024-03-05", " 2024-03-05 ", "05.03.2024", "2023-02-29",
        "2024-03-05 24:00",
        "3/5/24 2:07 PM", "0001-01-01T00:00:00+01:00", "hello", "20240305",
    ];

    [For(@"^System\.TimeOnly\.\w*Parse\w*:s$")]
    static string[] TimeTexts() =>
        ["14:07", "14:07:09", "2:07 PM", "14:07:09.1230000", " 1:2 ", "", "24:00", "2024-03-05 14:07", "7"];

    [For(@"^System\.(Date|TimeOnly)\w*\.\w+:format$")]
    static string[] DateFormats() =>
    [
        "yyyy-MM-dd", "G", "o", "r", "HH:mm", "", "d", "D", "f", "m", "s", "t", "T", "u", "U", "y", "dddd MMM yy g",
        "h:m:s.FFF tt", "zzz K", "%d", "'a", "\\", "ffffffff", "Q",
    ];

    [For(@"^System\.(Date|Time)\w*\.\w+:formats$")]
    static string[][] DateFormatLists() =>
    [
        new string[] { "yyyy-MM-dd", "G", "HH:mm" }, new string[] { "o", "r" }, new string[] { "c", "g" },
        new string[0],
        new string[] { "", "G" }, new string[] { null },
    ];

    [For(@"^System\.TimeSpan\.\w*Parse\w*:(s|input)$")]
    static string[] SpanTexts() =>
    [
        "01:02:03", "1.02:03:04.005", "5", "-1:2", "1:2:3:4", "", " 1:2 ", "24:00", "24:00:00", "0:60",
        "1:2:3.12345678",
        "10675200", "1:2:3,5", "1:", "hello",
    ];

    [For(@"^System\.TimeSpan\.\w+:format$")]
    static string[] SpanFormats() => ["c", "g", "G", @"hh\:mm\:ss", "", "%d", @"d\.FFF", "hh:mm", "hhh", "'a", "x"];

    static TimeZoneInfo[] Zones() =>
    [
        TimeZoneInfo.FindSystemTimeZoneById("America/New_York"), TimeZoneInfo.Utc,
        TimeZoneInfo.FindSystemTimeZoneById("Australia/Lord_Howe"), TimeZoneInfo.Local,
    ];

    [For(@"^System\.TimeZoneInfo\.\w+:\w*[iI]d$")]
    static string[] ZoneNames() =>
        ["Europe/Paris", "UTC", "Asia/Kolkata", "utc", "Eastern Standard Time", "", "Europe", "No/Where"];

    static Calendar[] Calendars() =>
    [
        new GregorianCalendar(), new JulianCalendar(), new HebrewCalendar(), new JapaneseCalendar(),
        new PersianCalendar(),
        new HijriCalendar(), new UmAlQuraCalendar(), new ThaiBuddhistCalendar(),
    ];

    static Guid[] Guids() =>
    [
        new Guid("01234567-89ab-cdef-0123-456789abcdef"), new Guid("f1234567-89ab-4def-8123-456789abcdef"), Guid.Empty,
        new Guid("01234567-89ab-cdef-f123-456789abcdef"),
    ];

    [For(@"^System\.Guid\.\.?\w+:(g|s|input)$")]
    static string[] GuidTexts() =>
    [
        "01234567-89ab-cdef-0123-456789abcdef", "0123456789ABCDEF0123456789ABCDEF",
        "{01234567-89ab-cdef-0123-456789abcdef}",
        " (01234567-89ab-cdef-0123-456789abcdef) ", "{0x1,0x2,0x3,{0x4,0x5,0x6,0x7,0x8,0x9,0xa,0xb}}", "",
        "0123456-789ab-cdef-0123-456789abcdef", "0123456g-89ab-cdef-0123-456789abcdef",
    ];

    [For(@"^System\.Guid\.\w+:format$")]
    static string[] GuidFormats() => ["D", "n", "B", "P", "X", "", "DD", "Q"];

    static Version[] Versions() => [new Version(1, 2, 3, 4), new Version(1, 2), new Version(1, 2, 0), new Version()];

    [For(@"^System\.Version\.\.?\w+:(version|input)$")]
    static string[] VersionTexts() =>
        ["1.2", "1.2.3.4", " 1. +2 ", "1", "", "1.2.3.4.5", "1.-2", "1.a", "1.2147483648", "1.2."];

    static Uri[] Uris() =>
    [
        new Uri("https://user@example.com:8080/a/b%20c.txt?q=1#top"), new Uri("http://example.com/a/"),
        new Uri("c/d?e", UriKind.Relative), new Uri("file:///data/a b"), new Uri("mailto:me@example.com"),
        new Uri("http://[::1]/é"),
    ];

    [For(@"^System\.Uri\w*\.")]
    static string[] UriTexts() =>
    [
        "http://example.com/a/b?c=d#e", "HTTP://Example.COM:80/a/../b", "../c d", "/root", "example.com", "", "?q",
        "#f",
        "//host/p", "http://", "http://a:99999/", "http://a b/", "urn:x:y", "%41%zz%C3%A9+", "é\uD83D\uDE00",
        "127.0.0.1", "http",
    ];
}
