namespace System.Text;

public sealed class EncoderFallbackException : ArgumentException
{
    public EncoderFallbackException() { }

    public EncoderFallbackException(string message) : base(message) { }

    public EncoderFallbackException(string message, Exception innerException) : base(message, innerException) { }

    internal EncoderFallbackException(ReadOnlySpan<char> unknown, int index)
        : base($@"Unable to translate Unicode character \\u{Code(unknown):X4} at index {index} to specified code page.")
    {
        if (unknown.Length == 2)
            (CharUnknownHigh, CharUnknownLow) = (unknown[0], unknown[1]);
        else
            CharUnknown = unknown[0];
        Index = index;
    }

    public char CharUnknown { get; }

    public char CharUnknownHigh { get; }

    public char CharUnknownLow { get; }

    public int Index { get; }

    public bool IsUnknownSurrogate() => CharUnknownHigh != 0;

    private static int Code(ReadOnlySpan<char> unknown) =>
        unknown.Length == 2 ? char.ConvertToUtf32(unknown[0], unknown[1]) : unknown[0];
}
