using System.Runtime.CompilerServices;

namespace Minics.Emit;

/// <summary>
/// Natives that add methods to the running program. Their IL is not verified, and their code is never freed.
/// </summary>
internal static class DynamicCode
{
    /// <summary>How many bytes of machine code the process can hold in all.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Capacity();

    /// <summary>The token of a type's first method of a name, or else of its field; or zero.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int MemberToken(nint owner, string name);

    /// <summary>
    /// Makes a static method that takes a target and then a delegate type's parameters, and gives its code. The
    /// literals are joined, and an `ldstr` token holds an index among them.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Define(
        ref byte code, int codeLength, ref nint localTypes, int localCount, ref int literalEnds, int literalCount,
        string literals, nint owner, string name, nint delegateType, nint targetType);
}
