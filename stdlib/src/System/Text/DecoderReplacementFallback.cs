using Minics.Encodings;

namespace System.Text;

public sealed class DecoderReplacementFallback : DecoderFallback
{
    public DecoderReplacementFallback() : this("?", true) { }

    public DecoderReplacementFallback(string replacement) : this(replacement, false) { }

    internal DecoderReplacementFallback(string replacement, bool isKnownGood) =>
        DefaultString = isKnownGood ? replacement : Fallbacks.Checked(replacement);

    public string DefaultString { get; }

    public override int MaxCharCount => DefaultString.Length;

    public override DecoderFallbackBuffer CreateFallbackBuffer() => new DecoderReplacementFallbackBuffer(this);

    public override bool Equals(object value) =>
        value is DecoderReplacementFallback other && DefaultString == other.DefaultString;

    public override int GetHashCode() => DefaultString.GetHashCode();
}
