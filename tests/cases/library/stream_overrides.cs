// Which of a derived class's overrides each method of a stream, a reader or a writer leads to.
using System.Text;

var writes = new (string Name, Action<TextWriter> Call)[]
{
    ("char", w => w.Write('c')), ("string", w => w.Write("s")), ("array", w => w.Write(['a'])),
    ("chars", w => w.Write(new[] { 'a' })), ("int", w => w.Write(1)), ("object", w => w.Write((object)1.5)),
    ("null", w => w.Write((object?)null)), ("builder", w => w.Write(new StringBuilder("b"))),
    ("format", w => w.Write("{0}", 1)), ("line", w => w.WriteLine()), ("line string", w => w.WriteLine("s")),
    ("line int", w => w.WriteLine(1)), ("line object", w => w.WriteLine((object)1)), ("line span", w => w.WriteLine("s".AsSpan())),
    ("line null", w => w.WriteLine((string?)null)), ("line format", w => w.WriteLine("{0}{1}{2}{3}", 1, 2, 3, 4)),
    ("line builder", w => w.WriteLine(new StringBuilder("b"))),
    ("async", w => w.WriteAsync("s").Wait()), ("async line", w => w.WriteLineAsync("s").Wait()),
    ("async memory", w => w.WriteAsync("s".AsMemory()).Wait()), ("async empty line", w => w.WriteLineAsync().Wait()),
};
foreach (TextWriter writer in new TextWriter[] { new PlainWriter(), new FileWriter(), new TextBuilder(), TextWriter.Synchronized(new PlainWriter()) })
{
    foreach (var (name, call) in writes)
        Log.Show($"{writer.GetType().Name} {name}", () => call(writer));
}

TextWriter console = Console.Out;
Console.SetOut(new PlainWriter());
Console.WriteLine();
Console.WriteLine(1);
Console.Write('c');
bool isWrapped = Console.Out is not PlainWriter;
Console.SetOut(console);
Log.Show($"console, wrapped {isWrapped}", () => { });

var buffer = new byte[4];
var memory = new CountingStream();
Log.Show("memory spans", () => { memory.Write(buffer.AsSpan()); memory.Position = 0; memory.Read(buffer.AsSpan()); });
Log.Show("memory copy", () => { memory.Position = 0; memory.CopyTo(Stream.Null); });
Log.Show("binary", () => new BinaryWriter(memory).Write(1));

// A stream that works only asynchronously serves every asynchronous method above it.
var slow = new AsyncOnlyStream();
await using (var writer = new StreamWriter(new BufferedStream(slow, 8), leaveOpen: true))
{
    await writer.WriteLineAsync("first é");
    await writer.WriteAsync(new string('x', 2000) + "\r\nlast");
}
slow.Rewind();
var reader = new StreamReader(new BufferedStream(slow, 8));
Console.WriteLine($"{await reader.ReadLineAsync()} {(await reader.ReadLineAsync())!.Length} {await reader.ReadToEndAsync()}");
slow.Rewind();
await slow.ReadExactlyAsync(buffer);
var copy = new MemoryStream();
await slow.CopyToAsync(copy);
Console.WriteLine($"{Encoding.ASCII.GetString(buffer)} {copy.Length}");

// Byte-order marks, characters and line ends may be cut anywhere.
foreach (Encoding encoding in new[] { Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode, Encoding.UTF32 })
{
    byte[] bytes = [.. encoding.GetPreamble(), .. encoding.GetBytes("é😀\r\nb\rc")];
    var whole = new StreamReader(new MemoryStream(bytes));
    var pieces = new StreamReader(new Trickle(bytes), encoding);
    Console.WriteLine($"{whole.ReadLine()} {whole.CurrentEncoding.WebName} {pieces.ReadLine()} {pieces.ReadLine()} {pieces.ReadToEnd()}");
}
var chars = new char[5];
var trickling = new StreamReader(new Trickle([.. "abcdefgh"u8]));
Console.WriteLine($"at hand {trickling.Read(chars, 0, 5)}, block {trickling.ReadBlock(chars, 0, 5)}");
Console.WriteLine($"cut short: {(int)new StreamReader(new MemoryStream([65, 0xC3])).ReadToEnd()[^1]:X}");
Log.Show("half a pair", () => { using var strict = new StreamWriter(new MemoryStream()); strict.Write('\uD800'); });
Log.Show("half a pair in a file", () => File.WriteAllText("half", "\uDC00"));
Log.Show("huge string", () => new BinaryReader(new MemoryStream([0xFF, 0xFF, 0xFF, 0xFF, 0x07, 65])).ReadString());
Log.Show("long integer", () => new BinaryReader(new MemoryStream([0xFF, 0xFF, 0xFF, 0xFF, 0x10])).Read7BitEncodedInt());

static class Log
{
    private static readonly List<string> s_calls = [];

    public static void Add(string call) => s_calls.Add(call);

    public static void Show(string label, Action action)
    {
        try
        {
            action();
        }
        catch (Exception e)
        {
            Add(e.GetType().Name);
        }
        Console.WriteLine($"{label}: {string.Join(" ", s_calls)}");
        s_calls.Clear();
    }
}

class PlainWriter : TextWriter
{
    public override Encoding Encoding => Encoding.UTF8;
    public override IFormatProvider FormatProvider { get { Log.Add("provider"); return base.FormatProvider; } }
    public override void Write(char value) => Log.Add("char");
    public override void Write(string? value) { Log.Add("string"); base.Write(value); }
    public override void Write(char[]? buffer) { Log.Add("array"); base.Write(buffer); }
    public override void Write(char[] buffer, int index, int count) { Log.Add("part"); base.Write(buffer, index, count); }
    public override void Write(ReadOnlySpan<char> buffer) { Log.Add("span"); base.Write(buffer); }
    public override void WriteLine() { Log.Add("line"); base.WriteLine(); }
    public override void WriteLine(string? value) { Log.Add("line-string"); base.WriteLine(value); }
}

class FileWriter() : StreamWriter(new MemoryStream())
{
    public override void Write(char value) { Log.Add("char"); base.Write(value); }
    public override void Write(string? value) { Log.Add("string"); base.Write(value); }
    public override void Write(char[]? buffer) { Log.Add("array"); base.Write(buffer); }
    public override void Write(char[] buffer, int index, int count) { Log.Add("part"); base.Write(buffer, index, count); }
    public override void WriteLine() { Log.Add("line"); base.WriteLine(); }
    public override void WriteLine(string? value) { Log.Add("line-string"); base.WriteLine(value); }
}

class TextBuilder : StringWriter
{
    public override void Write(char value) { Log.Add("char"); base.Write(value); }
    public override void Write(string? value) { Log.Add("string"); base.Write(value); }
    public override void Write(char[] buffer, int index, int count) { Log.Add("part"); base.Write(buffer, index, count); }
    public override void WriteLine(string? value) { Log.Add("line-string"); base.WriteLine(value); }
}

class CountingStream : MemoryStream
{
    public override int Read(byte[] buffer, int offset, int count) { Log.Add("read"); return base.Read(buffer, offset, count); }
    public override void Write(byte[] buffer, int offset, int count) { Log.Add("write"); base.Write(buffer, offset, count); }
}

class Trickle(byte[] bytes) : MemoryStream(bytes)
{
    public override int Read(byte[] buffer, int offset, int count) => base.Read(buffer, offset, Math.Min(count, 1));
}

class AsyncOnlyStream : Stream
{
    private readonly MemoryStream _data = new();

    public override bool CanRead => true;
    public override bool CanWrite => true;
    public override bool CanSeek => false;
    public override long Length => throw new NotSupportedException();
    public override long Position { get => throw new NotSupportedException(); set => throw new NotSupportedException(); }
    public override int Read(byte[] buffer, int offset, int count) => throw new NotSupportedException();
    public override void Write(byte[] buffer, int offset, int count) => throw new NotSupportedException();
    public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
    public override void SetLength(long value) => throw new NotSupportedException();
    public override void Flush() => throw new NotSupportedException();
    public override Task FlushAsync(CancellationToken token) => Task.CompletedTask;
    public void Rewind() => _data.Position = 0;

    public override async Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken token)
    {
        await Task.Yield();
        return _data.Read(buffer, offset, count);
    }

    public override async Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken token)
    {
        await Task.Yield();
        _data.Write(buffer, offset, count);
    }
}
