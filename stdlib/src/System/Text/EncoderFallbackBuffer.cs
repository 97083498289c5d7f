namespace System.Text;

public abstract class EncoderFallbackBuffer
{
    protected EncoderFallbackBuffer() { }

    public abstract int Remaining { get; }

    public abstract bool Fallback(char charUnknown, int index);

    public abstract bool Fallback(char charUnknownHigh, char charUnknownLow, int index);

    public abstract char GetNextChar();

    public abstract bool MovePrevious();

    public virtual void Reset()
    {
        while (GetNextChar() != '\0') { }
    }

    private protected static void CheckPair(char charUnknownHigh, char charUnknownLow)
    {
        if (!char.IsHighSurrogate(charUnknownHigh))
            throw new ArgumentOutOfRangeException(
                nameof(charUnknownHigh), "Valid values are between 55296 and 56319, inclusive.");
        if (!char.IsLowSurrogate(charUnknownLow))
            throw new ArgumentOutOfRangeException(
                nameof(charUnknownLow), "Valid values are between 56320 and 57343, inclusive.");
    }
}
