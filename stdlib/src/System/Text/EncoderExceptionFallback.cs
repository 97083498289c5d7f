namespace System.Text;

public sealed class EncoderExceptionFallback : EncoderFallback
{
    public override int MaxCharCount => 0;

    public override bool Equals(object value) => value is EncoderExceptionFallback;

    public override int GetHashCode() => 0;

    internal override string Substitute(ReadOnlySpan<char> unknown, int index) =>
        throw new EncoderFallbackException(unknown, index);
}
