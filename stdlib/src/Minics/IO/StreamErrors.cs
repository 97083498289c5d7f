using System;
using System.IO;

namespace Minics.IO;

/// <summary>Exceptions and argument checks that streams, readers and writers share.</summary>
internal static class StreamErrors
{
    public static Exception Closed() => new ObjectDisposedException(null, "Cannot access a closed Stream.");

    public static Exception ClosedFile() => new ObjectDisposedException(null, "Cannot access a closed file.");

    public static Exception ClosedReader(string name) =>
        new ObjectDisposedException(name, "Cannot read from a closed TextReader.");

    public static Exception ClosedWriter(string name) =>
        new ObjectDisposedException(name, "Cannot write to a closed TextWriter.");

    public static Exception Unreadable() => new NotSupportedException("Stream does not support reading.");

    public static Exception Unwritable() => new NotSupportedException("Stream does not support writing.");

    public static Exception Unseekable() => new NotSupportedException("Stream does not support seeking.");

    public static Exception EndOfStream() => new EndOfStreamException("Unable to read beyond the end of the stream.");

    public static Exception BadOrigin(string name) => new ArgumentException("Invalid seek origin.", name);

    public static Exception BadEnum(string name) =>
        new ArgumentOutOfRangeException(name, "Enum value was out of legal range.");

    /// <summary>That of a reader or a writer, where -1 asks for the usual size.</summary>
    public static void CheckBufferSize(int bufferSize)
    {
        if (bufferSize is 0 or < -1)
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
    }

    /// <summary>A part of an array, checked as readers and writers check their `buffer`, `index` and `count`.</summary>
    public static Span<T> CheckedPart<T>(T[] buffer, int index, int count)
    {
        if (buffer == null || (index | count) < 0 || buffer.Length - index < count)
            ThrowForBadPart(buffer, index, count);
        return new Span<T>(buffer, index, count);
    }

    private static void ThrowForBadPart(Array buffer, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        throw Errors.OffsetAndLength();
    }
}
