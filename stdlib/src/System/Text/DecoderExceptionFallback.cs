namespace System.Text;

public sealed class DecoderExceptionFallback : DecoderFallback
{
    public override int MaxCharCount => 0;

    public override bool Equals(object value) => value is DecoderExceptionFallback;

    public override int GetHashCode() => 0;

    internal override string Substitute(ReadOnlySpan<byte> unknown, int index)
    {
        byte[] bytes = unknown.ToArray();
        string shown = BitConverter.ToString(bytes).Replace("-", "][");
        throw new DecoderFallbackException(
            $"Unable to translate bytes [{shown}] at index {index} from specified code page to Unicode.", bytes, index);
    }
}
