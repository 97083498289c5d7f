using System.IO;

namespace Microsoft.Win32.SafeHandles;

public sealed class SafeFileHandle : SafeHandleZeroOrMinusOneIsInvalid
{
    private readonly FileStream _file;

    internal SafeFileHandle(FileStream file) => _file = file;

    internal FileStream At(long position)
    {
        _file.Position = position;
        return _file;
    }

    private protected override void Release() => _file.Dispose();
}
