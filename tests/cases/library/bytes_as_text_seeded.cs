// Base 64, hexadecimal, encodings and digests, at lengths around each step of their bulk paths, with faults at any place.
using System.Security.Cryptography;
using System.Text;

var random = new Random(18);
int[] lengths = [.. Enumerable.Range(0, 70), .. new[] { 96, 128, 256, 1024, 1482, 1536, 2048, 4096 }.SelectMany(near => Enumerable.Range(near - 2, 5))];
string[] intruders = ["=", " ", "\r\n", "\t", "-", "g", "\0", "é", "\u0141", "\u8041", "日本", "😀", "\uD83D", "\uDE00", "==", "A"];
Encoding[] encodings = [Encoding.UTF8, Encoding.ASCII, Encoding.Latin1, Encoding.Unicode];

Check("Base 64", length =>
{
    byte[] bytes = Bytes(length);
    var options = (Base64FormattingOptions)random.Next(2);
    string text = Convert.ToBase64String(bytes, options);
    var chars = new char[Math.Max(text.Length + random.Next(-1, 2), 0)];
    var room = new byte[Math.Max(length + random.Next(-1, 40), 0)];
    bool isDecoded = Convert.TryFromBase64String(text, room, out int count);
    return $"{text} {Convert.TryToBase64Chars(bytes, chars, out int written, options)} {written} {new string(chars)} "
        + $"{isDecoded} {count} {(isDecoded ? Hex(room) : "")} {Try(() => Hex(Convert.FromBase64String(Spoilt(text))))}";
});
Check("hexadecimal", length =>
{
    byte[] bytes = Bytes(length);
    string text = random.Next(2) == 0 ? Convert.ToHexString(bytes) : Convert.ToHexStringLower(bytes);
    return $"{text} {BitConverter.ToString(Convert.FromHexString(text))} {Try(() => Hex(Convert.FromHexString(Spoilt(text))))}";
});
Check("encoding", length =>
{
    Encoding encoding = encodings[random.Next(encodings.Length)];
    string text = Spoilt(Spoilt(Ascii(length)));
    var room = new byte[Math.Max(encoding.GetByteCount(text) + random.Next(-1, 9), 0)];
    bool fits = encoding.TryGetBytes(text, room, out int written);
    return $"{Hex(encoding.GetBytes(text))} {fits} {written} {(fits ? Hex(room) : "")}";
});
Check("decoding", length =>
{
    Encoding encoding = encodings[random.Next(encodings.Length)];
    byte[] bytes = encoding.GetBytes(Spoilt(Ascii(length)));
    if (bytes.Length > 0 && random.Next(3) == 0)
        bytes[random.Next(bytes.Length)] = (byte)random.Next(128, 256);
    var room = new char[Math.Max(encoding.GetCharCount(bytes) + random.Next(-1, 9), 0)];
    bool fits = encoding.TryGetChars(bytes, room, out int written);
    return $"{encoding.GetString(bytes)} {fits} {written} {(fits ? new string(room) : "")}";
});
Check("digests", length =>
{
    byte[] bytes = Bytes(length);
    byte[] key = Bytes(random.Next(70));
    var room = new byte[random.Next(30, 35)];
    return Hex([
        .. MD5.HashData(bytes), .. SHA1.HashData(new MemoryStream(bytes)), .. SHA256.Create().ComputeHash(bytes),
        .. HMACMD5.HashData(key, bytes), .. new HMACSHA1(key).ComputeHash(new MemoryStream(bytes)),
        .. HMACSHA256.HashData(key.AsSpan(), bytes)]) + SHA256.TryHashData(bytes, room, out int written) + written + Hex(room);
});
Check("GUIDs", _ =>
{
    var guid = new Guid(Bytes(16));
    string text = guid.ToString("DNBPX"[random.Next(5)].ToString());
    char[] changed = text.ToCharArray();
    changed[random.Next(changed.Length)] = "/09:@AFG`afg+x \u0130\u0161\uFF10"[random.Next(18)];
    return $"{guid.ToString()} {text} {Guid.Parse(text.ToUpperInvariant())} {Guid.TryParse(changed, out Guid other)} {other}";
});
Check("binary records", length =>
{
    var memory = new MemoryStream();
    memory.Position = random.Next(2);
    int size = random.Next(1, 40);
    Stream stream = length % 2 == 0 ? memory : new BufferedStream(memory, size);
    var writer = new BinaryWriter(stream);
    writer.Write((short)length);
    writer.Write(Spoilt(Ascii(length)));
    writer.Write(random.Next() / 100m);
    writer.Write('é');
    stream.Position -= 2;
    writer.Write(random.NextInt64());
    writer.Flush();
    memory.Position = memory.ToArray() is [0, ..] && length % 256 != 0 ? 1 : 0;
    var reader = new BinaryReader(length % 3 == 0 ? memory : new BufferedStream(memory, size));
    return Hex(memory.ToArray())
        + Try(() => $"{reader.ReadInt16()} {reader.ReadString()} {reader.ReadDecimal()} {reader.ReadInt64()}")
        + Try(() => reader.ReadInt32().ToString());
});

void Check(string name, Func<int, string> outcome)
{
    ulong hash = 0;
    for (int round = 0; round < 8; round++)
    {
        foreach (int length in lengths)
        {
            string text = outcome(length);
            if (args is ["all"])
                Console.WriteLine($"{name} {length} {Uri.EscapeDataString(text)}");
            foreach (char unit in text)
                hash = (hash ^ unit) * 1099511628211;
        }
    }
    Console.WriteLine($"{name}: {hash:x16}");
}

byte[] Bytes(int count)
{
    var bytes = new byte[count];
    random.NextBytes(bytes);
    return bytes;
}

string Ascii(int length) => new(Array.ConvertAll(Bytes(length), value => (char)(value & 127)));

// Inserts something, or puts it in place of a character, at the end as often as elsewhere.
string Spoilt(string text)
{
    int at = random.Next(2) == 0 ? random.Next(text.Length + 1) : Math.Max(text.Length - random.Next(5), 0);
    int kept = Math.Min(at + random.Next(2), text.Length);
    return random.Next(4) == 0 ? text : text[..at] + intruders[random.Next(intruders.Length)] + text[kept..];
}

static string Hex(byte[] bytes) => Convert.ToHexString(bytes);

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
