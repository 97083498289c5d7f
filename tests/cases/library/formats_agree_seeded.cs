// Random numbers and dates in random formats, through each member that formats them, and read back.
using System.Globalization;
using System.Text;

var random = new Random(1805);
int rounds = args is [var count, ..] ? int.Parse(count) : 300;
CultureInfo?[] cultures = [null, CultureInfo.InvariantCulture, new("de-DE"), new("sv-SE"), new("hi-IN")];
string[] numberParts = ["0", "0", "#", "#", ".", ",", "%", "‰", "E+0", "e00", "E", ";", "'a;'", "\\", "-", " ", "\""];
string[] dateParts = ["yyyy", "yy", "y", "M", "MM", "MMM", "MMMM", "d", "dd", "ddd", "dddd", "H", "HH", "h", "hh", "mm", "m", "ss", "s", "fff", "FF", "tt", "t", "K", "-", "-", " ", " ", ":", "/", ".", "T", "'at'", "\\:", "%", "'"];
string[] spanParts = ["d", "dd", "h", "hh", "m", "mm", "s", "ss", "fff", "FF", "\\:", "\\.", "'-'", "%", ":"];
NumberStyles[] styles = [NumberStyles.Integer, NumberStyles.Number, NumberStyles.Float, NumberStyles.Any, NumberStyles.HexNumber, NumberStyles.BinaryNumber];

Numbers(() => (sbyte)Bits());
Numbers(() => (byte)Bits());
Numbers(() => (short)Bits());
Numbers(() => (int)Bits());
Numbers(() => (uint)Bits());
Numbers(Bits);
Numbers(() => (ulong)Bits());
Numbers(() => (Int128)Bits() * Bits());
Numbers(() => (float)Real());
Numbers(Real);
Numbers(Decimal);
Check("decimal arithmetic", () =>
{
    decimal left = Decimal(), right = Decimal();
    return Try(() => $"{Math.Round(left, random.Next(29), (MidpointRounding)random.Next(5))} {left.CompareTo(right)}")
        + Try(() => $" {left / right}") + Try(() => $" {left * right}") + Try(() => $" {left + right} {(long)left}")
        + Try(() => $" {left % right} {(double)left} {(decimal)Real()} {(decimal)(float)Real()}");
});
Check("DateTime", () =>
{
    var date = new DateTime(random.NextInt64(DateTime.MaxValue.Ticks), (DateTimeKind)random.Next(2));
    string format = Format("dDfFgGmorstTuy", dateParts, withPrecision: false);
    string whole = "yyyy" + Format("-", dateParts, withPrecision: false) + "yyyy";
    CultureInfo? culture = Pick(cultures);
    return Formatted(date, format, culture)
        + Try(() => DateTime.ParseExact(Spoilt(date.ToString(whole, culture)), whole, culture, DateTimeStyles.RoundtripKind).ToString("o"))
        + Try(() => DateTime.Parse(date.ToString(Pick(["d", "D", "f", "G", "o", "r", "s", "u"]), culture), culture, DateTimeStyles.AdjustToUniversal).ToString("o"));
});
Check("TimeSpan", () =>
{
    var span = new TimeSpan(Bits());
    CultureInfo? culture = Pick(cultures);
    return Formatted(span, Format("cgG", spanParts, withPrecision: false), culture)
        + Try(() => TimeSpan.Parse(Spoilt(span.ToString(Pick(["c", "g", "G", @"h\:mm", @"d\:h\:m"]), culture)), culture).ToString());
});

void Numbers<T>(Func<T> make) where T : System.Numerics.INumberBase<T> => Check(typeof(T).Name, () =>
{
    T value = make();
    string format = Format("BCDdEeFGgNPRXx", numberParts, withPrecision: true);
    CultureInfo? culture = Pick(cultures);
    string text = Spoilt(Try(() => value.ToString(format, culture)));
    return Formatted(value, format, culture) + Try(() => $" {T.Parse(text, Pick(styles), culture)}");
});

string Formatted<T>(T value, string format, CultureInfo? culture) where T : ISpanFormattable => Try(() =>
{
    string text = value.ToString(format, culture);
    var room = new char[Math.Max(text.Length + random.Next(-1, 2), 0)];
    bool fits = value.TryFormat(room, out int written, format, culture);
    var builder = new StringBuilder(random.Next(1, 40));
    var handler = new StringBuilder.AppendInterpolatedStringHandler(0, 1, builder, culture);
    handler.AppendFormatted(value, random.Next(-20, 20), format);
    builder.AppendFormat(culture, "{0," + random.Next(-20, 20) + ":" + format + "}", value);
    return $"{format} {text} {fits} {written} {(fits ? new string(room) : "")} {builder}|{value}|{value,12}";
});

void Check(string name, Func<string> outcome)
{
    ulong hash = 0;
    for (int round = 0; round < rounds; round++)
    {
        string text = outcome();
        if (args is [_, "all"])
            Console.WriteLine($"{name} {text}");
        foreach (char unit in text)
            hash = (hash ^ unit) * 1099511628211;
    }
    Console.WriteLine($"{name}: {hash:x16}");
}

T Pick<T>(T[] items) => items[random.Next(items.Length)];

long Bits() => random.NextInt64(long.MinValue, long.MaxValue) >> random.Next(64);

double Real() => random.Next(4) switch
{
    0 => BitConverter.Int64BitsToDouble(random.NextInt64(long.MinValue, long.MaxValue)),
    1 => random.Next(-4000, 4000) / 8.0,
    _ => Bits() / Math.Pow(10, random.Next(20))
};

decimal Decimal()
{
    long low = random.Next(3) == 0 ? 5L * random.Next(1000) : Math.Abs(Bits());
    int high = random.Next(4) == 0 ? random.Next() >> random.Next(31) : 0;
    return new decimal((int)low, (int)(low >> 32), high, random.Next(2) == 0, (byte)random.Next(random.Next(2) == 0 ? 5 : 29));
}

string Format(string letters, string[] parts, bool withPrecision) => random.Next(5) switch
{
    0 => "",
    1 or 2 => letters[random.Next(letters.Length)] + (withPrecision && random.Next(3) > 0 ? random.Next(24).ToString() : ""),
    _ => string.Concat(Enumerable.Range(0, random.Next(2, 8)).Select(_ => Pick(parts)))
};

string Spoilt(string text) => random.Next(5) > 0 ? text : text.Insert(random.Next(text.Length + 1), Pick([" ", "0", "-", ":", ".", "x"]));

static string Try(Func<string> action)
{
    try
    {
        return action();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
