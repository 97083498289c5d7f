using Minics.Encodings;

namespace System.Text;

public sealed class EncoderReplacementFallbackBuffer(EncoderReplacementFallback fallback) : EncoderFallbackBuffer
{
    private readonly string _text = fallback.DefaultString;
    private Replay _replay;

    public override int Remaining => _replay.Remaining;

    public override bool Fallback(char charUnknown, int index) => _replay.Start(_text, "chars");

    public override bool Fallback(char charUnknownHigh, char charUnknownLow, int index)
    {
        CheckPair(charUnknownHigh, charUnknownLow);
        return _replay.Start(_text + _text, "chars");
    }

    public override char GetNextChar() => _replay.Next();

    public override bool MovePrevious() => _replay.MoveBack();

    public override void Reset() => _replay = default;
}
