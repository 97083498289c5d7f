using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Threading;

namespace Minics.IO;

/// <summary>
/// The entries under a folder that match a pattern, found as they are asked for, a level at a time. The folder is
/// opened at once, so that a missing one is reported by the call that named it.
/// </summary>
internal sealed class FolderSearch<T> : IEnumerable<T>
{
    private readonly string _path;
    private readonly string _fullPath;
    private readonly NamePattern _pattern;
    private readonly SearchTarget _target;
    private readonly EnumerationOptions _options;
    private readonly Func<string, bool, T> _describe;
    private FolderReader _opened;

    /// <summary>`describe` is given an entry's path, which starts as `path` does, and whether it is a folder.</summary>
    public FolderSearch(
        string path,
        string searchPattern,
        SearchTarget target,
        EnumerationOptions options,
        Func<string,
        bool,
        T> describe)
    {
        ArgumentNullException.ThrowIfNull(path);
        ArgumentNullException.ThrowIfNull(searchPattern);
        ArgumentNullException.ThrowIfNull(options, "enumerationOptions");
        if (Path.IsPathRooted(searchPattern))
            throw new ArgumentException("Second path fragment must not be a drive or UNC name.", "expression");
        if (searchPattern.Contains('\0') || path.Contains('\0'))
            throw new ArgumentException("Null character in path.", searchPattern.Contains('\0') ? searchPattern : path);
        ReadOnlySpan<char> subfolder = Path.GetDirectoryName(searchPattern.AsSpan());
        if (!subfolder.IsEmpty)
        {
            path = Path.Join(path, subfolder);
            searchPattern = searchPattern.Substring(subfolder.Length + 1);
        }
        if (options.MatchType is not (MatchType.Simple or MatchType.Win32))
            throw new ArgumentOutOfRangeException("matchType");
        _path = path;
        _fullPath = Path.GetFullPath(path);
        _pattern = new NamePattern(
            searchPattern, options.MatchType, options.MatchCasing == MatchCasing.CaseInsensitive);
        _target = target;
        _options = options;
        _describe = describe;
        _opened = Open(_fullPath, mayHaveGone: false);
    }

    public IEnumerator<T> GetEnumerator() =>
        Walk(Interlocked.Exchange(ref _opened, null) ?? Open(_fullPath, mayHaveGone: false));

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public T[] ToArray()
    {
        var found = new List<T>();
        foreach (T entry in this)
            found.Add(entry);
        return found.ToArray();
    }

    private IEnumerator<T> Walk(FolderReader root)
    {
        var last = new Folder(_path, _fullPath, _options.RecurseSubdirectories ? _options.MaxRecursionDepth : 0);
        NamePattern pattern = _pattern.Copy();
        for (Folder folder = last; folder != null; folder = folder.Next)
        {
            using FolderReader reader = root ?? Open(folder.FullPath, mayHaveGone: true);
            root = null;
            while (reader.MoveNext())
            {
                if (IsSkipped(reader))
                    continue;
                bool isFolder = reader.LeadsToFolder();
                if (isFolder && folder.LevelsBelow > 0 && !reader.IsSpecial)
                {
                    string path = Path.Join(folder.Path, reader.Name);
                    last.Next = new Folder(path, reader.EntryPath, folder.LevelsBelow - 1);
                    last = last.Next;
                }
                SearchTarget kind = isFolder ? SearchTarget.Folders : SearchTarget.Files;
                if ((_target & kind) != 0 && pattern.Matches(reader.Name))
                    yield return _describe(Path.Join(folder.Path, reader.Name), isFolder);
            }
        }
    }

    private FolderReader Open(string fullPath, bool mayHaveGone)
    {
        var reader = new FolderReader(fullPath, _options.BufferSize);
        bool isExcused = (mayHaveGone && SystemErrors.IsAbsence(reader.Outcome))
            || (_options.IgnoreInaccessible && SystemErrors.IsRefusal(reader.Outcome));
        if (!isExcused)
            SystemErrors.CheckFolder(reader.Outcome, fullPath);
        return reader;
    }

    /// <summary>Asks the system only about the attributes that the name and the kind do not give.</summary>
    private bool IsSkipped(FolderReader entry)
    {
        if (entry.IsSpecial)
            return !_options.ReturnSpecialDirectories;
        FileAttributes skipped = _options.AttributesToSkip;
        if ((skipped & FileAttributes.Hidden) != 0 && entry.Name[0] == '.')
            return true;
        if ((skipped & FileAttributes.Directory) != 0 && entry.LeadsToFolder())
            return true;
        skipped &= FileAttributes.ReadOnly | FileAttributes.ReparsePoint;
        return skipped != 0
            && new EntrySnapshot(entry.EntryPath) is { Exists: true } found
            && (found.Attributes & skipped) != 0;
    }

    /// <summary>A folder in the queue of those still to be read.</summary>
    private sealed class Folder(string path, string fullPath, int levelsBelow)
    {
        public readonly string Path = path;
        public readonly string FullPath = fullPath;
        public readonly int LevelsBelow = levelsBelow;
        public Folder Next;
    }
}
