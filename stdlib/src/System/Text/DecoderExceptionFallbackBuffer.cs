namespace System.Text;

public sealed class DecoderExceptionFallbackBuffer : DecoderFallbackBuffer
{
    public override int Remaining => 0;

    public override bool Fallback(byte[] bytesUnknown, int index)
    {
        string shown = BitConverter.ToString(bytesUnknown ?? []).Replace("-", "][");
        throw new DecoderFallbackException(
            $"Unable to translate bytes [{shown}] at index {index} from specified code page to Unicode.",
            bytesUnknown ?? [],
            index);
    }

    public override char GetNextChar() => '\0';

    public override bool MovePrevious() => false;
}
