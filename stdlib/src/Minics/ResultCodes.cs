using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Threading;

namespace Minics;

/// <summary>The `HResult` that each kind of exception starts with. A type comes before its base.</summary>
internal static class ResultCodes
{
    public static uint Of(Exception exception) => exception switch
    {
        MissingFieldException => 0x80131511,
        MissingMethodException => 0x80131513,
        ArgumentNullException => 0x80004003,
        ArgumentOutOfRangeException => 0x80131502,
        DirectoryNotFoundException => 0x80070003,
        DivideByZeroException => 0x80020012,
        EndOfStreamException => 0x80070026,
        FileNotFoundException => 0x80070002,
        MissingMemberException => 0x80131512,
        ObjectDisposedException => 0x80131622,
        OverflowException => 0x80131516,
        PathTooLongException => 0x800700CE,
        PlatformNotSupportedException => 0x80131539,
        AccessViolationException => 0x80004003,
        ArgumentException => 0x80070057,
        ArithmeticException => 0x80070216,
        ArrayTypeMismatchException => 0x80131503,
        FormatException => 0x80131537,
        IndexOutOfRangeException => 0x80131508,
        InsufficientExecutionStackException => 0x80131578,
        InvalidCastException => 0x80004002,
        InvalidOperationException => 0x80131509,
        InvalidProgramException => 0x8013153A,
        IOException => 0x80131620,
        KeyNotFoundException => 0x80131577,
        MemberAccessException => 0x8013151A,
        NotImplementedException => 0x80004001,
        NotSupportedException => 0x80131515,
        NullReferenceException => 0x80004003,
        OperationCanceledException => 0x8013153B,
        OutOfMemoryException => 0x8007000E,
        RankException => 0x80131517,
        StackOverflowException => 0x800703E9,
        SynchronizationLockException => 0x80131518,
        TargetInvocationException => 0x80131604,
        ThreadInterruptedException => 0x80131519,
        ThreadStateException => 0x80131520,
        TimeoutException => 0x80131505,
        TypeInitializationException => 0x80131534,
        TypeLoadException => 0x80131522,
        UnauthorizedAccessException => 0x80070005,
        ApplicationException => 0x80131600,
        SystemException => 0x80131501,
        _ => 0x80131500
    };
}
