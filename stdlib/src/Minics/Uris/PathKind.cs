namespace Minics.Uris;

/// <summary>What the path of a file's URI is on.</summary>
internal enum PathKind : byte
{
    Other,

    /// <summary>C:\notes.txt</summary>
    Drive,

    /// <summary>\\server\share\notes.txt</summary>
    Share
}
