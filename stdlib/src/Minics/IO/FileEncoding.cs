using System.Text;

namespace Minics.IO;

internal static class FileEncoding
{
    /// <summary>UTF-8 with no byte-order mark, in which half a surrogate pair is an error.</summary>
    public static Encoding Default => field ??= new UTF8Encoding(false, true);
}
