using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The exceptions that compiled code raises. None of these methods returns.</summary>
internal static class Faults
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void NullReference() => throw new NullReferenceException();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void IndexOutOfRange(nint index, int length) =>
        throw new IndexOutOfRangeException { _index = index, _length = length };

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void InvalidCast(object value, nint type) =>
        throw new InvalidCastException(
            "Unable to cast object of type '" + value.GetType().CastName + "' to type '" + Types.ObjectOf(type).CastName + "'.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Overflow() => throw new OverflowException();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void DivideByZero() => throw new DivideByZeroException();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ArrayTypeMismatch() => throw new ArrayTypeMismatchException();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void OutOfMemory() => throw new OutOfMemoryException("Exception of type 'System.OutOfMemoryException' was thrown.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void NullDelegateTarget() =>
        throw new ArgumentException("Delegate to an instance method cannot have null 'this'.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void MissingMethod(string message) => throw new MissingMethodException(message);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void MissingField(string message) => throw new MissingFieldException(message);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void TypeLoad(string message) => throw new TypeLoadException(message);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void InvalidProgram(string message) => throw new InvalidProgramException(message);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void NotSupported(string message) => throw new NotSupportedException(message);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Unresolved() => throw new MissingMethodException(Execution.TakeLoadError());
}
