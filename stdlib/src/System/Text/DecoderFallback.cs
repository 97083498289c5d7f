using Minics;

namespace System.Text;

public abstract class DecoderFallback
{
    private static DecoderFallback s_replacement;
    private static DecoderFallback s_exception;

    protected DecoderFallback() { }

    public static DecoderFallback ReplacementFallback =>
        s_replacement ?? Once.Set(ref s_replacement, new DecoderReplacementFallback());

    public static DecoderFallback ExceptionFallback =>
        s_exception ?? Once.Set(ref s_exception, new DecoderExceptionFallback());

    public abstract int MaxCharCount { get; }

    public abstract DecoderFallbackBuffer CreateFallbackBuffer();
}
