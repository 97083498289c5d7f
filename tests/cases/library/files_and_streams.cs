// Files, folders, paths and streams, in a temporary folder.
using System.Runtime.CompilerServices;
using System.Text;

DirectoryInfo folder = Directory.CreateTempSubdirectory();
Directory.SetCurrentDirectory(folder.FullName);
Show(() => Path.Combine("a", "/b", "c"));
Show(() => Path.GetDirectoryName("/a//b/c.txt"));
Show(() => Path.GetDirectoryName("c"));
Show(() => Path.GetDirectoryName("/c"));
Show(() => Path.GetExtension("a.b/c"));
Show(() => Path.GetFileNameWithoutExtension("a/b.tar.gz"));
Show(() => Path.ChangeExtension("a.txt", "md"));
Show(() => Path.GetFullPath("/a/./b/../c/"));
Show(() => Path.GetRelativePath("/a/b", "/a/c/d"));
Directory.CreateDirectory("sub/deep");
File.WriteAllLines("sub/deep/a.txt", new[] { "é", "", "c" }, Encoding.UTF8);
File.AppendAllText("sub/deep/a.txt", "d\r\ne\rf");
File.WriteAllText("wide.log", "😀x", Encoding.Unicode);
File.WriteAllText("long.txt", string.Concat(Enumerable.Repeat("aé😀", 20000)) + "\nend");
Show(() => File.ReadAllLines("sub/deep/a.txt"));
Show(() => new FileInfo("sub/deep/a.txt").Length);
Show(() => File.ReadAllText("wide.log"));
Show(() => File.ReadLines("long.txt").Select(line => line.Length).ToArray());
Show(() => File.ReadAllText("long.txt").Contains('\uFFFD'));
Show(() => Directory.GetFiles(".", "*.t?t", SearchOption.AllDirectories).Order().ToArray());
Show(() => new DirectoryInfo("sub").GetDirectories()[0].Name);
Show(() => File.ReadAllTextAsync("wide.log").Result);
Show(() => Failure(() => File.ReadAllText("none.txt")));
Show(() => Failure(() => File.ReadLines("none/none.txt")));
Show(() => Failure(() => File.ReadAllText("sub")));
Show(() => Failure(() => File.Copy("wide.log", "long.txt")));
Show(() => Failure(() => File.Move("none.txt", "b")));
Show(() => Failure(() => File.Delete("none.txt")));
Show(() => Failure(() => Directory.Delete("sub")));
Show(() => Failure(() => Directory.GetFiles("none")));
Show(() => Failure(() => File.ReadAllText("")));
using (var writer = new BinaryWriter(File.Create("data.bin")))
{
    writer.Write(1);
    writer.Write("é");
    writer.Write(2.5m);
    writer.Write('€');
}
using (var file = new FileStream("data.bin", FileMode.Open))
{
    var reader = new BinaryReader(file);
    Console.WriteLine($"{reader.ReadInt32()} {file.Position} {reader.ReadString()} {reader.ReadDecimal()} {reader.PeekChar()} {reader.ReadChar()}");
    Console.WriteLine(Failure(() => reader.ReadByte()));
    file.Seek(0, SeekOrigin.Begin);
    file.ReadByte();
    file.WriteByte(9);
    file.SetLength(3);
}
var memory = new MemoryStream();
memory.Position = 2;
using (var buffered = new BufferedStream(memory))
    buffered.WriteByte(7);
var text = new StringWriter { NewLine = "|" };
text.WriteLine("{0}{1}", 1.5, true);
Show(() => File.ReadAllBytes("data.bin"));
Show(() => memory.ToArray());
Show(() => memory.ReadByte());
Show(() => Failure(() => new MemoryStream(new byte[1]).Write(new byte[2])));
Show(() => text);
Show(() => new StringReader("a\r\nb").ReadLine());
Directory.SetCurrentDirectory("/");
folder.Delete(true);

string Failure(Action action)
{
    try
    {
        action();
        return "none";
    }
    catch (Exception e)
    {
        return $"{e.GetType().Name}: {e.Message.Replace(folder.FullName, "")}";
    }
}

static void Show(Func<object> compute, [CallerArgumentExpression("compute")] string text = null)
{
    Console.Write(text[6..] + " => ");
    try
    {
        object value = compute();
        Console.WriteLine(value is Array array ? $"[{string.Join("|", array.Cast<object>())}]" : value ?? "null");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{e.GetType().Name}: {e.Message}");
    }
}
