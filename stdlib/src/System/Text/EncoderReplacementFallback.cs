using Minics.Encodings;

namespace System.Text;

public sealed class EncoderReplacementFallback : EncoderFallback
{
    public EncoderReplacementFallback() : this("?", true) { }

    public EncoderReplacementFallback(string replacement) : this(replacement, false) { }

    internal EncoderReplacementFallback(string replacement, bool isKnownGood) =>
        DefaultString = isKnownGood ? replacement : Fallbacks.Checked(replacement);

    public string DefaultString { get; }

    public override int MaxCharCount => DefaultString.Length;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new EncoderReplacementFallbackBuffer(this);

    public override bool Equals(object value) =>
        value is EncoderReplacementFallback other && DefaultString == other.DefaultString;

    public override int GetHashCode() => DefaultString.GetHashCode();
}
