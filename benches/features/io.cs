// Streams, readers and writers, files, encodings and digests.
using System.Buffers.Binary;
using System.Security.Cryptography;
using System.Text;
using static Bench;

string[] lines = Sample.Lines(300);
string[] words = Sample.Words(200);
string text = string.Join('\n', lines);
string accented = text.Replace('e', 'é').Replace("the", "日本");
byte[] utf8 = Encoding.UTF8.GetBytes(text);
byte[] accentedUtf8 = Encoding.UTF8.GetBytes(accented);
string cheerful = text.Replace("the", "😀");
byte[] cheerfulUtf8 = Encoding.UTF8.GetBytes(cheerful);
string[] accentedLines = [.. lines.Select(line => line.Replace('e', 'é'))];
string[] cyrillicWords = [.. words.Select(word => string.Concat(word.Select(c => (char)('а' + c % 32))))];
byte[][] wordBytes = [.. words.Select(Encoding.UTF8.GetBytes)];
byte[] bytes = Sample.Bytes(16_384);
byte[][] tokens = Sample.Of(100, _ => Sample.Bytes(24));
string base64 = Convert.ToBase64String(bytes);
string[] shortBase64 = [.. tokens.Select(token => Convert.ToBase64String(token))];
string hex = Convert.ToHexString(bytes);
byte[] records = WriteRecords(new MemoryStream()).ToArray();
string folder = Directory.CreateTempSubdirectory().FullName;
string textFile = Path.Combine(folder, "lines.txt");
string recordFile = Path.Combine(folder, "records.bin");
string[] paths = [.. Sample.Keys(100).Select(key => $"/srv/data/{key}.tar.gz")];
File.WriteAllText(textFile, text);
File.WriteAllBytes(recordFile, records);

Time("BinaryWriter to memory", () => WriteRecords(new MemoryStream()).Length);
Time("BinaryReader from memory", () => ReadRecords(new MemoryStream(records)));
Time("BinaryWriter to a file", () =>
{
    using var file = File.OpenWrite(recordFile);
    return WriteRecords(file).Position;
});
Time("BinaryReader from a file", () => ReadRecords(File.OpenRead(recordFile)));
Time("BinaryReader.ReadChars", () =>
{
    var reader = new BinaryReader(new MemoryStream(utf8));
    long total = 0;
    for (int i = 0; i < 200; i++)
        total += reader.ReadChars(20)[0];
    return total;
});
Time("BinaryReader.ReadChar", () =>
{
    var reader = new BinaryReader(new MemoryStream(utf8));
    long total = 0;
    for (int i = 0; i < 1000; i++)
        total += reader.ReadChar();
    return total;
});
Time("MemoryStream, asynchronously", () => CopyInPieces(new MemoryStream(bytes), new MemoryStream()).Result);
Time("MemoryStream.ReadByte", () => SumBytes(new MemoryStream(bytes)));
Time("MemoryStream.WriteByte", () =>
{
    var stream = new MemoryStream();
    foreach (byte value in bytes)
        stream.WriteByte(value);
    return stream.Length;
});
Time("FileStream.ReadByte", () => SumBytes(File.OpenRead(textFile)));
Time("BufferedStream.ReadByte", () => SumBytes(new BufferedStream(new MemoryStream(bytes))));
Time("Stream.CopyTo", () =>
{
    var copy = new MemoryStream();
    new MemoryStream(bytes).CopyTo(copy);
    return copy.Length;
});
Time("StringReader.ReadLine", () => CountLines(new StringReader(text)));
Time("StreamReader.ReadLine", () => CountLines(new StreamReader(new MemoryStream(utf8))));
Time("StreamReader.Read", () =>
{
    var reader = new StreamReader(new MemoryStream(utf8));
    long total = 0;
    for (int c; (c = reader.Read()) >= 0;)
        total += c;
    return total;
});
Time("StreamWriter", () => WriteWords(new StreamWriter(new MemoryStream())));
Time("StringWriter", () => WriteWords(new StringWriter()));
Time("File.ReadAllText", () => File.ReadAllText(textFile).Length);
Time("File.ReadLines", () => File.ReadLines(textFile).Count());
Time("File.ReadAllBytes", () => File.ReadAllBytes(textFile).Length);
Time("File.Exists and FileInfo", () => Flag(File.Exists(textFile)) + new FileInfo(textFile).Length);
Time("Directory.GetFiles", () => Directory.GetFiles(folder, "*.txt").Length);
Each(paths, "Path", path => Path.Combine(Path.GetDirectoryName(path)!, Path.GetFileNameWithoutExtension(path)).Length);
Each(paths, "Path.GetRelativePath", path => Path.GetRelativePath("/srv/logs", path).Length);

Time("BinaryPrimitives, big-endian", () =>
{
    long total = 0;
    for (int at = 0; at + 12 <= bytes.Length; at += 12)
        total += BinaryPrimitives.ReadInt32BigEndian(bytes.AsSpan(at)) + BinaryPrimitives.ReadInt64BigEndian(bytes.AsSpan(at + 4));
    return total;
});
Each(tokens, "BinaryPrimitives, writing", token =>
{
    BinaryPrimitives.WriteUInt32BigEndian(token, 0x01020304);
    BinaryPrimitives.WriteUInt16LittleEndian(token.AsSpan(4), 0x0506);
    return token[4];
});
Each(tokens, "BitConverter", token => BitConverter.GetBytes(BitConverter.ToInt64(token, 8))[1]);
Time("UTF-8, encoding ASCII", () => Encoding.UTF8.GetBytes(text).Length);
Time("UTF-8, decoding ASCII", () => Encoding.UTF8.GetString(utf8).Length);
Time("UTF-8, encoding accents", () => Encoding.UTF8.GetBytes(accented).Length);
Time("UTF-8, decoding accents", () => Encoding.UTF8.GetString(accentedUtf8).Length);
Each(words, "UTF-8, encoding a word", word => Encoding.UTF8.GetBytes(word).Length);
Each(wordBytes, "UTF-8, decoding a word", word => Encoding.UTF8.GetString(word).Length);
Time("UTF-8, encoding emoji", () => Encoding.UTF8.GetBytes(cheerful).Length);
Time("UTF-8, decoding emoji", () => Encoding.UTF8.GetString(cheerfulUtf8).Length);
Time("UTF-8, decoding in pieces", () => CountLines(new StreamReader(new MemoryStream(accentedUtf8))));
Each(words, "UTF-8, an accented word and back", word => Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(word + "é")).Length);
Each(cyrillicWords, "UTF-8, a Cyrillic word and back", word => Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(word)).Length);
Each(accentedLines, "UTF-8, an accented line and back", line => Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(line)).Length);
Time("UTF-8, decoding invalid bytes", () => Encoding.UTF8.GetString(bytes).Length);
Each(accentedLines, "ASCII, replacing accents", line => Encoding.ASCII.GetBytes(line).Length);
Each(lines, "UTF-32, encoding a line", line => Encoding.UTF32.GetBytes(line).Length);
Time("ASCII and UTF-16", () => Encoding.ASCII.GetString(utf8).Length + Encoding.Unicode.GetBytes(text).Length);
Time("Base64, encoding", () => Convert.ToBase64String(bytes).Length);
Time("Base64, decoding", () => Convert.FromBase64String(base64)[9]);
Time("Base64 in lines, and back", () =>
    Convert.FromBase64String(Convert.ToBase64String(bytes, Base64FormattingOptions.InsertLineBreaks))[9]);
Each(tokens, "Base64, encoding a token", token => Convert.ToBase64String(token).Length);
Each(shortBase64, "Base64, decoding a token", token => Convert.FromBase64String(token)[9]);
Time("hexadecimal, encoding", () => Convert.ToHexString(bytes).Length);
Time("hexadecimal, decoding", () => Convert.FromHexString(hex)[9]);
Each(tokens, "BitConverter.ToString", token => BitConverter.ToString(token).Length);

Time("MD5", () => MD5.HashData(bytes)[0]);
Each(wordBytes, "MD5 of a word", word => MD5.HashData(word)[0]);
Time("SHA-1", () => SHA1.HashData(bytes)[0]);
Time("SHA-256", () => SHA256.HashData(bytes)[0]);
Each(wordBytes, "SHA-256 of a word", word => SHA256.HashData(word)[0]);
Each(wordBytes, "HMAC-SHA-256", word => HMACSHA256.HashData(bytes.AsSpan(0, 32), word)[0]);

Run(args);
Directory.Delete(folder, recursive: true);

T WriteRecords<T>(T stream) where T : Stream
{
    using var writer = new BinaryWriter(stream, Encoding.UTF8, leaveOpen: true);
    for (int id = 0; id < 1000; id++)
    {
        writer.Write(id);
        writer.Write(words[id % words.Length]);
        writer.Write(id * 0.5);
        writer.Write(id % 2 == 0);
    }
    return stream;
}

static long ReadRecords(Stream stream)
{
    using var reader = new BinaryReader(stream);
    long total = 0;
    for (int id = 0; id < 1000; id++)
        total += reader.ReadInt32() + reader.ReadString().Length + (long)reader.ReadDouble() + Flag(reader.ReadBoolean());
    return total;
}

static long SumBytes(Stream stream)
{
    using (stream)
    {
        long total = 0;
        for (int value; (value = stream.ReadByte()) >= 0;)
            total += value;
        return total;
    }
}

static async Task<long> CopyInPieces(Stream source, Stream copy)
{
    var piece = new byte[64];
    for (int count; (count = await source.ReadAsync(piece)) > 0;)
        await copy.WriteAsync(piece, 0, count);
    return copy.Length;
}

static long CountLines(TextReader reader)
{
    long total = 0;
    while (reader.ReadLine() is string line)
        total += line.Length;
    return total;
}

long WriteWords(TextWriter writer)
{
    foreach (string word in words)
    {
        writer.Write(word);
        writer.Write(' ');
        writer.WriteLine(word.Length);
    }
    writer.Flush();
    return words.Length;
}
