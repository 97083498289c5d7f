// Members that touch files run in the folder that `FileStage` builds. Every path here must stay inside it.
static partial class Samples
{
    const string Files =
        @"^System\.(IO\.(File|Directory|Stream(Reader|Writer)\.\.ctor)|Environment\.set_CurrentDirectory)";

    [For(Files + @"[\w.]*:searchPattern$")]
    static string[] SearchPatterns() => ["*", "*.txt", "f*", "?????", "*.*", "", "*.", "FILE.TXT", "inner/*", "a\0"];

    [For(Files + @"[\w.]*:(dest\w*|\w*[bB]ackup\w*)$")]
    static string[] Destinations() =>
        ["new", "empty", "folder/new", "bare", "file.txt", "missing/new", "", "new/", "a\0"];

    [For(@"^System\.IO\.Directory[\w.]*:(path|source\w*)$|CurrentDirectory:")]
    static string[] Folders() =>
    [
        "folder", "bare", "new", "folder/inner/", "file.txt", "missing/new", "file.txt/new", "./folder", "", " ", "a\0",
    ];

    [For(Files + @"[\w.]*:(?!contents)")]
    static string[] Paths() =>
    [
        "file.txt", "new", "empty", "folder/inner/deep.txt", "folder", "missing/new", "file.txt/new", "file.txt/", "",
        " ",
        "a\0", new string('n', 300),
    ];

    // These members only compute.
    [For(@"^System\.IO\.Path\.(?!Exists|GetTemp)")]
    static string[] PathTexts() =>
    [
        "a/b.txt", "/a/b", "c", ".cs", "/", "", "a/", "a//b/", "../x", "/a/./b/../c.d.e", "a.", ".", "//a", "a\\b",
        "a.b/c",
        " ", "a\0",
    ];

    // `Create` would make folders outside the scratch folder, such as /usr/share/templates.
    [For(@"\.GetFolderPath:option$")]
    static Environment.SpecialFolderOption[] FolderOptions() =>
    [
        Environment.SpecialFolderOption.None, Environment.SpecialFolderOption.DoNotVerify,
        (Environment.SpecialFolderOption)1,
    ];

    [For(@"^System\.IO\.DriveInfo\.")]
    static string[] Drives() => [".", "missing", "", "a\0"];

    [For(@"^System\.IO\.(?!\w*Exception)")]
    static long[] Offsets() => [1L, 2L, 0L, 5L, 100L, -1L, -100L, long.MinValue];

    [For(@"^System\.IO\.[\w.]+:(bufferSize|capacity)$")]
    static int[] BufferSizes() => [16, 1, 4096, 0, -1, -2];

    static FileStreamOptions[] StreamOptions() =>
    [
        new FileStreamOptions(), new FileStreamOptions { Mode = FileMode.Create, Access = FileAccess.Write },
        new FileStreamOptions { Mode = FileMode.Append, Access = FileAccess.ReadWrite },
        new FileStreamOptions { Access = FileAccess.ReadWrite, BufferSize = 0, Options = FileOptions.DeleteOnClose },
    ];

    static FileInfo[] FileInfos() =>
        [new FileInfo("file.txt"), new FileInfo("new"), new FileInfo("folder"), new FileInfo("missing/new")];

    static DirectoryInfo[] DirectoryInfos() =>
    [
        new DirectoryInfo("folder"), new DirectoryInfo("bare/"), new DirectoryInfo("new"),
        new DirectoryInfo("file.txt"),
        new DirectoryInfo("missing/new"),
    ];

    static FileSystemInfo[] FileSystemInfos() =>
        [new FileInfo("file.txt"), new DirectoryInfo("bare"), new FileInfo("new"), new DirectoryInfo("folder")];

    [For(Files)]
    static FileStream[] FileStreams() =>
    [
        new FileStream("file.txt", FileMode.Open), File.OpenRead("file.txt"),
        new FileStream("file.txt", FileMode.Append),
        File.Create("new"), Disposed(File.OpenRead("file.txt")),
    ];

    [For(@"^System\.IO\.(File|RandomAccess)|^Microsoft\.Win32")]
    static Microsoft.Win32.SafeHandles.SafeFileHandle[] FileHandles() =>
    [
        File.OpenHandle("file.txt", FileMode.Open, FileAccess.ReadWrite), File.OpenHandle("file.txt"),
        Disposed(File.OpenHandle("file.txt")),
    ];

    [For(@"\.SafeHandle\.")]
    static System.Runtime.InteropServices.SafeHandle[] Handles() =>
        [File.OpenHandle("file.txt"), Disposed(File.OpenHandle("file.txt"))];

    static MemoryStream[] MemoryStreams() =>
    [
        With(new MemoryStream(), s => { s.Write("one\ntwo é"u8); s.Position = 0; }), new MemoryStream(),
        new MemoryStream(new byte[] { 1, 2, 3, 4, 5 }, 1, 3), new MemoryStream(new byte[] { 65, 66 }, false),
        With(new MemoryStream(), s => s.Position = 3), Disposed(new MemoryStream()),
    ];

    static Stream[] Streams() =>
    [
        With(new MemoryStream(), s => { s.Write("one\ntwo é"u8); s.Position = 0; }), new MemoryStream(),
        new MemoryStream(new byte[] { 255, 254, 65, 0 }, false), Stream.Null, Disposed(new MemoryStream()),
    ];

    static BufferedStream[] BufferedStreams() =>
    [
        new BufferedStream(new MemoryStream(new byte[] { 1, 2, 3, 4, 5 }), 2), new BufferedStream(new MemoryStream()),
        new BufferedStream(new MemoryStream(new byte[2], false)), Disposed(new BufferedStream(new MemoryStream())),
    ];

    static StreamReader[] StreamReaders() =>
    [
        new StreamReader(new MemoryStream("one\r\ntwo é"u8.ToArray())), new StreamReader(new MemoryStream()),
        new StreamReader(new MemoryStream(new byte[] { 255, 254, 65, 0 })),
        Disposed(new StreamReader(new MemoryStream())),
    ];

    static StreamWriter[] StreamWriters() =>
    [
        new StreamWriter(new MemoryStream()), new StreamWriter(new MemoryStream(), Encoding.Unicode),
        Disposed(new StreamWriter(new MemoryStream())),
    ];

    static StringReader[] StringReaders() =>
        [new StringReader("one\r\ntwo\rx"), new StringReader(""), Disposed(new StringReader("a"))];

    static StringWriter[] StringWriters() =>
        [new StringWriter(), new StringWriter(new CultureInfo("de-DE")), Disposed(new StringWriter())];

    static TextReader[] TextReaders() =>
        [new StringReader("one\r\ntwo"), TextReader.Null, Disposed(new StringReader("a"))];

    static TextWriter[] TextWriters() =>
        [new StringWriter(), new StreamWriter(new MemoryStream()), TextWriter.Null, Disposed(new StringWriter())];

    static BinaryReader[] BinaryReaders() =>
    [
        new BinaryReader(new MemoryStream(new byte[] { 3, 65, 195, 169, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 2, 128 })),
        new BinaryReader(new MemoryStream(new byte[] { 200 })), new BinaryReader(new MemoryStream()),
        new BinaryReader(new MemoryStream(Enumerable.Repeat((byte)255, 16).ToArray())),
        Disposed(new BinaryReader(new MemoryStream())),
    ];

    static BinaryWriter[] BinaryWriters() =>
    [
        new BinaryWriter(new MemoryStream()), new BinaryWriter(new MemoryStream(), Encoding.Unicode),
        Disposed(new BinaryWriter(new MemoryStream())),
    ];
}
