// Encodings and Base 64 at each length around their short cuts and blocks, with a fault at each place.
using System.Text;

var random = new Random(18);
string[] alphabets = ["abc ", "abcdefgh é", "жзиё", "ab日本\u07FF\u0800\uFFFF", "abcdefghij😀", "a\uD800é\uDC00"];
Encoding[] encodings =
[
    Encoding.UTF8, Encoding.ASCII, Encoding.Latin1, Encoding.Unicode, Encoding.BigEndianUnicode, Encoding.UTF32,
    new UTF32Encoding(true, false),
    Encoding.GetEncoding("us-ascii", new EncoderReplacementFallback("*"), new DecoderReplacementFallback("#")),
    Encoding.GetEncoding("us-ascii", new EncoderReplacementFallback("[]"), new DecoderReplacementFallback("")),
];
foreach (Encoding encoding in encodings)
{
    var digest = new Digest();
    foreach (string alphabet in alphabets)
    {
        string[] letters = alphabet.Contains('\uD800')
            ? [.. alphabet.Select(char.ToString)]
            : [.. alphabet.EnumerateRunes().Select(rune => rune.ToString())];
        for (int length = 0; length < 140; length++)
        {
            string text = string.Concat(random.GetItems(letters, length));
            byte[] bytes = encoding.GetBytes(text);
            digest.Add(Convert.ToHexString(bytes));
            digest.Add($"{encoding.GetByteCount(text)} {encoding.GetCharCount(bytes)} {encoding.GetString(bytes)}");
            if (bytes.Length == 0)
                continue;
            digest.Add($"{encoding.TryGetBytes(text, new byte[bytes.Length - 1], out _)}");
            digest.Add($"{encoding.TryGetChars(bytes, new char[Math.Max(encoding.GetCharCount(bytes) - 1, 0)], out _)}");
            if (encoding is UnicodeEncoding or UTF32Encoding)
                continue;
            digest.Add(encoding.GetString(bytes, 0, bytes.Length - 1));
            bytes[random.Next(bytes.Length)] = (byte)random.Next(0x80, 0x100);
            digest.Add(encoding.GetString(bytes));
        }
    }
    Console.WriteLine($"{encoding.WebName}: {digest}");
}

var pairs = new Digest();
for (int first = 0x80; first < 0x100; first++)
{
    foreach (byte second in new byte[] { 0x41, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0 })
    {
        pairs.Add(Encoding.UTF8.GetString([(byte)first, second]));
        pairs.Add(Encoding.UTF8.GetString([(byte)first, second, 0x80]));
        pairs.Add(Encoding.UTF8.GetString([(byte)first, second, 0xC0, 0x41]));
    }
}
Console.WriteLine($"first bytes: {pairs}");

var base64 = new Digest();
for (int length = 0; length < 240; length++)
{
    var bytes = new byte[length];
    random.NextBytes(bytes);
    base64.Add(Convert.ToBase64String(bytes));
    base64.Add(Convert.ToBase64String(bytes, Base64FormattingOptions.InsertLineBreaks));
    char[] room = [.. new string('.', 330)];
    Convert.TryToBase64Chars(bytes, room, out int written);
    base64.Add(written + new string(room));
    base64.Add(Convert.ToHexString(Convert.FromBase64String(Convert.ToBase64String(bytes))));
}
Console.WriteLine($"Base 64: {base64}");

var reader = new BinaryReader(new MemoryStream([.. Encoding.UTF8.GetBytes("abcé日x" + new string('ж', 70) + "y"), 0xFF, 0x7A, 0xC3]));
for (int i = 0; i < 6; i++)
    Console.Write($"{reader.Read():X} at {reader.BaseStream.Position}, ");
Console.WriteLine($"{reader.ReadChars(70).Distinct().Count()} at {reader.BaseStream.Position}");
for (int i = 0; i < 5; i++)
    Console.Write($"{reader.Read():X} at {reader.BaseStream.Position}, ");
Console.WriteLine(reader.ReadChars(3).Length);

class Digest
{
    ulong _hash;

    public void Add(string text)
    {
        foreach (char unit in text + "\n")
            _hash = (_hash ^ unit) * 1099511628211;
    }

    public override string ToString() => _hash.ToString("X16");
}
