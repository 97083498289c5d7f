using Minics;
using Minics.IO;

namespace System.IO;

public static partial class Path
{
    private const string FileNameLetters = "abcdefghijklmnopqrstuvwxyz012345";
    private const string TemporaryLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    public static string GetRandomFileName() => RandomText(FileNameLetters, 8) + "." + RandomText(FileNameLetters, 3);

    public static string GetTempPath()
    {
        string folder = Environment.GetEnvironmentVariable("TMPDIR");
        return string.IsNullOrEmpty(folder) ? "/tmp/" : EndsInDirectorySeparator(folder) ? folder : folder + "/";
    }

    public static string GetTempFileName() => CreateTemporary("tmp", ".tmp", path =>
    {
        const UnixFileMode OwnerOnly = UnixFileMode.UserRead | UnixFileMode.UserWrite;
        long descriptor = Files.Open(path, Files.WriteOnly | Files.Create | Files.Exclusive, (int)OwnerOnly);
        if (descriptor >= 0)
            Files.Close((int)descriptor);
        return descriptor;
    });

    /// <summary>Tries random names until `create`, which must refuse one that is taken, makes something.</summary>
    internal static string CreateTemporary(string prefix, string suffix, Func<string, long> create)
    {
        while (true)
        {
            string path = GetTempPath() + prefix + RandomText(TemporaryLetters, 6) + suffix;
            long outcome = create(path);
            if (outcome == SystemErrors.Exists)
                continue;
            SystemErrors.CheckFolder(outcome, SystemErrors.IsAbsence(outcome) ? GetTempPath() : null);
            return path;
        }
    }

    /// <summary>One seed has bits enough for ten letters.</summary>
    private static string RandomText(string letters, int length)
    {
        var text = new char[length];
        ulong bits = (ulong)Host.RandomSeed();
        for (int i = 0; i < length; i++)
        {
            text[i] = letters[(int)(bits % (ulong)letters.Length)];
            bits /= (ulong)letters.Length;
        }
        return new string(text);
    }
}
