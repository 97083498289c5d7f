using Minics;

namespace System.Text;

public abstract class EncoderFallback
{
    private static EncoderFallback s_replacement;
    private static EncoderFallback s_exception;

    protected EncoderFallback() { }

    public static EncoderFallback ReplacementFallback =>
        s_replacement ?? Once.Set(ref s_replacement, new EncoderReplacementFallback());

    public static EncoderFallback ExceptionFallback =>
        s_exception ?? Once.Set(ref s_exception, new EncoderExceptionFallback());

    public abstract int MaxCharCount { get; }

    public abstract EncoderFallbackBuffer CreateFallbackBuffer();
}
