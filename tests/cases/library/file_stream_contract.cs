// FileStream: modes, sharing, options, buffering, handles and argument checks.
using System.Text;
using Microsoft.Win32.SafeHandles;

string root = Directory.GetCurrentDirectory();

foreach (FileMode mode in Enum.GetValues<FileMode>())
{
    foreach (FileAccess access in Enum.GetValues<FileAccess>())
    {
        File.WriteAllText("old", "12345");
        File.Delete("new");
        foreach (string name in new[] { "old", "new" })
            Show($"{mode} {access} {name}", () =>
            {
                using var file = new FileStream(name, mode, access);
                return (file.Length, file.Position, file.CanRead, file.CanWrite);
            });
    }
}

FileShare[] shares = [FileShare.None, FileShare.Read, FileShare.Write, FileShare.Delete];
foreach (FileShare first in shares)
{
    using var holder = new FileStream("old", FileMode.Open, FileAccess.ReadWrite, first);
    foreach (FileShare second in shares)
        Do($"{first} then {second}", () => new FileStream("old", FileMode.Open, FileAccess.Read, second).Dispose());
}

using (var file = new FileStream("buffered", FileMode.Create, FileAccess.ReadWrite, FileShare.Read, 16))
{
    foreach (int size in new[] { 5, 11, 1, 20, 40, 16, 15, 1, 1 })
    {
        file.Write(new byte[size]);
        Console.WriteLine($"wrote {size}: on disk {Size("buffered")}, length {file.Length}, position {file.Position}");
    }
    file.Seek(-3, SeekOrigin.End);
    Console.WriteLine($"after a seek: {Size("buffered")}");
    file.WriteByte(7);
    file.Position -= 1;
    Console.WriteLine($"read back {file.ReadByte()} at {file.Position}");
    file.WriteByte(8);
    file.Flush(flushToDisk: true);
    file.SetLength(10);
    Console.WriteLine($"cut: {Size("buffered")} {file.Position}");
    file.Position = 20;
    Console.WriteLine($"past the end: {file.ReadByte()} {file.Length}");
}
foreach (int bufferSize in new[] { 0, 1, 2 })
{
    using var file = File.Create("small", bufferSize);
    file.WriteByte(1);
    Console.WriteLine($"buffer of {bufferSize}: {Size("small")}");
}
using (var writer = new StreamWriter("text"))
{
    foreach (int size in new[] { 1024, 1, 3071, 1, 1024, 5000 })
    {
        writer.Write(new string('x', size));
        Console.WriteLine($"wrote {size} characters: {Size("text")}");
    }
}
using (var reader = new StreamReader("text"))
    Console.WriteLine($"a reader's look-ahead: {reader.Read()} {reader.BaseStream.Position}");

// Random reads, writes and seeks through a small buffer act as they do on memory.
var random = new Random(5);
using (var file = File.Create("mixed", 8))
{
    var model = new MemoryStream();
    int mismatches = 0;
    for (int step = 0; step < 3000; step++)
    {
        byte[] data = new byte[random.Next(20)], copy = new byte[data.Length];
        switch (random.Next(5))
        {
            case 0: random.NextBytes(data); file.Write(data); model.Write(data); break;
            case 1: mismatches += file.Read(data) == model.Read(copy) && data.SequenceEqual(copy) ? 0 : 1; break;
            case 2: file.Position = model.Position = Math.Max(0, model.Position + random.Next(-30, 8)); break;
            case 3: mismatches += file.ReadByte() == model.ReadByte() ? 0 : 1; break;
            case 4: file.WriteByte((byte)step); model.WriteByte((byte)step); break;
        }
        mismatches += file.Position == model.Position ? 0 : 1;
    }
    file.Dispose();
    Console.WriteLine($"mismatches: {mismatches}, same contents: {File.ReadAllBytes("mixed").SequenceEqual(model.ToArray())}");
}

using (var file = File.Create("fleeting", 4096, FileOptions.DeleteOnClose | FileOptions.Asynchronous | FileOptions.WriteThrough))
    Console.WriteLine($"open: {File.Exists("fleeting")} {file.IsAsync} {Path.GetFileName(file.Name)}");
Console.WriteLine($"closed: {File.Exists("fleeting")}");

var creating = new FileStreamOptions
{
    Mode = FileMode.CreateNew,
    Access = FileAccess.Write,
    UnixCreateMode = UnixFileMode.UserRead,
    PreallocationSize = 10_000,
};
using (var file = File.Open("private", creating))
    Console.WriteLine($"{File.GetUnixFileMode(file.SafeFileHandle)}, length {file.Length}");
Do("create mode with Open", () => File.Open("old", new FileStreamOptions { UnixCreateMode = UnixFileMode.UserRead }));
Do("preallocation with Open", () => File.Open("old", new FileStreamOptions { Access = FileAccess.Write, PreallocationSize = 1 }));
Do("preallocation with Read", () => File.OpenHandle("old", preallocationSize: 1));
Do("conflicting options", () => File.Open("old", new FileStreamOptions { Mode = FileMode.Create }));
Do("bad option", () => File.Create("old", 1, (FileOptions)1));
Do("bad size", () => File.Create("old", -1));
Do("bad mode", () => _ = new FileStreamOptions { Mode = 0 });
Do("bad permissions", () => _ = new FileStreamOptions { UnixCreateMode = (UnixFileMode)0x1000 });
Do("null character", () => File.OpenRead("a\0b"));
Do("folder to read", () => File.OpenRead("."));
Do("folder to write", () => File.Create("."));
Do("missing folder", () => File.Create("no/such"));
Do("file as folder", () => File.OpenRead("old/x"));
Do("long name", () => File.Create(new string('n', 300)), message: false);
Do("full disk", () => File.WriteAllText("/dev/full", "x"));
Do("full disk at close", () => { using var full = new FileStream("/dev/full", FileMode.Open, FileAccess.Write); full.WriteByte(1); });
Do("null device", () => File.WriteAllText("/dev/null", "x"));
Show("unsized file", () => File.ReadAllText("/proc/self/status").Contains("Pid:"));

File.WriteAllText("old", "0123456789");
SafeFileHandle handle = File.OpenHandle("old", FileMode.Open, FileAccess.ReadWrite);
RandomAccess.Write(handle, [new byte[] { 65 }, new byte[] { 66, 67 }], 9);
byte[] front = new byte[4], back = new byte[20];
Console.WriteLine($"scattered {RandomAccess.Read(handle, [front, back], 2)}: {Encoding.ASCII.GetString(front)}");
var shared = new FileStream(handle, FileAccess.Read);
Console.WriteLine($"{shared.ReadByte()} {shared.CanWrite} {RandomAccess.GetLength(handle)}");
Do("write to a reader", () => shared.WriteByte(1));
Do("lengthen a reader", () => shared.SetLength(1));
Do("seek before the start", () => shared.Seek(-1, SeekOrigin.Begin));
Do("bad origin", () => shared.Seek(0, (SeekOrigin)3));
Do("lock", () => { shared.Lock(0, 2); shared.Unlock(0, 2); });
shared.Dispose();
Console.WriteLine($"handle closed: {handle.IsClosed} {shared.CanRead} {shared.CanSeek}");
Do("read closed", () => shared.ReadByte());
Do("flush closed", shared.Flush);
Do("closed handle", () => RandomAccess.GetLength(handle));
using (SafeFileHandle readOnly = File.OpenHandle("old"))
    Do("write to a reading handle", () => RandomAccess.Write(readOnly, front, 0));

Abandon("abandoned");
GC.Collect();
GC.WaitForPendingFinalizers();
Show("a lost stream is flushed and unlocked", () => File.ReadAllText("abandoned"));

long Size(string path) => new FileInfo(path).Length;

[System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
static void Abandon(string path) => File.Create(path).Write("kept"u8);

void Do(string label, Action action, bool message = true) => Show(label, () => { action(); return "done"; }, message);

void Show(string label, Func<object> get, bool message = true)
{
    try
    {
        Console.WriteLine($"{label}: {get()}");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{label}: {e.GetType().Name} {e.HResult:X} {(message ? e.Message.Replace(root, "") : "")}");
    }
}
