using System;
using Microsoft.Win32.SafeHandles;

namespace Minics.IO;

/// <summary>
/// Keeps a handle open while its descriptor is used. Were another thread or the finaliser to close it meanwhile, the
/// number could come to mean another file.
/// </summary>
internal readonly struct OpenFile : IDisposable
{
    public readonly int Descriptor = Entries.NoDescriptor;

    private readonly SafeFileHandle _handle;

    /// <summary>Null gives no descriptor.</summary>
    public OpenFile(SafeFileHandle handle)
    {
        if (handle == null)
            return;
        Descriptor = handle.Descriptor;
        bool isHeld = false;
        handle.DangerousAddRef(ref isHeld);
        _handle = handle;
    }

    public void Dispose() => _handle?.DangerousRelease();
}
