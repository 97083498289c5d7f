using Minics.Encodings;

namespace System.Text;

public sealed class DecoderReplacementFallbackBuffer(DecoderReplacementFallback fallback) : DecoderFallbackBuffer
{
    private readonly string _text = fallback.DefaultString;
    private Replay _replay;

    public override int Remaining => _replay.Remaining;

    public override bool Fallback(byte[] bytesUnknown, int index) => _replay.Start(_text, nameof(bytesUnknown));

    public override char GetNextChar() => _replay.Next();

    public override bool MovePrevious() => _replay.MoveBack();

    public override void Reset() => _replay = default;
}
