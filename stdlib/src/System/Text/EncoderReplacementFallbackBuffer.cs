using Minics.Encodings;

namespace System.Text;

public sealed class EncoderReplacementFallbackBuffer(EncoderReplacementFallback fallback) : EncoderFallbackBuffer
{
    private Replay _replay;

    public override int Remaining => _replay.Remaining;

    internal string Text { get; } = fallback.DefaultString;

    public override bool Fallback(char charUnknown, int index) => _replay.Start(Text, "chars");

    public override bool Fallback(char charUnknownHigh, char charUnknownLow, int index)
    {
        CheckPair(charUnknownHigh, charUnknownLow);
        return _replay.Start(Text + Text, "chars");
    }

    public override char GetNextChar() => _replay.Next();

    public override bool MovePrevious() => _replay.MoveBack();

    public override void Reset() => _replay = default;
}
