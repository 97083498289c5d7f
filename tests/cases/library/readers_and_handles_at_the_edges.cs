// Decoders across buffers, binary text, the console's objects, a program's own handle, and a lost current folder.
using System.Runtime.InteropServices;
using System.Text;

#pragma warning disable SYSLIB0001
string text = string.Concat(Enumerable.Repeat("aé€😀\n", 300));
foreach (Encoding encoding in new[] { Encoding.UTF7, Encoding.UTF8, Encoding.Unicode, Encoding.UTF32 })
{
    var memory = new MemoryStream();
    using (var writer = new StreamWriter(memory, encoding, 128, leaveOpen: true))
        writer.Write(text);
    memory.Position = 0;
    Console.WriteLine($"{encoding.WebName}: {memory.Length} {new StreamReader(memory, encoding, false, 128).ReadToEnd() == text}");
}

File.WriteAllText("marked", "", Encoding.UTF8);
File.AppendAllText("marked", "a", Encoding.UTF8);
File.AppendAllLines("marked", ["b"], Encoding.UTF8);
Console.WriteLine($"{Convert.ToHexString(File.ReadAllBytes("marked"))} {File.ReadAllText("marked", Encoding.Latin1).Length}");

using (var log = new FileStream("growing", FileMode.Create, FileAccess.Write, FileShare.Read, 0))
using (var tail = new StreamReader(new FileStream("growing", FileMode.Open, FileAccess.Read, FileShare.ReadWrite)))
{
    Console.WriteLine($"before: {tail.ReadLine() == null} {tail.EndOfStream}");
    log.Write("\uFEFFlater\n"u8);
    Console.WriteLine($"after: {tail.ReadLine()}");
    tail.BaseStream.Position = 4;
    tail.DiscardBufferedData();
    Console.WriteLine($"rewound: {tail.ReadLine()}");
}

IEnumerable<string> lines = File.ReadLines("growing");
Console.WriteLine($"twice: {lines.Count()} {lines.First()}");
File.ReadLines("growing").GetEnumerator().Dispose();
File.Open("growing", FileMode.Open).Dispose();

var binary = new BinaryReader(new MemoryStream([.. "é😀z"u8]));
Console.WriteLine($"{binary.PeekChar()} {binary.ReadChar()}");
Show("a pair as one character", () => binary.Read());
binary = new BinaryReader(binary.BaseStream);
Console.WriteLine($"{new string(binary.ReadChars(2))} {binary.ReadChars(5).Length} {binary.Read()}");
foreach (Encoding encoding in new[] { Encoding.UTF8, Encoding.Unicode })
{
    var pairs = new BinaryReader(new MemoryStream(encoding.GetBytes("😀😀z")), encoding);
    for (int attempt = 0; attempt < 3; attempt++)
        Show($"a pair in {encoding.WebName} at {pairs.BaseStream.Position}", () => pairs.Read());
}
Show("half a pair", () => { new BinaryWriter(new MemoryStream()).Write(['\uD800']); return "written"; });

using (var sparse = File.Create("sparse"))
{
    sparse.Position = 5L << 30;
    sparse.WriteByte(1);
    Console.WriteLine($"past 4 GB: {sparse.Length} {sparse.Seek(-1, SeekOrigin.End)} {sparse.ReadByte()}");
}
Show("too long to read", () => File.ReadAllBytes("sparse"));
File.Delete("sparse");

Console.Out.NewLine = "|\n";
Console.WriteLine("a new line");
Console.WriteLine(1);
Console.Out.NewLine = null;
Console.Out.Close();
Console.WriteLine($"still open: {Console.Out.Encoding} {Console.Out.Encoding.GetPreamble().Length}");
Console.SetIn(new StringReader("one\r\ntwo"));
Console.WriteLine($"{await Console.In.ReadLineAsync()} {(char)Console.Read()} {Console.In.ReadToEnd()}");
Show("a bad format", () => { Console.Write("{0", 1); return ""; });
Show("a bad part", () => { Console.Write(['a'], 1, 1); return ""; });

var handle = new Handle();
bool added = false;
handle.DangerousAddRef(ref added);
handle.Dispose();
Console.WriteLine($"disposed while in use: {handle.IsClosed}");
handle.DangerousRelease();
handle.Dispose();
Show("a closed handle", () => { handle.DangerousAddRef(ref added); return added; });

Directory.CreateDirectory("ring");
Directory.CreateSymbolicLink("ring/again", ".");
Console.WriteLine($"a ring of links ends: {Directory.GetFileSystemEntries("ring", "*", SearchOption.AllDirectories).Length}");

string root = Directory.GetCurrentDirectory();
Directory.SetCurrentDirectory(Directory.CreateDirectory("doomed").FullName);
Directory.Delete(root + "/doomed");
Show("current folder", Directory.GetCurrentDirectory);
Show("relative path", () => Path.GetFullPath("x"));
Console.WriteLine($"{File.Exists("x")} {Directory.Exists(".")} {File.Exists(root + "/marked")}");

static void Show(string label, Func<object> get)
{
    try
    {
        Console.WriteLine($"{label}: {get()}");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{label}: {e.GetType().Name}");
    }
}

class Handle() : SafeHandle(5, ownsHandle: true)
{
    public override bool IsInvalid => handle == 0;

    protected override bool ReleaseHandle()
    {
        Console.WriteLine($"released {handle}");
        return true;
    }
}
