using System;
using System.Runtime.CompilerServices;
using Minics.IO;

namespace Minics;

/// <summary>
/// The standard streams, which are numbered 0, 1 and 2. The natives speak UTF-8. Output is buffered, and is flushed
/// before any wait. A status is zero, one of the constants here, or one of <see cref="SystemErrors"/>.
/// </summary>
internal static class Terminal
{
    public const int Input = 0;
    public const int Output = 1;
    public const int Error = 2;

    /// <summary>Nothing was read, so that other threads can run meanwhile.</summary>

    /// <summary>Nothing was read, since the input is a terminal or is not UTF-8.</summary>
    private const int NotPlain = 3;

    /// <summary>Gives the status. What one call writes stays in one piece, whatever other threads write.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Write(int stream, string text, bool endLine);

    /// <summary>
    /// Writes to standard output, unless there is an <see cref="OtherCharset"/>, when the status is positive.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Print(string text, bool endLine);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int WriteChars(int stream, ref char text, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int WriteBytes(int stream, ref byte bytes, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Flush();

    /// <summary>The character set that the locale names, or null if that is UTF-8 or it names none.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string OtherCharset();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsTerminal(int stream);

    /// <summary>Has the terminal send each key as it is pressed, unechoed, until the program ends.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ReadKeys();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ReadControlC(bool asKey);

    /// <summary>Rows in the upper half and columns in the lower, or -1 when there is no terminal.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Size();

    /// <summary>
    /// As much text as can be had without waiting, or -1 if the natives cannot read the input as text.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int TakeChars(ref char text, int capacity);

    /// <summary>Waits until the input can be read, and says whether it can. A signal ends the wait early.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool AwaitInput(long nanoseconds);

    public static void Check(int status)
    {
        if (status < 0)
            throw SystemErrors.Failure(status, null);
    }

    /// <summary>The next line, or null at the end of the input.</summary>
    public static string ReadLine() => TakeLine() ?? (NeedsDecoding() ? Console.DecodedInput.ReadLine() : null);

    /// <summary>The next UTF-16 unit, or -1 at the end of the input.</summary>
    public static int ReadChar(bool consume)
    {
        int next = TakeChar(consume);
        return next < 0 && NeedsDecoding() ? DecodeChar(consume) : next;
    }

    /// <summary>Zero at the end of the input.</summary>
    public static int ReadBytes(Span<byte> bytes)
    {
        int count = TakeBytes(ref bytes._reference, bytes.Length);
        if (count < 0)
            Check(InputStatus());
        return Math.Max(count, 0);
    }

    private static int DecodeChar(bool consume) => consume ? Console.DecodedInput.Read() : Console.DecodedInput.Peek();

    /// <summary>After a read that gave nothing: throws if it failed, and says whether the library must decode the input.</summary>
    private static bool NeedsDecoding()
    {
        int status = InputStatus();
        Check(status);
        return status == NotPlain;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string TakeLine();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int TakeChar(bool consume);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int TakeBytes(ref byte bytes, int length);

    /// <summary>Why the last read that gave nothing did so. Zero is the end of the input.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int InputStatus();
}
