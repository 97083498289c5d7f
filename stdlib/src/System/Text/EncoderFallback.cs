namespace System.Text;

public abstract class EncoderFallback
{
    internal EncoderFallback() { }

    public static EncoderFallback ReplacementFallback => new EncoderReplacementFallback();

    public static EncoderFallback ExceptionFallback => new EncoderExceptionFallback();

    public abstract int MaxCharCount { get; }

    /// <summary>The text to encode in place of a character, or a surrogate pair, that the encoding lacks.</summary>
    internal abstract string Substitute(ReadOnlySpan<char> unknown, int index);
}
