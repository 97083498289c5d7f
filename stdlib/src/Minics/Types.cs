using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives that describe a type, given its handle. A handle of zero means no type.</summary>
internal static class Types
{
    /// <summary>A handle is the address of a vtable, which keeps the type's object here once it has been made.</summary>
    private const int ObjectOffset = 40;

    private const int ElementSizeOffset = 4;
    private const int ElementOffset = 32;

    public static int ElementSizeOf(nint array) => Unsafe.AddByteOffset(ref Unsafe.NullRef<int>(), array + ElementSizeOffset);

    public static nint ElementOfArray(nint array) => (nint)Unsafe.AddByteOffset(ref Unsafe.NullRef<uint>(), array + ElementOffset);

    /// <summary>The one RuntimeType of a type: it never moves, and only its `_handle` is set. The handle is not zero.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static RuntimeType ObjectOf(nint type) =>
        Unsafe.AddByteOffset(ref Unsafe.NullRef<RuntimeType>(), type + ObjectOffset) ?? MakeObject(type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern RuntimeType MakeObject(nint type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern TypeTraits Traits(nint type);

    /// <summary>Not for arrays or type parameters.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern TypeVisibility Visibility(nint type);

    /// <summary>The metadata name of a definition, an instantiation or a type parameter, such as "List`1". Not for arrays.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Name(nint type);

    /// <summary>The metadata namespace, which is empty for a nested type. Not for arrays.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Namespace(nint type);

    /// <summary>The simple name of the defining assembly. Not for arrays.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string AssemblyName(nint type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Enclosing(nint type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Base(nint type);

    /// <summary>The element type of an array, or the underlying type of an enum.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Element(nint type);

    /// <summary>The number of dimensions of an array type.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Rank(nint type);

    /// <summary>The bytes that a value takes in an array.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Size(nint type);

    /// <summary>A type argument (of a generic definition, a type parameter), or zero past the last.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Argument(nint type, int index);

    /// <summary>The generic definition of an instantiation.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Definition(nint type);

    /// <summary>One of all the interfaces of a type, or zero past the last.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Interface(nint type, int index);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint ArrayOf(nint element, int rank);

    /// <summary>Instantiates the generic definition behind <paramref name="sample"/> with other type arguments.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Instantiate(nint sample, ref nint arguments, int count);

    /// <summary>Whether an object of the one type passes `isinst` for the other.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsAssignable(nint from, nint to);

    /// <summary>The type of a struct's instance field, or zero past the last.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint FieldType(nint type, int index);

    /// <summary>Where a struct's instance field lies within the struct.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FieldOffset(nint type, int index);

    /// <summary>The name of an enum's member, in declaration order, or null past the last.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string EnumName(nint type, int index);

    /// <summary>The value of an enum's member, extended according to its sign.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long EnumValue(nint type, int index);

    /// <summary>The code of the public parameterless constructor, or zero.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint DefaultConstructor(nint type);

    /// <summary>
    /// Marks a static constructor as running and gives its code. Zero means that it has run,
    /// is running or does not exist; -1 that it has failed.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint BeginInitializer(nint type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void EndInitializer(nint type, bool succeeded);
}
