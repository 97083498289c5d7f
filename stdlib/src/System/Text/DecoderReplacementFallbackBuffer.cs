using Minics.Encodings;

namespace System.Text;

public sealed class DecoderReplacementFallbackBuffer(DecoderReplacementFallback fallback) : DecoderFallbackBuffer
{
    private Replay _replay;

    public override int Remaining => _replay.Remaining;

    internal string Text { get; } = fallback.DefaultString;

    public override bool Fallback(byte[] bytesUnknown, int index) => _replay.Start(Text, nameof(bytesUnknown));

    public override char GetNextChar() => _replay.Next();

    public override bool MovePrevious() => _replay.MoveBack();

    public override void Reset() => _replay = default;
}
