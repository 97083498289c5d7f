using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Grapheme clusters: what a reader takes for one character.</summary>
internal static class Clusters
{
    /// <summary>The length of the one that the text starts with.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Length(ref char text, int length);
}
