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
        throw new IndexOutOfRangeException { _index = index, _length = length, Source = Origins.Core };

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void InvalidCast(object value, nint type) =>
        throw new InvalidCastException(
            "Unable to cast object of type '" + value.GetType().CastName + "' to type '" + Types.ObjectOf(type).CastName + "'.")
        {
            Source = Origins.Core,
        };

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Overflow() => throw new OverflowException { Source = Origins.Core };

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void DivideByZero() => throw new DivideByZeroException();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ArrayTypeMismatch() => throw new ArrayTypeMismatchException { Source = Origins.Core };

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void OutOfMemory() =>
        throw new OutOfMemoryException(
            Heap.TakeWasTooLong()
                ? "Array dimensions exceeded supported range."
                : "Exception of type 'System.OutOfMemoryException' was thrown.");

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
    public static void MissingAssembly(string message) => throw new System.IO.FileNotFoundException(message);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void NotSupported(string message) => throw new NotSupportedException(message);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void InvalidProgram(string message) => End(new InvalidProgramException(message));

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Unsupported(string message) => End(new PlatformNotSupportedException(message));

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Unresolved()
    {
        if (Execution.IsLoadErrorOurs())
            Unsupported(Execution.TakeLoadError());
        throw new MissingMethodException(Execution.TakeLoadError());
    }

    /// <summary>Reports an exception as unhandled, without letting a handler see it.</summary>
    private static void End(Exception reason)
    {
        reason._trace = Execution.CaptureTrace();
        Execution.Crash(reason);
    }
}
