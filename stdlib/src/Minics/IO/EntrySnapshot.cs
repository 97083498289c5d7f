using System;
using System.IO;
using Microsoft.Win32.SafeHandles;

namespace Minics.IO;

/// <summary>
/// What was known of a file or a folder at one moment. Times and the length are a link's own, while permissions and
/// being a folder are its target's.
/// </summary>
internal sealed class EntrySnapshot
{
    /// <summary>What .NET gives for each time of a file that is missing: the start of 1601.</summary>
    private const long MissingTicks = 504_911_232_000_000_000;

    private readonly string _path;
    private readonly long _outcome;
    private readonly FileStatus _own;
    private readonly FileStatus _target;
    private readonly bool _hasTarget;

    public EntrySnapshot(string fullPath)
    {
        _path = Path.TrimEndingDirectorySeparator(fullPath);
        _outcome = FileStatus.OfEntry(_path, out _own);
        _target = _own;
        _hasTarget = _outcome == 0 && (!_own.IsLink || FileStatus.OfTarget(_path, out _target) == 0);
    }

    public EntrySnapshot(SafeFileHandle handle)
    {
        _path = handle.Path;
        _own = _target = handle.Status();
        _hasTarget = true;
    }

    public bool Exists => _outcome == 0;

    public bool IsFolder => _hasTarget && _target.IsFolder;

    public long Length => _own.Length;

    public FileAttributes Attributes
    {
        get
        {
            if (IsMissing())
                return (FileAttributes)(-1);
            FileAttributes attributes = 0;
            if (_hasTarget && _target.IsReadOnly)
                attributes |= FileAttributes.ReadOnly;
            if (Path.GetFileName(_path) is ['.', ..])
                attributes |= FileAttributes.Hidden;
            if (IsFolder)
                attributes |= FileAttributes.Directory;
            if (_own.IsLink)
                attributes |= FileAttributes.ReparsePoint;
            return attributes == 0 ? FileAttributes.Normal : attributes;
        }
    }

    public UnixFileMode Permissions =>
        IsMissing() || !_hasTarget ? (UnixFileMode)(-1) : (UnixFileMode)_target.Permissions;

    /// <summary>.NET takes the earlier of these two for the time of creation.</summary>
    public DateTime Created => Time(Math.Min(_own.Written, _own.Changed));

    public DateTime Accessed => Time(_own.Accessed);

    public DateTime Written => Time(_own.Written);

    /// <summary>Throws if the system would not say.</summary>
    public bool IsMissing()
    {
        if (SystemErrors.IsAbsence(_outcome))
            return true;
        SystemErrors.Check(_outcome, _path);
        return false;
    }

    private DateTime Time(long unixTicks) =>
        IsMissing() ? new DateTime(MissingTicks, DateTimeKind.Utc) : DateTime.UnixEpoch.AddTicks(unixTicks);
}
