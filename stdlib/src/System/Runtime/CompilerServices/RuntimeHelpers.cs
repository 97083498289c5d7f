using System.Runtime.InteropServices;
using Minics;

namespace System.Runtime.CompilerServices;

public static class RuntimeHelpers
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsReferenceOrContainsReferences<T>() where T : allows ref struct;

    public static int GetHashCode(object o) => o == null ? 0 : Heap.IdentityHash(o);

    public static object GetObjectValue(object obj) => obj is ValueType ? obj.MemberwiseClone() : obj;

    public static object GetUninitializedObject(Type type)
    {
        ArgumentNullException.ThrowIfNull(type, nameof(type));
        if (type == typeof(string))
            throw new ArgumentException("Uninitialized Strings cannot be created.");
        if (type.IsArray || type == typeof(void) || type.IsGenericParameter || type.IsSubclassOf(typeof(Delegate)))
            throw new ArgumentException("Type is not supported.");
        if (type.IsAbstract)
            throw new MemberAccessException("Cannot create an abstract class.");
        if (type.ContainsGenericParameters)
            throw new MemberAccessException("Cannot create a type for which Type.ContainsGenericParameters is true.");
        if (type.IsByRefLike)
            throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        nint made = (Nullable.GetUnderlyingType(type) ?? type).Handle;
        Lifecycle.Initialize(made);
        return Throw.IfOutOfMemory(Heap.NewObject(made));
    }

    public static void RunClassConstructor(RuntimeTypeHandle type) => Lifecycle.Initialize(type._handle);

    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle)
    {
        nint size = (nint)array._length * Heap.ElementSize(array);
        if (size > fldHandle._size)
            Throw.OutOfRange(nameof(fldHandle));
        Heap.Move(ref array.Data, ref Unsafe.AddByteOffset(ref Unsafe.NullRef<byte>(), fldHandle._data), size);
    }

    public static ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle) =>
        new ReadOnlySpan<T>(
            ref Unsafe.AddByteOffset(ref Unsafe.NullRef<T>(), fldHandle._data), fldHandle._size / Unsafe.SizeOf<T>());

    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        ValueTuple<int, int> part = range.GetOffsetAndLength(array.Length);
        T[] result = Intrinsics.IsValueType<T>() || Intrinsics.TypeOf(array) == Intrinsics.HandleOf<T[]>()
            ? new T[part.Item2]
            : (T[])Array.CreateInstance(array.GetType().GetElementType(), part.Item2);
        Blocks.Copy(array, part.Item1, result, 0, part.Item2);
        return result;
    }

    public static bool TryEnsureSufficientExecutionStack() => Execution.HasStackRoom();

    public static void EnsureSufficientExecutionStack()
    {
        if (!Execution.HasStackRoom())
            throw new InsufficientExecutionStackException();
    }
}
