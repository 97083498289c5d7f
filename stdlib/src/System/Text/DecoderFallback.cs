namespace System.Text;

public abstract class DecoderFallback
{
    private static DecoderFallback s_replacement;
    private static DecoderFallback s_exception;

    protected DecoderFallback() { }

    public static DecoderFallback ReplacementFallback => s_replacement ??= new DecoderReplacementFallback();

    public static DecoderFallback ExceptionFallback => s_exception ??= new DecoderExceptionFallback();

    public abstract int MaxCharCount { get; }

    public abstract DecoderFallbackBuffer CreateFallbackBuffer();
}
