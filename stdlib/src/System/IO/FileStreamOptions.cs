using Minics.IO;

namespace System.IO;

public sealed class FileStreamOptions
{
    public FileStreamOptions() { }

    public FileMode Mode
    {
        get;
        set => field = FileOpener.IsKnown(value) ? value : throw StreamErrors.BadEnum(nameof(value));
    } = FileMode.Open;

    public FileAccess Access
    {
        get;
        set => field = FileOpener.IsKnown(value) ? value : throw StreamErrors.BadEnum(nameof(value));
    } = FileAccess.Read;

    public FileShare Share
    {
        get;
        set => field = FileOpener.IsKnown(value) ? value : throw StreamErrors.BadEnum(nameof(value));
    } = FileShare.Read;

    public FileOptions Options
    {
        get;
        set => field = FileOpener.IsKnown(value) ? value : throw StreamErrors.BadEnum(nameof(value));
    }

    public long PreallocationSize
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            field = value;
        }
    }

    public int BufferSize
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            field = value;
        }
    } = FileStream.UsualBufferSize;

    public UnixFileMode? UnixCreateMode
    {
        get;
        set
        {
            EntryEditor.CheckedPermissions(value.GetValueOrDefault(), nameof(UnixCreateMode));
            field = value;
        }
    }
}
