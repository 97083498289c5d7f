using Minics;
using Minics.Encodings;

namespace System.Text;

internal sealed class EncoderLatin1BestFitFallback : EncoderFallback
{
    public override int MaxCharCount => 1;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new Buffer();

    public override bool Equals(object value) => value is EncoderLatin1BestFitFallback;

    public override int GetHashCode() => 0;

    private sealed class Buffer : EncoderFallbackBuffer
    {
        private Replay _replay;

        public override int Remaining => _replay.Remaining;

        public override bool Fallback(char charUnknown, int index)
        {
            int at = FactTables.Latin1Strangers.IndexOf(charUnknown);
            return _replay.Start(at < 0 ? "?" : FactTables.Latin1Likenesses.Substring(at, 1), "chars");
        }

        public override bool Fallback(char charUnknownHigh, char charUnknownLow, int index)
        {
            CheckPair(charUnknownHigh, charUnknownLow);
            return _replay.Start("??", "chars");
        }

        public override char GetNextChar() => _replay.Next();

        public override bool MovePrevious() => _replay.MoveBack();
    }
}
