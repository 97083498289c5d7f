namespace System.Text;

public abstract class DecoderFallback
{
    internal DecoderFallback() { }

    public static DecoderFallback ReplacementFallback => new DecoderReplacementFallback();

    public static DecoderFallback ExceptionFallback => new DecoderExceptionFallback();

    public abstract int MaxCharCount { get; }

    /// <summary>The text for bytes that are no character.</summary>
    internal abstract string Substitute(ReadOnlySpan<byte> unknown, int index);
}
