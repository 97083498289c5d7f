// A program can define its own fallbacks and encodings, and convert text in pieces of any size.
using System.Text;

Encoding html = Encoding.GetEncoding("us-ascii", new EntityFallback(), DecoderFallback.ExceptionFallback);
Console.WriteLine(Encoding.ASCII.GetString(html.GetBytes("café 😀")));

var shifted = new ShiftedEncoding();
var stream = new MemoryStream();
using (var writer = new StreamWriter(stream, shifted, leaveOpen: true))
    writer.Write("HAL");
Console.WriteLine(Encoding.ASCII.GetString(stream.ToArray()) + " " + shifted.GetString(stream.ToArray()));

byte[] bytes = [.. "aé中😀z"u8, 0xFF, 0xE4, 0xB8];
Decoder decoder = Encoding.UTF8.GetDecoder();
var chars = new char[2];
bool isDone = false;
for (int at = 0; !isDone;)
{
    decoder.Convert(bytes.AsSpan(at), chars, flush: true, out int read, out int written, out isDone);
    Console.Write($"[{new string(chars, 0, written)}]");
    at += read;
}
Console.WriteLine();

for (ReadOnlySpan<byte> rest = bytes; !rest.IsEmpty;)
{
    var status = Rune.DecodeFromUtf8(rest, out Rune rune, out int length);
    Console.WriteLine($"{status} {rune} {length}");
    rest = rest[length..];
}

// UTF-7 keeps its state from one buffer to the next.
#pragma warning disable SYSLIB0001
string greek = string.Concat(Enumerable.Repeat("αβγδε", 2000));
using var reader = new StreamReader(new MemoryStream(Encoding.UTF7.GetBytes(greek)), Encoding.UTF7);
Console.WriteLine(reader.ReadToEnd() == greek);
Console.WriteLine(ReferenceEquals(Encoding.ASCII, Encoding.GetEncoding("ANSI_X3.4-1968")));

class EntityFallback : EncoderFallback
{
    public override int MaxCharCount => 10;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new Buffer();

    class Buffer : EncoderFallbackBuffer
    {
        Queue<char> _text = [];

        public override int Remaining => _text.Count;

        public override bool Fallback(char unknown, int index) => Start(unknown);

        public override bool Fallback(char high, char low, int index) => Start(char.ConvertToUtf32(high, low));

        public override char GetNextChar() => _text.TryDequeue(out char next) ? next : '\0';

        public override bool MovePrevious() => false;

        bool Start(int code)
        {
            _text = new Queue<char>($"&#{code};");
            return true;
        }
    }
}

class ShiftedEncoding : Encoding
{
    public override int GetMaxByteCount(int count) => count;

    public override int GetMaxCharCount(int count) => count;

    public override int GetByteCount(char[] chars, int index, int count) => count;

    public override int GetCharCount(byte[] bytes, int index, int count) => count;

    public override int GetBytes(char[] chars, int from, int count, byte[] bytes, int to)
    {
        for (int i = 0; i < count; i++)
            bytes[to + i] = (byte)(chars[from + i] + 1);
        return count;
    }

    public override int GetChars(byte[] bytes, int from, int count, char[] chars, int to)
    {
        for (int i = 0; i < count; i++)
            chars[to + i] = (char)(bytes[from + i] - 1);
        return count;
    }
}
