using System;
using Microsoft.Win32.SafeHandles;

namespace Minics.IO;

/// <summary>Reads the entries of one folder, `.` and `..` included, in the system's order.</summary>
internal sealed class FolderReader : IDisposable
{
    private const int UsualBufferSize = 1 << 15;

    /// <summary>Room for an entry with the longest name.</summary>
    private const int SmallestBufferSize = 1 << 10;

    private const int LargestBufferSize = 1 << 20;

    private readonly SafeFileHandle _handle;
    private readonly int _bufferSize;
    private string _batch = "";
    private int _start;
    private int _end = -1;

    /// <summary>A buffer size of zero or less is the usual one.</summary>
    public FolderReader(string fullPath, int bufferSize)
    {
        _handle = new SafeFileHandle(fullPath, isAsync: false);
        _bufferSize = bufferSize <= 0 ? UsualBufferSize : Math.Clamp(bufferSize, SmallestBufferSize, LargestBufferSize);
        Outcome = FileOpener.Open(_handle, Files.ReadOnly | Files.FolderOnly | Files.CloseOnExecute, 0);
    }

    /// <summary>Negative if the folder could not be opened, and then it has no entries.</summary>
    public long Outcome { get; }

    public string FullPath => _handle.Path;

    public ReadOnlySpan<char> Name => _batch.AsSpan(_start + 1, _end - _start - 1);

    public bool IsSpecial => Name is "." or "..";

    public string EntryPath => System.IO.Path.Join(FullPath, Name);

    /// <summary>Whether the entry is a folder or a link to one.</summary>
    public bool LeadsToFolder() =>
        _batch[_start] == 'd' || (_batch[_start] == '?' && FileStatus.LeadsToFolder(EntryPath));

    /// <summary>Whether the entry is itself a folder.</summary>
    public bool IsFolder() =>
        _batch[_start] == 'd'
            || (_batch[_start] == '?' && FileStatus.OfEntry(EntryPath, out FileStatus status) == 0 && status.IsFolder);

    public bool MoveNext()
    {
        _start = _end + 1;
        if (_start == _batch.Length && !ReadBatch())
            return false;
        _end = _batch.IndexOf('/', _start);
        return true;
    }

    public void Dispose() => _handle.Dispose();

    private bool ReadBatch()
    {
        if (Outcome < 0)
            return false;
        using var folder = new OpenFile(_handle);
        string batch = Entries.List(folder.Descriptor, _bufferSize, out long outcome);
        // A folder that has been deleted meanwhile has simply ended.
        if (outcome == SystemErrors.Missing)
            return false;
        SystemErrors.Check(outcome, FullPath);
        _batch = Throw.IfOutOfMemory(batch);
        _start = 0;
        _end = -1;
        return batch.Length > 0;
    }
}
