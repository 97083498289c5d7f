using Minics;

namespace System.Text;

internal sealed class EncoderLatin1BestFitFallback : EncoderFallback
{
    public static readonly EncoderLatin1BestFitFallback Instance = new EncoderLatin1BestFitFallback();

    public override int MaxCharCount => 1;

    internal override string Substitute(ReadOnlySpan<char> unknown, int index) =>
        FactTables.Latin1Strangers.IndexOf(unknown[0]) is >= 0 and var at
            ? FactTables.Latin1Likenesses.Substring(at, 1)
            : new string('?', unknown.Length);
}
