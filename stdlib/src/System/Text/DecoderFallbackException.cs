namespace System.Text;

public sealed class DecoderFallbackException : ArgumentException
{
    public DecoderFallbackException() { }

    public DecoderFallbackException(string message) : base(message) { }

    public DecoderFallbackException(string message, Exception innerException) : base(message, innerException) { }

    public DecoderFallbackException(string message, byte[] bytesUnknown, int index) : base(message) =>
        (BytesUnknown, Index) = (bytesUnknown, index);

    public byte[] BytesUnknown { get; }

    public int Index { get; }
}
