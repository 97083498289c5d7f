using System;

namespace Minics.IO;

[Flags]
internal enum SearchTarget
{
    Files = 1,
    Folders = 2,
    Both = Files | Folders,
}
