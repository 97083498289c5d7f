using System;

namespace Minics;

/// <summary>Which item a search is for.</summary>
[Flags]
internal enum Seek
{
    First = 0,
    Last = 1,

    /// <summary>One that does not match.</summary>
    Except = 2,
}
